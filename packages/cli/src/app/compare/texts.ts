import { compareScanned, comparisonReport } from '@prosevet/core/revision';
import type { Compared } from '../../report/comparison.ts';
import type { Scanned } from '../../workspace/scanning/scanner.ts';
import { documentOf } from '../scan.ts';

/** Scan both with the same settings, so that only the text can make a difference. */
export async function compareScans(before: Scanned, after: Scanned): Promise<Compared> {
  const side = async (it: Scanned) => ({ document: await documentOf(it), result: it.result });
  const comparison = compareScanned(await side(before), await side(after));
  return { status: 'compared', comparison, report: comparisonReport(after.input.path, comparison), after };
}
