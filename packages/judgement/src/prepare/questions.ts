import { digestOfText } from '@prosevet/core/text';
import type { Subject } from '../kinds/kind.ts';
import { KINDS } from '../kinds/kinds.ts';
import type { PromptPassage, Question } from '../prompts/calls.ts';
import { CALL_LIMITS } from '../prompts/calls.ts';
import type { CallKind } from '../prompts/row.ts';
import type { Passage } from '../units/passages.ts';
import type { PackTemplate } from './packs.ts';

type Ask = (template: PackTemplate, unitId: string, subject: Subject) => Question;

/** Makes the questions about one document. A cache key holds only what the model reads: no id, path or position. */
export function questioner(document: number, passages: readonly Passage[], idPrefix = String(document)): Ask {
  const shown = passages.map(({ role, text }, index) => ({
    id: `${idPrefix}p${index + 1}`,
    document,
    role,
    text,
  }));
  const contexts = new Map<CallKind, (index: number) => PromptPassage[]>();
  return ({ kind, digest }, unitId, { passage: index, target, note }) => {
    const { context, keyedOn } = KINDS[kind];
    const contextOf = contexts.get(kind) ?? context(shown, CALL_LIMITS.words);
    contexts.set(kind, contextOf);
    const [own, around] = [shown[index] as PromptPassage, contextOf(index)];
    const about = { rule_id: target?.ruleId, quote: target?.quote, note };
    const read = (keyedOn === 'passage' ? [own] : around).map((it) => [it.role, it.text, it === own]);
    return {
      pair: { unit_id: unitId, passage_id: own.id, ...about },
      cacheKey: digestOfText(JSON.stringify([digest, read, about])),
      passages: around,
    };
  };
}
