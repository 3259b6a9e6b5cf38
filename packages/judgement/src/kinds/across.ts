import type { LineIndex } from '@prosevet/core/text';
import { indexLines, overlapsAny } from '@prosevet/core/text';
import { RESPONSE_SCHEMA } from '../prompts/response-schema.ts';
import type { Passage } from '../units/passages.ts';
import { ELSEWHERE_ROLE, wholeSourceOf } from '../units/passages.ts';
import { describeRule, INPUT, OUTPUT, systemPrompt } from './instructions.ts';
import type { AskedText, Kind } from './kind.ts';
import { type Statement, StatementIndex, statementsIn } from './like-statements.ts';

const TASK = `You are a careful editor of a set of documents. Each paired passage comes after one with the role "${ELSEWHERE_ROLE}", from another page of the same set. That one opens with its headings, and the pair's "note" has those of the paired one. Decide whether the two give different values for the very same default, limit, version or name, so that one of them must be wrong. Most pairs are about different things, and then there is no finding.`;

const FINDINGS = `Give at most one finding for a pair, and "findings": [] if both can be true.
- quote: the words with the value, copied exactly from the paired passage. start and end are their offsets, and an estimate will do.
- against: the words with the other value, copied exactly from the "${ELSEWHERE_ROLE}" passage before it.
- through and rewrite are "", minor is false, and fix is "none".`;

/** So that the cost of a run grows in a straight line with its length. */
const WORDS_PER_PAIR = 100;
const FEWEST_PAIRS = 5;

/** Two pages that disagree. Each document is set against those before it in the run. */
export const across: Kind = {
  system: (rules) =>
    systemPrompt(
      [TASK, INPUT, OUTPUT, FINDINGS],
      rules.map((rule) => describeRule({ ...rule, brief: undefined })),
    ),
  schema: RESPONSE_SCHEMA,
  chooser() {
    const earlier = new StatementIndex<Passage>();
    return (text) => {
      const { sections, result, changed, add } = text;
      const statements = statementsIn(sections.blocks);
      const pairs = statements
        .filter(({ block }) => !changed || overlapsAny(changed, block.range))
        .flatMap((statement) => {
          const rival = earlier.rivalOf(statement);
          return rival ? { statement, ...rival } : [];
        })
        .sort((a, b) => b.likeness - a.likeness);
      const asked = pairs.slice(0, Math.max(FEWEST_PAIRS, result.words / WORDS_PER_PAIR));
      if (asked.length < pairs.length) {
        text.notes.push(
          `${text.path} has ${pairs.length} statements like those of other pages. The ${asked.length} most alike are compared.`,
        );
      }
      const lines = indexLines(text.source);
      for (const statement of statements) {
        const passage = elsewhere(text, statement, lines);
        earlier.add(statement, passage);
      }
      return asked.map(({ statement, payload }) => {
        add(payload);
        return { passage: add(sections.excerpt(statement.block)), note: statement.headings };
      });
    };
  },
  context: (passages) => (index) => passages.slice(Math.max(0, index - 1), index + 1),
  effect: 'scored',
};

/** It carries its own piece of source, since the run keeps it with another document. */
function elsewhere(
  { sections, path, source }: AskedText,
  { block, headings }: Statement,
  lines: LineIndex,
): Passage {
  const excerpt = sections.excerpt(block);
  const { start, end } = wholeSourceOf(excerpt);
  const origin = {
    path,
    start,
    ...lines.positionOf(start),
    source: source.slice(start, end),
    shownFrom: headings.length + 1,
  };
  return {
    role: ELSEWHERE_ROLE,
    text: `${headings}\n${excerpt.text}`,
    parts: [],
    map: excerpt.map ?? [],
    origin,
  };
}
