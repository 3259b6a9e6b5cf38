import type { Block } from '@prosevet/core/document';
import type { Position } from '@prosevet/core/text';
import { firstEndingAfter, firstIndex, type Range, type SourceMap, toSource } from '@prosevet/core/text';
import { CALL_LIMITS, sizeInWords } from '../prompts/calls.ts';

/** The role of a passage that holds a whole short document, or a run of sections. */
export const WINDOW_ROLE = 'document';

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

/** Each paragraph, heading, list and table. A list or table that no call could hold is cut between blocks. */
export function passagesOf(blocks: readonly Block[]): Passage[] {
  const passages: Passage[] = [];
  let words = 0;
  blocks.forEach((block, index) => {
    if (block.text === '') return;
    let passage = passages.at(-1);
    const previous = blocks[passage?.parts.at(-1)?.block ?? -1];
    const size = sizeInWords(block.text);
    const continues = groupOf(block) !== undefined && previous && groupOf(block) === groupOf(previous);
    if (passage && continues && words + size <= CALL_LIMITS.words) {
      passage.text += block.table && block.table.row === previous.table?.row ? '\t' : '\n';
    } else {
      passage = { role: block.table ? 'table' : block.list ? 'list' : block.role, text: '', parts: [] };
      passages.push(passage);
      words = 0;
    }
    passage.parts.push({
      start: passage.text.length,
      end: passage.text.length + block.text.length,
      block: index,
    });
    passage.text += block.text;
    words += size;
  });
  return passages;
}

/** The whole text if one call holds it, or else runs of whole sections. A longer section is cut between passages. */
export function windowsOf(passages: readonly Passage[]): Passage[] {
  const sections: Passage[][] = [];
  for (const passage of passages) {
    const last = sections.at(-1);
    if (last && (passage.role !== 'heading' || last.at(-1)?.role === 'heading')) last.push(passage);
    else sections.push([passage]);
  }
  const sizeOf = (run: readonly Passage[]): number =>
    run.reduce((sum, { text }) => sum + sizeInWords(text) + 1, 0);
  const windows: Passage[] = [];
  let words = Infinity;
  for (const run of sections.flatMap((it) =>
    sizeOf(it) > CALL_LIMITS.words ? it.map((one) => [one]) : [it],
  )) {
    const size = sizeOf(run);
    if (words + size > CALL_LIMITS.words) {
      windows.push({ role: WINDOW_ROLE, text: '', parts: [] });
      words = 0;
    }
    words += size;
    for (const passage of run) append(windows.at(-1) as Passage, passage);
  }
  return windows;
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

function groupOf({ table, list }: Block): number | undefined {
  return table?.id ?? list?.id;
}

function append(window: Passage, { text, parts }: Passage): void {
  if (window.text !== '') window.text += '\n\n';
  const shift = window.text.length;
  for (const { start, end, block } of parts)
    window.parts.push({ start: start + shift, end: end + shift, block });
  window.text += text;
}
