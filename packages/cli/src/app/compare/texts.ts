import {
  type AnchorsAt,
  compareScanned,
  comparisonReport,
  type Scanned as Side,
} from '@prosevet/core/revision';
import type { Compared } from '../../report/comparison.ts';
import type { Scanned } from '../../workspace/scanning/scanner.ts';
import { documentOf } from '../scan.ts';

type Gate = Parameters<typeof comparisonReport>[2];

export async function sideOf(scanned: Scanned): Promise<Side> {
  return { document: await documentOf(scanned), result: scanned.result };
}

/** Scan both with the same settings, so that only the text can make a difference. */
export async function compareScans(before: Scanned, after: Scanned, gate: Gate = {}): Promise<Compared> {
  return compareSides(await sideOf(before), await sideOf(after), after, gate);
}

export function compareSides(
  old: Side,
  fresh: Side,
  after: Scanned,
  gate: Gate,
  anchorsAt?: AnchorsAt,
): Compared {
  const comparison = compareScanned(old, fresh, { anchorsAt });
  return {
    status: 'compared',
    comparison,
    report: comparisonReport(after.input.path, comparison, gate),
    after,
  };
}
