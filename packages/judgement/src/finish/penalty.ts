import { SEVERITY_WEIGHTS } from '@prosevet/core/findings';
import { per100 } from '@prosevet/core/scoring';
import { byPosition, contains, firstIndex, mergeRanges, overlapsAny, type Range } from '@prosevet/core/text';
import { KINDS } from '../kinds/kinds.ts';
import type { Confirm } from '../units/finding-row.ts';
import type { PreparedDocument } from '../units/prepared.ts';

const MOST_PENALTY = 15;
const POINTS_PER_DENSITY = 10;
const FEWEST_WORDS = 100;

/** Marks each confirm as counted or not, and returns the penalty for those that are. */
export function countConfirms({ result, changed }: PreparedDocument, confirms: readonly Confirm[]): number {
  let weight = 0;
  gatherMinor(confirms);
  for (const category of new Set(confirms.map(({ rule }) => rule.category))) {
    const charged = mergeRanges(result.findings.filter((finding) => finding.category === category));
    const taken: Range[] = [];
    const heaviestFirst = confirms
      .filter(({ row, rule }) => rule.category === category && !row.reason)
      .sort((a, b) => weightOf(b) - weightOf(a) || byPosition(a.row, b.row));
    for (const confirm of heaviestFirst) {
      const { row } = confirm;
      if (KINDS[row.kind].effect === 'unscored') row.reason = 'a change of meaning is not scored';
      else if (changed && !overlapsAny(changed, row)) row.reason = 'it is outside the changed lines';
      else if (overlapsAny(charged, row)) row.reason = 'the scan already charges these words';
      else if (overlapsAny(taken, row)) row.reason = 'it overlaps another confirm of its category';
      else {
        row.counted = true;
        weight += weightOf(confirm);
        taken.splice(
          firstIndex(taken.length, (at) => (taken[at] as Range).start > row.start),
          0,
          row,
        );
      }
    }
  }
  return Math.min(MOST_PENALTY, POINTS_PER_DENSITY * per100(weight, Math.max(FEWEST_WORDS, result.words)));
}

/** What the model itself calls minor weighs as a suggestion. */
function weightOf({ rule: { weight, severity = 'warning' }, row }: Confirm): number {
  return (weight * SEVERITY_WEIGHTS[row.severity ?? severity]) / SEVERITY_WEIGHTS[severity];
}

/** A padded section is one finding, however many of its lines a model lists beside it. */
function gatherMinor(confirms: readonly Confirm[]): void {
  const spans = confirms.filter(({ row }) => row.through);
  for (const { row, rule } of confirms) {
    if (row.severity !== 'suggestion' || row.through) continue;
    const whole = spans.find(
      (it) => contains(it.row, row) && (it.rule.pack === rule.pack || it.rule.category === rule.category),
    );
    if (whole) row.reason = `it is part of the finding that starts on line ${whole.row.line}`;
  }
}
