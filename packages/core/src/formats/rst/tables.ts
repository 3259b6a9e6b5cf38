import { endOfIndented, endOfRun, type Line, partOf } from '../line.ts';

export const GRID_BORDER = /^\+[-=][-=+]*\+$/;
export const SIMPLE_BORDER = /^=+ +=[= ]*$/;

export interface Cell {
  row: number;
  column: number;
  header: boolean;
  lines: Line[];
}

/** The cells of a grid table or a simple table, in the order of their first words. */
export function splitTable(lines: readonly Line[], at: number): { cells: Cell[]; end: number } {
  const top = lines[at] as Line;
  const isGrid = top.text.startsWith('+');
  const end = isGrid ? endOfRun(lines, at, ({ text }) => /^[+|]/.test(text)) : endOfSimpleTable(lines, at);
  const body = lines.slice(at + 1, end);
  const headerEnd = body.slice(0, -1).findIndex(({ text }) => (isGrid ? /^\+=/ : SIMPLE_BORDER).test(text));
  const columns = Array.from(top.text.matchAll(/=+/g), ({ index }) => top.indent + index);
  const cells: Cell[] = [];
  const ofRow = new Map<number, Cell>();
  let row = isGrid ? 0 : -1;
  for (const [index, line] of body.entries()) {
    if (/^[-=+| ]*$/.test(line.text) && /[-=]{2}/.test(line.text)) {
      if (isGrid) row++;
      continue;
    }
    if (!isGrid && line.text !== '' && line.indent < (columns[1] ?? 0)) row++;
    // A blank line of a simple table parts the paragraphs of all the row's cells.
    if (line.text === '') for (const cell of ofRow.values()) cell.lines.push(line);
    for (const [column, part] of (isGrid ? gridCells(line) : simpleCells(line, columns)).entries()) {
      if (cells.at(-1)?.row !== row) ofRow.clear();
      // A border beside a cell that spans two rows ends only the cell above it.
      if (isGrid && /^[-=]+$/.test(part.text) && line.text.includes('+-')) ofRow.delete(column);
      else if (ofRow.has(column)) ofRow.get(column)?.lines.push(part);
      else if (part.text !== '') {
        const cell = { row, column, header: index < headerEnd, lines: [part] };
        ofRow.set(column, cell);
        cells.push(cell);
      }
    }
  }
  return { cells, end };
}

/** The cells of a `csv-table`: those of its `:header:` option, then those of its body. */
export function splitCsv(options: readonly Line[], body: readonly Line[]): Cell[] {
  const option = (name: string): Line[] => {
    const at = options.findIndex(({ text }) => text.startsWith(`:${name}:`));
    const first = options[at];
    if (!first) return [];
    return [
      partOf(first, name.length + 2),
      ...options.slice(at + 1, endOfIndented(options, at + 1, first.indent)),
    ];
  };
  const named = option('delim')[0]?.text ?? ',';
  const delimiter = named === 'tab' ? '\t' : named === 'space' ? ' ' : named;
  const header = option('header');
  const headerRows = Number(option('header-rows')[0]?.text ?? 0) + Math.min(header.length, 1);
  const cells: Cell[] = [];
  let [row, column, isQuoted] = [-1, 0, false];
  for (const [index, line] of [...header, ...body].entries()) {
    const { text } = line;
    if (!isQuoted && text === '') continue;
    if (!isQuoted && (index === 0 || index >= header.length)) [row, column] = [row + 1, 0];
    const separator = index < header.length && !text.includes(delimiter) ? ',' : delimiter;
    let from = 0;
    do {
      if (!isQuoted) {
        while (text[from] === ' ') from++;
        cells.push({ row, column: column++, header: row < headerRows, lines: [] });
        isQuoted = text[from] === '"';
        if (isQuoted) from++;
      }
      const quote: number = isQuoted ? closingQuote(text, from) : -1;
      isQuoted &&= quote < 0;
      const next = isQuoted ? -1 : text.indexOf(separator, Math.max(from, quote));
      const end = next < 0 ? text.length : next;
      const { lines } = cells.at(-1) as Cell;
      // Where a cell opens says nothing of how its later lines are indented.
      lines.push({ ...partOf(line, from, quote < 0 ? end : quote), indent: 0 });
      from = end + 1;
    } while (from < text.length);
  }
  return cells;
}

/** A doubled quote is part of the text. */
function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

function endOfSimpleTable(lines: readonly Line[], at: number): number {
  for (let end = at + 1; end < lines.length; end++) {
    if (SIMPLE_BORDER.test((lines[end] as Line).text) && !lines[end + 1]?.text) return end + 1;
  }
  return lines.length;
}

function gridCells(line: Line): Line[] {
  const bars = Array.from(
    line.text.matchAll(/^[|+]|[|+]$|(?<=\s)\|(?!\w+\|)|\|(?=\s)(?<!\|\w{1,40}\|)|\+(?=-{3})|(?<=-{3})\+/g),
  );
  return bars.slice(1).map(({ index }, at) => {
    const left = bars[at] as RegExpExecArray;
    return partOf(line, left.index + left[0].length, index);
  });
}

function simpleCells(line: Line, columns: number[]): Line[] {
  const cuts = columns
    .map((column) => Math.max(column - line.indent, 0))
    .filter((cut) => cut === 0 || (cut < line.text.length && /\s/.test(line.text.charAt(cut - 1))));
  return [0, ...cuts.slice(1)].map((cut, at) => partOf(line, cut, cuts[at + 1]));
}
