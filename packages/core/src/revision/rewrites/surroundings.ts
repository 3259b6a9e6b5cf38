import type { Block, Document } from '../../document/document.ts';
import { type Format, readDocument } from '../../formats/formats.ts';
import { firstIndex } from '../../text/range.ts';
import { wholeLines } from './plan.ts';

/** A piece of a document, read on its own. */
interface Surroundings {
  document: Document;
  /** What to add to a position in or near the block, to get that in the whole source. */
  offset: number;
  /** Of the block that it surrounds, in the piece. */
  index: number;
}

/** A source this short is read whole, so that rules about the whole text have their say. */
const SHORT_SOURCE = 4000;

/**
 * The least context in which a block reads as it does in its document, so that trying a rewrite costs
 * the same in a book as in a note. A table cell, say, needs its table's head.
 */
export async function surroundingsOf(whole: Document, format: Format, block: Block): Promise<Surroundings> {
  const { source, blocks } = whole;
  const indexAt = (list: readonly Block[], start: number): number =>
    firstIndex(list.length, (index) => (list[index] as Block).range.start >= start);
  const place = indexAt(blocks, block.range.start);
  // A cell is read with its own row and the table's head, and needs no neighbour.
  for (
    let reach = block.table ? 0 : 2;
    source.length > SHORT_SOURCE && reach < blocks.length;
    reach = Math.max(2, reach * 4)
  ) {
    const start = blocks[place - reach]?.range.start ?? 0;
    const lines = wholeLines(source, { start, end: blocks[place + reach]?.range.end ?? source.length });
    const head = tableHead(whole, place, lines.start);
    const offset = lines.start - head.length;
    const reading = await readDocument(
      withDefinitions(whole, head + source.slice(lines.start, lines.end)),
      format,
    );
    if (reading.kind === 'unreadable') continue;
    const index = indexAt(reading.document.blocks, block.range.start - offset);
    const twin = reading.document.blocks[index];
    if (twin?.text === block.text && twin.role === block.role)
      return { document: reading.document, offset, index };
  }
  return { document: whole, offset: 0, index: place };
}

const LINES_ABOVE_TABLE = 3;

/** The lines that open a block's table, as far as they stand before an offset. The rows between are left out. */
function tableHead({ source, blocks }: Document, place: number, until: number): string {
  const id = blocks[place]?.table?.id;
  if (id === undefined) return '';
  const first = firstIndex(place, (at) => blocks[at]?.table?.id === id);
  const row = blocks[first]?.table?.row;
  const body = blocks[
    first + firstIndex(place - first, (at) => blocks[first + at]?.table?.row !== row)
  ] as Block;
  // Some formats open a table with a border or a tag of its own.
  const floor = blocks[first - 1] ? wholeLines(source, (blocks[first - 1] as Block).range).end : 0;
  let { start } = wholeLines(source, (blocks[first] as Block).range);
  for (
    let left = LINES_ABOVE_TABLE;
    left > 0 && start > floor && /\S/.test(lineBefore(source, start));
    left--
  ) {
    start -= lineBefore(source, start).length;
  }
  return source.slice(start, Math.max(start, Math.min(until, wholeLines(source, body.range).start)));
}

function lineBefore(source: string, start: number): string {
  return source.slice(source.lastIndexOf('\n', start - 2) + 1, start);
}

function withDefinitions({ source, omitted }: Document, piece: string): string {
  if (!piece.includes('[')) return piece;
  const folded = piece.toLowerCase();
  const definitions = omitted
    .filter(({ kind }) => kind === 'definition')
    .map(({ start, end }) => source.slice(start, end))
    .filter((it) => folded.includes(it.slice(0, it.indexOf(']') + 1).toLowerCase()));
  return [piece, ...definitions].join('\n\n');
}
