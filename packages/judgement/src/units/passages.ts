import type { Position } from '@prosevet/core/text';
import { firstEndingAfter, firstIndex, type Range, type SourceMap, toSource } from '@prosevet/core/text';

/** The role of a passage from another document. It stands just before the one that it is set against. */
export const ELSEWHERE_ROLE = 'elsewhere';

/** The range of a passage's text that is the whole text of one block. */
export interface Part extends Range {
  block: number;
}

export interface Passage {
  role: string;
  text: string;
  /** For a text that is joined from blocks: their places in it, in order. Otherwise empty. */
  parts: Part[];
  /** For a text that shows the source as it is written. */
  map?: SourceMap;
  /** The source of its code blocks. */
  evidence?: Range[];
  /** For a piece of another document. `map` starts at `shownFrom` in the text, and leads into that document. */
  origin?: Position & { path: string; start: number; source: string; shownFrom: number };
}

/** The source of a range of a passage's text. Undefined if it holds nothing but what divides blocks. */
export function sourceRangeOf(
  { parts, map }: Passage,
  maps: readonly SourceMap[],
  range: Range,
): Range | undefined {
  if (map) return toSource(map, range);
  const first = firstEndingAfter(parts, range.start);
  const last = parts[firstIndex(parts.length, (index) => (parts[index] as Part).start >= range.end) - 1];
  if (!first || !last || first.start > last.start) return undefined;
  const inSource = (part: Part): Range =>
    toSource(maps[part.block] ?? [], {
      start: Math.max(range.start, part.start) - part.start,
      end: Math.min(range.end, part.end) - part.start,
    });
  return { start: inSource(first).start, end: inSource(last).end };
}

export function wholeSourceOf({ text, map = [] }: Passage): Range {
  return toSource(map, { start: 0, end: text.length });
}
