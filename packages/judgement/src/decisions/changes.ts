import { applyEdits, type Edit, overlaps, type Range } from '@prosevet/core/text';
import { type FindingRow, type PlacedRow, worstFirst } from '../units/finding-row.ts';

/** A rewrite of a source. Its range holds the quote and every edit, since a cut also mends what is beside it. */
export interface Change extends Range {
  edits: Edit[];
}

export function changeOf(quote: Range, edits: readonly Edit[]): Change {
  const ranges = [quote, ...edits];
  return {
    start: ranges.reduce((least, it) => Math.min(least, it.start), quote.start),
    end: ranges.reduce((most, it) => Math.max(most, it.end), quote.end),
    edits: [...edits],
  };
}

/** A range of the source that holds the edits, as it reads with them. */
export function textAfter(source: string, { start, end }: Range, edits: readonly Edit[]): string {
  const inside = edits.map((it) => ({ ...it, start: it.start - start, end: it.end - start }));
  return applyEdits(source.slice(start, end), inside);
}

/** The rewrite of a whole passage, which is no fault of its own. */
export function isPassageRewrite(row: Pick<FindingRow, 'mends'>): boolean {
  return row.mends !== undefined;
}

/** Which of two overlapping rewrites is taken: a passage's, then a counted one, then the worse fault's. */
export function byPrecedence(a: PlacedRow, b: PlacedRow): number {
  return (
    Number(isPassageRewrite(b)) - Number(isPassageRewrite(a)) ||
    Number(b.counted) - Number(a.counted) ||
    worstFirst(a, b)
  );
}

/** Takes each in turn unless it touches one that was taken. `lost` gives the winner for each of the others. */
export function withoutOverlaps<T extends { change: Change }>(
  ranked: readonly T[],
): { taken: T[]; lost: Map<T, T> } {
  const taken: T[] = [];
  const lost = new Map<T, T>();
  for (const it of ranked) {
    const winner = taken.find(({ change }) => overlaps(change, it.change));
    if (winner) lost.set(it, winner);
    else taken.push(it);
  }
  return { taken, lost };
}
