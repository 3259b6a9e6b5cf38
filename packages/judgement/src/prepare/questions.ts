import { digestOf, digestOfText } from '@prosevet/core/text';
import { KINDS } from '../kinds/kinds.ts';
import type { PromptPassage, Question } from '../prompts/calls.ts';
import type { CallKind } from '../prompts/row.ts';
import type { Passage } from '../units/passages.ts';
import type { Target } from '../units/prepared.ts';
import type { PackTemplate } from './packs.ts';

type Ask = (template: PackTemplate, unitId: string, passage: number, target?: Target) => Question;

/** Makes the questions about one document. A cache key holds only what the model reads: no id, path or position. */
export function questioner(document: number, passages: readonly Passage[]): Ask {
  const shown = passages.map(({ role, text }, index) => ({
    id: `${document}p${index + 1}`,
    document,
    role,
    text,
  }));
  const digested = new Map<PromptPassage, string>();
  const digestOfPassage = (passage: PromptPassage): string => {
    const digest = digested.get(passage) ?? digestOf([passage.role, passage.text]);
    digested.set(passage, digest);
    return digest;
  };
  const contexts = new Map<CallKind, (index: number) => PromptPassage[]>();
  return (template, unitId, index, target) => {
    const passage = shown[index] as PromptPassage;
    const contextOf = contexts.get(template.kind) ?? KINDS[template.kind].context(shown);
    contexts.set(template.kind, contextOf);
    const around = contextOf(index);
    const digests = around.map(digestOfPassage);
    const pair = { unit_id: unitId, passage_id: passage.id };
    // With its keys in sorted order, the built-in serialiser gives the same as the slower stable one.
    const about = target && { quote: target.quote, rule_id: target.ruleId };
    return {
      pair: target ? { ...pair, rule_id: target.ruleId, quote: target.quote } : pair,
      cacheKey: digestOfText(JSON.stringify([template.digest, digests, around.indexOf(passage), about])),
      passages: around,
    };
  };
}
