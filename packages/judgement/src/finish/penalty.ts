import { per100 } from '@prosevet/core/scoring';
import { byPosition, firstIndex, mergeRanges, overlapsAny, type Range } from '@prosevet/core/text';
import { KINDS } from '../kinds/kinds.ts';
import type { Confirm } from '../units/finding-row.ts';
import type { PreparedDocument } from '../units/prepared.ts';

const MOST_PENALTY = 15;
const POINTS_PER_DENSITY = 10;
const FEWEST_WORDS = 100;

/** Marks each confirm as counted or not, and returns the penalty for those that are. */
export function countConfirms({ result, changed }: PreparedDocument, confirms: readonly Confirm[]): number {
  let weight = 0;
  for (const category of new Set(confirms.map(({ rule }) => rule.category))) {
    const charged = mergeRanges(result.findings.filter((finding) => finding.category === category));
    const taken: Range[] = [];
    const heaviestFirst = confirms
      .filter(({ rule }) => rule.category === category)
      .sort((a, b) => b.rule.weight - a.rule.weight || byPosition(a.row, b.row));
    for (const { row, rule } of heaviestFirst) {
      if (KINDS[row.kind].effect === 'unscored') row.reason = 'a change of meaning is not scored';
      else if (changed && !overlapsAny(changed, row)) row.reason = 'it is outside the changed lines';
      else if (overlapsAny(charged, row)) row.reason = 'the scan already charges these words';
      else if (overlapsAny(taken, row)) row.reason = 'it overlaps another confirm of its category';
      else {
        row.counted = true;
        weight += rule.weight;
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
