import type { Edit } from '../text/edits.ts';
import { composeMaps, type SourceMap, toSource } from '../text/source-map.ts';
import type { Cell, Document } from './document.ts';

/** One document of a notebook's cells. `mapOf` leads from a cell's text to `source`. */
export function joinCells(
  source: string,
  cells: readonly Cell[],
  mapOf: (cell: Cell, index: number) => SourceMap,
): Document {
  const whole: Document = { source, blocks: [], omitted: [], comments: [] };
  let lastId = 0;
  for (const [index, cell] of cells.entries()) {
    const { text, document } = cell;
    const map = mapOf(cell, index);
    if (!document) {
      if (text.trim() !== '')
        whole.omitted.push({ kind: 'code', ...toSource(map, { start: 0, end: text.length }), text });
      continue;
    }
    // Each cell numbers its lists and tables from 1.
    const base = lastId;
    for (const block of document.blocks) {
      const { list, table } = block;
      lastId = Math.max(lastId, base + (list?.item ?? 0), base + (table?.id ?? 0));
      whole.blocks.push({
        ...block,
        list: list && { ...list, id: base + list.id, item: base + list.item },
        table: table && { ...table, id: base + table.id },
        range: toSource(map, block.range),
        map: composeMaps(block.map, map),
      });
    }
    for (const it of document.omitted) {
      // Only a whole file has front matter, and a cell's is data like any other.
      const kind = it.kind === 'front-matter' ? 'code' : it.kind;
      whole.omitted.push({ kind, ...toSource(map, it), text: text.slice(it.start, it.end) });
    }
    for (const it of document.comments) whole.comments.push({ ...toSource(map, it), text: it.text });
  }
  return whole;
}

/** An edit of a cell's text as one of the notebook's JSON. It keeps every other byte. */
export function editOfSource({ text, map, lineBreak }: Cell, edit: Edit): Edit {
  // An offset stands before the next character, so a line that goes takes its string along.
  const placeOf = (offset: number): number => toSource(map, { start: offset, end: offset }).start;
  const lines = edit.text.split('\n').map((line) => JSON.stringify(line).slice(1, -1));
  const endsCell = edit.end === text.length && edit.text.endsWith('\n');
  const spelled = endsCell ? `${lines.slice(0, -1).join(lineBreak)}\\n` : lines.join(lineBreak);
  const opensLine = edit.start === text.length && text.endsWith('\n') && spelled !== '';
  const opening = opensLine ? lineBreak.slice('\\n'.length) : '';
  return { start: placeOf(edit.start), end: placeOf(edit.end), text: opening + spelled };
}
