import type { Finding } from '../../findings/finding.ts';
import type { Severity } from '../../ruleset/rule.ts';
import { indexLines } from '../../text/lines.ts';
import type { Range } from '../../text/range.ts';
import type { FactChange } from '../facts/fact.ts';
import { type Comparison, weightsOf } from './compare.ts';
import type { Scanned } from './findings.ts';

/** One document's comparison as JSON. */
export interface ComparisonReport {
  path: string;
  /** Every rule ran, no fact changed, nothing is unexplained if the gate is strict, and the weighted count of errors and warnings did not rise. */
  passed: boolean;
  /** Rules that should have run on one of the texts and did not. */
  unchecked: { text: 'before' | 'after'; rule_id: string; reason: string }[];
  before: Standing;
  after: Standing;
  /** With their places in the old text. The other two lists have places in the new one. */
  fixed: ComparedFinding[];
  introduced: ComparedFinding[];
  kept: ComparedFinding[];
  facts: FactReport[];
  unexplained: FactReport[];
  cuts: FactReport[];
  /** The entries that a person meant. They are in none of the three lists. */
  acknowledged: FactReport[];
  new_words: number;
}

export interface Standing {
  score: number;
  words: number;
  errors: number;
  warnings: number;
  suggestions: number;
  weighted: number;
}

export interface ComparedFinding {
  rule_id: string;
  severity: Severity;
  message: string;
  line: number;
  column: number;
  matched_text: string;
}

export interface FactReport extends Pick<FactChange, 'id' | 'kind' | 'change' | 'before' | 'after'> {
  /** Where the sentence that holds it starts. */
  before_line: number | null;
  after_line: number | null;
}

/** What fails a comparison. */
interface Gate {
  strict?: boolean;
  /** The ids of entries that fail nothing. */
  acknowledged?: ReadonlySet<string>;
}

export function comparisonReport(path: string, comparison: Comparison, gate: Gate = {}): ComparisonReport {
  const weights = weightsOf(comparison);
  const before = reporterFor(comparison.before, weights.before);
  const after = reporterFor(comparison.after, weights.after);
  const unchecked = (['before', 'after'] as const).flatMap((text) =>
    comparison[text].result.unchecked.map(({ ruleId, reason }) => ({ text, rule_id: ruleId, reason })),
  );
  const isMeant = ({ id }: FactChange): boolean => gate.acknowledged?.has(id) ?? false;
  const reported = ({ beforeRange, afterRange, ...entry }: FactChange): FactReport => ({
    ...entry,
    before_line: before.line(beforeRange),
    after_line: after.line(afterRange),
  });
  const open = (entries: FactChange[]): FactReport[] => entries.filter((it) => !isMeant(it)).map(reported);
  const [facts, unexplained] = [open(comparison.facts), open(comparison.unexplained)];
  const failing = facts.length + (gate.strict ? unexplained.length : 0);
  return {
    path,
    passed: unchecked.length + failing === 0 && after.standing.weighted <= before.standing.weighted,
    unchecked,
    before: before.standing,
    after: after.standing,
    fixed: comparison.fixed.map(before.finding),
    introduced: comparison.introduced.map(after.finding),
    kept: comparison.kept.map(after.finding),
    facts,
    unexplained,
    cuts: open(comparison.cuts),
    acknowledged: [...comparison.facts, ...comparison.unexplained, ...comparison.cuts]
      .filter(isMeant)
      .map(reported),
    new_words: comparison.newWords,
  };
}

function reporterFor(scanned: Scanned, weighted: number) {
  const { source } = scanned.document;
  const { words, verdict } = scanned.result;
  const { score, errors, warnings, suggestions } = verdict;
  const lines = indexLines(source);
  return {
    standing: { score, words, errors, warnings, suggestions, weighted },
    line: (range: Range | undefined): number | null => (range ? lines.positionOf(range.start).line : null),
    finding: ({ ruleId, severity, message, start, end }: Finding): ComparedFinding => ({
      rule_id: ruleId,
      severity,
      message,
      ...lines.positionOf(start),
      matched_text: source.slice(start, end),
    }),
  };
}
