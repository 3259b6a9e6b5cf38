import { joinCells } from '../../document/cells.ts';
import type { Cell, Reading } from '../../document/document.ts';
import { buildDocument, Unreadable } from '../../document/document-builder.ts';
import { readMarkdown } from '../markdown/reader.ts';
import { cellsOf } from './cells.ts';

/** Each Markdown cell is read alone, as Jupyter shows it, so a fence left open ends with its cell. */
export function readNotebook(source: string): Reading {
  let cells: Cell[] = [];
  const reading = buildDocument(source, () => {
    cells = cellsOf(source);
    for (const [index, cell] of cells.entries()) {
      const inner = cell.isProse ? readMarkdown(cell.text) : undefined;
      if (inner?.kind === 'unreadable')
        throw new Unreadable(
          `in cell ${index + 1}, ${inner.reason.replace(/ \(line \d+\)$/, '')}`,
          cell.start,
        );
      cell.document = inner?.document;
    }
  });
  if (reading.kind === 'unreadable') return reading;
  return { kind: 'read', document: { ...joinCells(source, cells, ({ map }) => map), cells } };
}
