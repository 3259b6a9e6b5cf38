import { round2 } from '@prosevet/core/scoring';
import { isConfirm } from '../kinds/kinds.ts';
import type { Confirm, FindingRow } from '../units/finding-row.ts';
import type { RunDocument } from '../units/prepared.ts';
import { countConfirms } from './penalty.ts';
import type { JudgedDocument } from './report.ts';

/** A finished document's summary once more of its rows are dismissed. It changes the rows in place. */
export function rescored(
  { document, rules }: RunDocument,
  summary: JudgedDocument,
  rows: readonly FindingRow[],
): JudgedDocument {
  const byId = new Map(rules.packs.flatMap((pack) => pack.rules).map((rule) => [rule.id, rule]));
  const standing = rows.filter(isConfirm).flatMap((row) => {
    const rule = byId.get(row.rule_id);
    // One that gave way to a dismissed confirm may count now.
    return rule ? ({ row: Object.assign(row, { counted: false, reason: undefined }), rule } as Confirm) : [];
  });
  const penalty = countConfirms(document, standing);
  return {
    ...summary,
    judgement_adjusted_score: round2(Math.max(0, summary.deterministic_score - penalty)),
    penalty: round2(penalty),
    confirmed: standing.filter(({ row }) => row.counted).length,
    dismissed: rows.filter((row) => row.outcome === 'dismissed').length,
  };
}
