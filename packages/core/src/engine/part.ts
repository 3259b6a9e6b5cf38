import type { Format } from '../formats/formats.ts';
import { firstIndex } from '../text/range.ts';
import type { ScanResult } from './result.ts';

/** Where a person looks for a place in a file whose lines they never see. Both start at 1. */
export interface Part {
  cell?: number;
  paragraph?: number;
}

export function partAt(format: Format, { cells }: ScanResult, place: { start: number; line: number }): Part {
  if (format === 'word') return { paragraph: place.line };
  return cells ? { cell: firstIndex(cells.length, (at) => (cells[at] as number) > place.start) } : {};
}
