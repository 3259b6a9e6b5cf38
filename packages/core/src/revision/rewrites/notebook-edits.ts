import { editOfSource } from '../../document/cells.ts';
import { type Block, type Cell, type Document, textRangeOf } from '../../document/document.ts';
import { viewOf } from '../../document/notebook-view.ts';
import type { Edit } from '../../text/edits.ts';
import { contains, firstEndingAfter } from '../../text/range.ts';
import { editsBetween } from './edits-between.ts';

/**
 * The edits of a notebook's JSON that give its view a new text, or undefined if that text has other cells.
 * `allows` sees each change in its cell's own text.
 */
export function editsForView(
  cells: readonly Cell[],
  text: string,
  allows: (cell: Cell, edit: Edit) => boolean = () => true,
): Edit[] | undefined {
  const { frames } = viewOf(cells);
  const edits: Edit[] = [];
  let at = 0;
  for (const [index, { label, opening, closing }] of frames.entries()) {
    const cell = cells[index] as Cell;
    const next = frames[index + 1];
    const end = next ? text.indexOf(next.label, at) : text.length;
    // A cut of a cell's last paragraph takes a blank line along.
    const framed = text.slice(at + label.length, end).replace(/\n{1,2}$/, '');
    if (end < 0 || !text.startsWith(label, at) || !framed.startsWith(opening) || !framed.endsWith(closing))
      return undefined;
    const fresh = framed.slice(opening.length, framed.length - closing.length);
    // A cell with no text has no string in which to put some.
    if (fresh !== cell.text && cell.text === '') return undefined;
    for (const edit of fresh === cell.text ? [] : editsBetween(cell.text, fresh))
      if (allows(cell, edit)) edits.push(editOfSource(cell, edit));
    at = end;
  }
  return edits;
}

/** Edits at places in a notebook's JSON, with their text escaped. Undefined unless each lies in one Markdown cell. */
export function escapedForNotebook(cells: readonly Cell[], edits: readonly Edit[]): Edit[] | undefined {
  const escaped = edits.map((edit) => {
    const cell = firstEndingAfter(cells, edit.start);
    if (!cell?.document || !contains(cell, edit)) return undefined;
    return editOfSource(cell, { ...textRangeOf(cell, edit), text: edit.text.replace(/\r\n?/g, '\n') });
  });
  return escaped.every((it) => it !== undefined) ? escaped : undefined;
}

/** A notebook's block as its own cell has it, where a rewrite is plain Markdown. */
export function blockInCell(
  cells: readonly Cell[],
  { range }: Block,
): { document: Document; block: Block; toSource(edit: Edit): Edit } | undefined {
  const cell = firstEndingAfter(cells, range.start);
  if (!cell?.document) return undefined;
  const { document } = cell;
  const { start } = textRangeOf(cell, range);
  const block = document.blocks.find((it) => it.range.end > start);
  return block && { document, block, toSource: (edit) => editOfSource(cell, edit) };
}
