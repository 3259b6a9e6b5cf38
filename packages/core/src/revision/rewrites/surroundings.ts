import type { Block, Document } from '../../document/document.ts';
import { type Format, readDocument } from '../../formats/formats.ts';
import { firstIndex, type Range } from '../../text/range.ts';
import { wholeLines } from './plan.ts';

/** A piece of a document, read on its own. */
interface Surroundings {
  document: Document;
  /** Where the piece starts in the whole source. */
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
  for (let reach = 2; source.length > SHORT_SOURCE && reach < blocks.length; reach *= 4) {
    const start = blocks[place - reach]?.range.start ?? 0;
    const lines = wholeLines(source, { start, end: blocks[place + reach]?.range.end ?? source.length });
    const reading = await readDocument(withDefinitions(whole, lines), format);
    if (reading.kind === 'unreadable') continue;
    const index = indexAt(reading.document.blocks, block.range.start - lines.start);
    const twin = reading.document.blocks[index];
    if (twin?.text === block.text && twin.role === block.role) {
      return { document: reading.document, offset: lines.start, index };
    }
  }
  return { document: whole, offset: 0, index: place };
}

function withDefinitions({ source, omitted }: Document, lines: Range): string {
  const piece = source.slice(lines.start, lines.end);
  if (!piece.includes('[')) return piece;
  const folded = piece.toLowerCase();
  const definitions = omitted
    .filter(({ kind }) => kind === 'definition')
    .map(({ start, end }) => source.slice(start, end))
    .filter((it) => folded.includes(it.slice(0, it.indexOf(']') + 1).toLowerCase()));
  return [piece, ...definitions].join('\n\n');
}
