import { type ScanResult, scanText } from '@prosevet/core/engine';
import { applyEdits, byPosition, type Edit, overlaps, type Range } from '@prosevet/core/text';
import { byPrecedence } from '../decisions/changes.ts';
import { isConfirm } from '../kinds/kinds.ts';
import type { FindingRow, PlacedRow } from '../units/finding-row.ts';
import type { RunDocument } from '../units/prepared.ts';

export interface Preview {
  text: string;
  applied: PlacedRow[];
  /** Each touches words that an applied rewrite changes. */
  skipped: PlacedRow[];
  /** Null if the new text cannot be read. */
  result: ScanResult | null;
}

/** The source with the vetted rewrites, scanned again. Of two that overlap, one is skipped. */
export async function previewOf(
  { document, rules }: RunDocument,
  rows: readonly FindingRow[],
): Promise<Preview> {
  const applied: PlacedRow[] = [];
  const skipped: PlacedRow[] = [];
  const taken: Range[] = [];
  const offered = rows.filter(isConfirm).filter((row) => row.edits);
  for (const row of offered.sort(byPrecedence)) {
    const touched: Range[] = [row, ...(row.edits ?? [])];
    const clashes = touched.some((range) => taken.some((other) => overlaps(range, other)));
    (clashes ? skipped : applied).push(row);
    if (!clashes) taken.push(...touched);
  }
  skipped.sort(byPosition);
  const edits = applied.flatMap((row) => row.edits ?? []);
  if (edits.length === 0) return { text: document.source, applied, skipped, result: document.result };
  const text = applyEdits(document.source, edits);
  const changed = document.changed?.map(({ start, end }) => ({
    start: moved(start, edits),
    end: moved(end, edits),
  }));
  const scan = await scanText(text, document.format, rules.settings, changed);
  return { text, applied, skipped, result: scan.kind === 'scanned' ? scan.result : null };
}

function moved(offset: number, edits: readonly Edit[]): number {
  const before = edits.filter(({ start }) => start < offset);
  return before.reduce(
    (at, { start, end, text }) => at + text.length - (Math.min(end, offset) - start),
    offset,
  );
}
