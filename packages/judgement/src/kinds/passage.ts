import type { Block } from '@prosevet/core/document';
import { overlapsAny } from '@prosevet/core/text';
import type { PromptPassage } from '../prompts/calls.ts';
import { RESPONSE_SCHEMA } from '../prompts/response-schema.ts';
import { type Part, WINDOW_ROLE } from '../units/passages.ts';
import { describeRule, FINDINGS, INPUT, OUTPUT, systemPrompt } from './instructions.ts';
import type { AskedText, Kind } from './kind.ts';

const TASK =
  'You are a careful editor. Read each paired passage against every rule below, sentence by sentence, with its heading and neighbours in mind.';

export const passage: Kind = {
  system: (rules) =>
    systemPrompt(
      [TASK, INPUT, OUTPUT, FINDINGS],
      rules.map((rule) => describeRule(rule)),
    ),
  schema: RESPONSE_SCHEMA,
  subjects: (text) =>
    text.passages.flatMap(({ role, parts }, passage) =>
      role !== WINDOW_ROLE && parts.some((part) => isChanged(text, part)) ? { passage } : [],
    ),
  context: withNeighbours,
  effect: 'scored',
};

export function isChanged({ changed, document }: AskedText, { block }: Part): boolean {
  return !changed || overlapsAny(changed, (document.blocks[block] as Block).range);
}

/** A passage with its heading, and the one on each side of it. */
export function withNeighbours(passages: readonly PromptPassage[]): (index: number) => PromptPassage[] {
  let lastHeading = -1;
  const headings = passages.map(({ role }, index) => {
    if (role === 'heading') lastHeading = index;
    return lastHeading;
  });
  return (index) => {
    const own = passages[index] as PromptPassage;
    if (own.role === WINDOW_ROLE) return [own];
    return [...new Set([headings[index] as number, index - 1, index, index + 1].sort((a, b) => a - b))]
      .flatMap((place) => passages[place] ?? [])
      .filter(({ document, role }) => document === own.document && role !== WINDOW_ROLE);
  };
}
