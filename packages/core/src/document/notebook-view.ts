import type { Edit } from '../text/edits.ts';
import { firstIndex, type Range } from '../text/range.ts';
import type { SourceMap } from '../text/source-map.ts';
import { shifted } from '../text/source-map.ts';
import { joinCells } from './cells.ts';
import { type Cell, type Document, textRangeOf } from './document.ts';

/** A notebook as one Markdown text, with its code in fences and no outputs. */
export interface NotebookView {
  text: string;
  /** To the notebook's JSON. */
  map: SourceMap;
  /** With positions in `text`. */
  document: Document;
  /** For each cell: the comment that names it, and what stands around its text. */
  frames: { label: string; opening: string; closing: string }[];
  /** From a range of the JSON that starts and ends in the text of cells. */
  rangeOf(source: Range): Range;
  /** From an edit of the JSON, where a line end may close one string and open the next. */
  editOf(source: Edit): Edit;
}

export function viewOf(cells: readonly Cell[]): NotebookView {
  let word = 'cell';
  while (cells.some((cell) => cell.text.includes(`<!-- ${word} `))) word += '_';
  const frames = cells.map((cell, index) => ({
    label: `<!-- ${word} ${index + 1} -->\n`,
    ...fencesOf(cell),
  }));
  let text = '';
  const map: number[] = [];
  const labels: Range[] = [];
  const add = (piece: string, place: number): void => {
    map.push(text.length, text.length + piece.length, place, place);
    text += piece;
  };
  const starts = cells.map((cell, index) => {
    const { label, opening, closing } = frames[index] as NotebookView['frames'][number];
    labels.push({ start: text.length, end: text.length + label.length });
    add(label + opening, cell.map[2] ?? cell.start);
    const start = text.length;
    for (const offset of shifted(cell.map, start)) map.push(offset);
    text += cell.text;
    add(`${closing}\n\n`, cell.map.at(-1) ?? cell.start);
    return start;
  });
  const document = joinCells(text, cells, ({ text: { length } }, index) => {
    const start = starts[index] as number;
    return [0, length, start, start + length];
  });
  document.comments = [...document.comments, ...labels.map((it) => ({ ...it, text: '' }))].sort(
    (a, b) => a.start - b.start,
  );
  const offsetOf = (offset: number): number => {
    const index = firstIndex(cells.length - 1, (at) => (cells[at] as Cell).end > offset);
    return (
      (starts[index] as number) + textRangeOf(cells[index] as Cell, { start: offset, end: offset }).start
    );
  };
  const rangeOf = ({ start, end }: Range): Range => ({ start: offsetOf(start), end: offsetOf(end) });
  const editOf = (edit: Edit): Edit => ({
    ...rangeOf(edit),
    text: (JSON.parse(`["${edit.text}"]`) as string[]).join(''),
  });
  return { text, map, document, frames, rangeOf, editOf };
}

/** Code gets a fence that nothing in it can close, and a fence that a Markdown cell leaves open is closed. */
function fencesOf({ text, language, document }: Cell): { opening: string; closing: string } {
  if (text.trim() === '') return { opening: '', closing: '' };
  if (!document) {
    const fence = (text.match(/`{3,}/g) ?? []).reduce(
      (longest, it) => (it.length < longest.length ? longest : `${it}\``),
      '```',
    );
    return { opening: `${fence}${language}\n`, closing: `\n${fence}` };
  }
  const last = document.omitted.at(-1);
  const code =
    last?.kind === 'code' && /^$|\n$/.test(text.slice(0, last.start))
      ? text.slice(last.start, last.end).trimEnd()
      : '';
  const fence = /^(?:`{3,}|~{3,})/.exec(code)?.[0];
  return { opening: '', closing: fence && !code.slice(fence.length).endsWith(fence) ? `\n${fence}` : '' };
}
