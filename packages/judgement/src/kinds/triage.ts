import type { Block } from '@prosevet/core/document';
import { textRangeOf } from '@prosevet/core/document';
import { firstIndex, type Range } from '@prosevet/core/text';
import { RESPONSE_SCHEMA } from '../prompts/response-schema.ts';
import type { Pack } from '../units/pack.ts';
import { WINDOW_ROLE } from '../units/passages.ts';
import { describeRule, INPUT, OUTPUT, systemPrompt, TARGETED } from './instructions.ts';
import { type AskedText, alone, type Kind, type Subject } from './kind.ts';

const TASK =
  'You are a careful editor. A pattern checker flagged the "quote" of each pair under its "rule_id". Give a second opinion: "confirm" if the rule\'s reason holds for these words here, "reject" if the checker misread them, or "abstain" if you cannot tell. Do not dispute the rule itself.';

export const triage: Kind = {
  system: (rules) =>
    systemPrompt(
      [TASK, INPUT, OUTPUT, TARGETED],
      rules.map((rule) => describeRule(rule)),
    ),
  schema: RESPONSE_SCHEMA,
  subjects,
  context: alone,
  effect: 'opinion',
};

function subjects({ document: { blocks }, passages, result }: AskedText, pack: Pack): Subject[] {
  const ruleIds = new Set(pack.rules.map(({ id }) => id));
  const holders = passages.flatMap(({ role, parts }, passage) =>
    role === WINDOW_ROLE ? [] : parts.map(({ block }) => ({ passage, block: blocks[block] as Block })),
  );
  const rangeAt = (index: number): Range => holders[index]?.block.range as Range;
  return result.findings.flatMap(({ ruleId, severity, start, end }) => {
    const holder = holders[firstIndex(holders.length, (index) => rangeAt(index).end > start)];
    if (!holder || severity === 'suggestion' || !ruleIds.has(ruleId)) return [];
    const range = textRangeOf(holder.block, { start, end });
    const quote = holder.block.text.slice(range.start, range.end);
    // A finding in markup alone has no words for a model to read.
    return quote === '' ? [] : { passage: holder.passage, target: { ruleId, quote, start, end } };
  });
}
