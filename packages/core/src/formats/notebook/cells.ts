import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Cell } from '../../document/document.ts';
import { checkDepth, Unreadable } from '../../document/document-builder.ts';
import type { Range } from '../../text/range.ts';

interface Found extends Range {
  type?: unknown;
  /** Without their quotes. */
  strings: Range[];
  isList?: true;
}

/** The cells of a notebook in Jupyter's format 4. Outputs and attachments are only stepped over. */
export function cellsOf(source: string): Cell[] {
  if (source.trim() === '') return [];
  const found: Found[] = [];
  // The key of each open object, or null for a list.
  const path: (string | null)[] = [];
  let hasCells = false;
  let language = '';
  const inCell = (): Found | undefined =>
    path[0] === 'cells' && path[1] === null ? found.at(-1) : undefined;
  visit(
    // Python writes these numbers into outputs, and Jupyter reads them. Texts are taken from the source itself.
    source.replace(/\b(?:NaN|Infinity)(?=\s{0,80}[,\]}])(?<!\\\w+)/g, (word) => '1'.repeat(word.length)),
    {
      onObjectBegin(start) {
        if (path.length === 2 && path[0] === 'cells') found.push({ start, end: start, strings: [] });
        checkDepth(path.push(''), start);
      },
      onObjectProperty(key, offset) {
        path[path.length - 1] = key;
        if (path.length === 1 && key === 'worksheets')
          throw new Unreadable(
            'it is in a notebook format from before 2015. Open it in Jupyter and save it',
            offset,
          );
      },
      onObjectEnd(offset) {
        path.pop();
        const cell = path.length === 2 && inCell();
        if (cell) cell.end = offset + 1;
      },
      onArrayBegin(offset) {
        hasCells ||= path.length === 1 && path[0] === 'cells';
        checkDepth(path.push(null), offset);
      },
      onArrayEnd: () => void path.pop(),
      onLiteralValue(value, offset, length) {
        const cell = inCell();
        if (cell && path.length === 3 && path[2] === 'cell_type') cell.type = value;
        else if (cell && path[2] === 'source') {
          if (typeof value !== 'string' || path.length > 4 || path[3])
            throw new Unreadable(`the source of cell ${found.length} is not text`, offset);
          cell.strings.push({ start: offset + 1, end: offset + length - 1 });
          if (path.length === 4) cell.isList = true;
        } else if (!cell && /^metadata\.(?:kernelspec\.language|language_info\.name)$/.test(path.join('.'))) {
          language = /^[\w+#-]*/.exec(String(value))?.[0] ?? '';
        }
      },
      onError(code, offset) {
        const cause = /^(?:<{7}|={7}|>{7})/.test(source.slice(offset, offset + 7))
          ? 'it holds a merge conflict'
          : printParseErrorCode(code)
              .replace(/\B[A-Z]/g, ' $&')
              .toLowerCase();
        throw new Unreadable(`it is not valid JSON: ${cause}`, offset);
      },
    },
    { disallowComments: true },
  );
  if (!hasCells) throw new Unreadable('it is not a notebook, as it has no list of "cells"', 0);
  return found.map((cell, index) => {
    const { start, end, type } = cell;
    if (type !== 'markdown' && type !== 'code' && type !== 'raw')
      throw new Unreadable(`the "cell_type" of cell ${index + 1} is not "markdown", "code" or "raw"`, start);
    const lineBreak = lineBreakOf(source, cell);
    return {
      start,
      end,
      isProse: type === 'markdown',
      language: type === 'code' ? language : '',
      lineBreak,
      ...unescaped(source, cell),
    };
  });
}

const PIECE = /[^\\]+|\\u[\da-f]{4}|\\./gi;

function unescaped(source: string, { strings }: Found): Pick<Cell, 'text' | 'map'> {
  let text = '';
  const map: number[] = [];
  for (const { start, end } of strings) {
    for (const { 0: piece, index } of source.slice(start, end).matchAll(PIECE)) {
      const from = text.length;
      text += piece[0] === '\\' ? (JSON.parse(`"${piece}"`) as string) : piece;
      map.push(from, text.length, start + index, start + index + piece.length);
    }
  }
  return { text, map };
}

/** Jupyter writes a list with one string for each line, and would rewrite a string that held two. */
function lineBreakOf(source: string, { strings: [first], isList }: Found): string {
  if (!first || !isList) return '\\n';
  const lead = source.slice(Math.max(0, first.start - 100), first.start - 1);
  return `\\n",${lead.slice(lead.trimEnd().length)}"`;
}
