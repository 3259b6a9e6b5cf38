import type { Block } from '@prosevet/core/document';
import { blockIndexAt, textRangeOf } from '@prosevet/core/document';
import type { CheckedRule } from '@prosevet/core/ruleset';
import { RESPONSE_SCHEMA } from '../prompts/response-schema.ts';
import type { Pack } from '../units/pack.ts';
import type { Passage } from '../units/passages.ts';
import { INPUT, OUTPUT, TARGETED } from './instructions.ts';
import { type AskedText, alone, type Kind, type Subject } from './kind.ts';

const TASK =
  'You are a careful editor. A pattern checker flagged the "quote" of each pair under its "rule_id", for the reason in its "note". Give a second opinion: "confirm" if that reason holds for these words here, "reject" if the checker misread them, or "abstain" if you cannot tell. Do not dispute the rule itself.';

/** A second opinion on the scan's errors and warnings. */
export const triage: Kind = {
  system: () => [TASK, INPUT, OUTPUT, TARGETED].join('\n\n'),
  schema: RESPONSE_SCHEMA,
  chooser: () => subjects,
  context: alone,
  effect: 'opinion',
};

const BEYOND_DOUBT = new Set(['ai-tells-formatting', 'prose-format', 'meta']);
const COUNTS_WORDS = 'ste-sentences.sentence-not-short-or-clear';

/** A dash is a dash, and a count is a count. */
export function isOpenToDoubt({ id, kind, category, severity, penalty }: CheckedRule): boolean {
  const isCount = kind === 'metric' || id === COUNTS_WORDS || (kind === 'structure' && penalty !== undefined);
  return severity !== 'suggestion' && !isCount && !BEYOND_DOUBT.has(category);
}

function subjects({ sections, result, add, notes, path }: AskedText, pack: Pack): Subject[] {
  const { blocks } = sections;
  const reasons = new Map(pack.rules.map(({ id, question }) => [id, question]));
  const excerpts = new Map<Block, { passage: number; shown: Passage }>();
  return result.findings.flatMap(({ ruleId, severity, start, end }) => {
    if (severity === 'suggestion' || !reasons.has(ruleId)) return [];
    const block = blocks[blockIndexAt(blocks, start)];
    const shown = block && (excerpts.get(block)?.shown ?? sections.excerpt(block));
    const range = shown && textRangeOf({ ...block, text: shown.text, map: shown.map ?? [] }, { start, end });
    const quote = shown?.text.slice(range?.start, range?.end);
    if (!block || !shown || !quote) {
      notes.push(`No second opinion is asked on ${ruleId} in ${path}, since it has no words to quote.`);
      return [];
    }
    const passage = excerpts.get(block)?.passage ?? add(shown);
    excerpts.set(block, { passage, shown });
    return { passage, target: { ruleId, quote, start, end }, note: reasons.get(ruleId) };
  });
}
