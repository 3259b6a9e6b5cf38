import type { Cell, Document, Reading } from '../../document/document.ts';
import { buildDocument, type DocumentBuilder, Unreadable } from '../../document/document-builder.ts';
import { composeMaps, toSource } from '../../text/source-map.ts';
import { readMarkdown } from '../markdown/reader.ts';
import { cellsOf } from './cells.ts';

/** Each Markdown cell is read alone, as Jupyter shows it, so a fence left open ends with its cell. */
export function readNotebook(source: string): Reading {
  let cells: Cell[] = [];
  const reading = buildDocument(source, (builder) => {
    cells = cellsOf(source);
    for (const [index, cell] of cells.entries()) {
      const { text, map } = cell;
      if (text.trim() === '') continue;
      if (!cell.isProse) {
        builder.omitted.push({ kind: 'code', ...toSource(map, { start: 0, end: text.length }), text });
        continue;
      }
      const inner = readMarkdown(text);
      if (inner.kind === 'unreadable')
        throw new Unreadable(
          `in cell ${index + 1}, ${inner.reason.replace(/ \(line \d+\)$/, '')}`,
          cell.start,
        );
      cell.document = inner.document;
      addCell(builder, cell, inner.document);
    }
  });
  return reading.kind === 'read' ? { kind: 'read', document: { ...reading.document, cells } } : reading;
}

function addCell(
  builder: DocumentBuilder,
  { map, text }: Cell,
  { blocks, omitted, comments }: Document,
): void {
  // Each cell numbers its lists and tables from 1.
  const ids = new Map<number, number>();
  const renumbered = (id: number): number => ids.get(id) ?? (ids.set(id, builder.newId()).get(id) as number);
  for (const block of blocks) {
    const { list, table } = block;
    builder.blocks.push({
      ...block,
      list: list && { ...list, id: renumbered(list.id), item: renumbered(list.item) },
      table: table && { ...table, id: renumbered(table.id) },
      range: toSource(map, block.range),
      map: composeMaps(block.map, map),
    });
  }
  for (const it of omitted)
    builder.omitted.push({ kind: it.kind, ...toSource(map, it), text: text.slice(it.start, it.end) });
  for (const it of comments) builder.comments.push({ ...toSource(map, it), text: it.text });
}
