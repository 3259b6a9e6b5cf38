import { wordKeys } from '@prosevet/core/language';
import { type Matched, matchByKeys } from '@prosevet/core/revision';
import { isConfirm } from '../kinds/kinds.ts';
import type { FindingRow, PlacedRow } from '../units/finding-row.ts';
import type { Coverage } from './report.ts';

interface Side {
  rows: readonly FindingRow[];
  coverage: Coverage;
}

export interface ConfirmChanges extends Matched<PlacedRow> {
  /** Only one run has it, and the other left units of the document unjudged, so it may be there too. */
  undecided: PlacedRow[];
}

const SHARED_RUN = 5;

/** By rule and words, never by line. A model may quote more or less of one fault each time. */
export function matchConfirms(before: Side, after: Side): ConfirmChanges {
  const { fixed, introduced, kept } = matchByKeys(
    before.rows.filter(isConfirm),
    after.rows.filter(isConfirm),
    [
      (row) => [`${row.rule_id} ${wordKeys(row.prose).join(' ')}`],
      (row) => {
        const words = wordKeys(row.prose);
        return words
          .slice(SHARED_RUN - 1)
          .map((_, at) => `${row.rule_id} ${words.slice(at, at + SHARED_RUN).join(' ')}`);
      },
    ],
  );
  const [sawBefore, sawAfter] = [before, after].map(({ coverage }) => coverage.status === 'complete');
  return {
    fixed: sawAfter ? fixed : [],
    introduced: sawBefore ? introduced : [],
    kept,
    undecided: [...(sawAfter ? [] : fixed), ...(sawBefore ? [] : introduced)],
  };
}
