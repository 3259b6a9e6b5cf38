import { posix } from 'node:path';
import { compareScanned, comparisonReport, type Scanned } from '@prosevet/core/revision';
import { isPassageRewrite } from '@prosevet/judgement/decisions';
import { matchConfirms } from '@prosevet/judgement/finish';
import type { FinishedDocument } from '@prosevet/judgement/run';
import type { DocumentChanges } from '../../report/run-comparison.ts';
import { documentOf } from '../scan.ts';

/** Pairs documents by path, then by a file name that stands once on each side. Two runs of one document always pair. */
export function pairDocuments(
  before: readonly FinishedDocument[],
  after: readonly FinishedDocument[],
): Map<FinishedDocument, FinishedDocument> {
  const pairs = new Map<FinishedDocument, FinishedDocument>();
  const isSingle = before.length === 1 && after.length === 1;
  const ways = [
    (path: string) => path,
    (path: string) => path.slice(path.indexOf('/') + 1),
    (path: string) => (isSingle ? '' : posix.basename(path)),
  ];
  const unpaired = new Set(before);
  for (const keyOf of ways) {
    const waiting = new Map<string, FinishedDocument[]>();
    for (const it of unpaired)
      waiting.set(keyOf(it.summary.path), [...(waiting.get(keyOf(it.summary.path)) ?? []), it]);
    for (const it of after) {
      const [only, other] = waiting.get(keyOf(it.summary.path)) ?? [];
      if (!pairs.has(it) && only && !other && unpaired.delete(only)) pairs.set(it, only);
    }
  }
  return pairs;
}

export async function changesOf(before: FinishedDocument, after: FinishedDocument): Promise<DocumentChanges> {
  const side = ({ rows, summary }: FinishedDocument) => ({
    rows: rows.filter((row) => !isPassageRewrite(row)),
    coverage: summary.coverage,
  });
  const comparison = compareScanned(await scannedOf(before), await scannedOf(after));
  return {
    before: before.summary,
    ...matchConfirms(side(before), side(after)),
    scan: comparisonReport(after.summary.path, comparison),
  };
}

async function scannedOf({ load }: FinishedDocument): Promise<Scanned> {
  const { document: input } = load();
  return { document: await documentOf({ input }), result: input.result };
}
