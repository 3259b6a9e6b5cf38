import type { Range } from '../../text/range.ts';
import type { SourceComment } from './scanner.ts';

/** One line of a comment, without its marker, gutter and outer space. */
export interface CommentLine extends Range {
  text: string;
  indent: number;
}

/** A block comment, a docstring, or line comments that follow one another. */
export interface Passage {
  kind: SourceComment['kind'];
  lines: CommentLine[];
}

const ONE_LINE_BREAK = /^(?:\r\n?|\n)?[ \t]*$/;
const GUTTER = /^[ \t]*\*+(?=[\s@]|$)/;
const REPEATED_SLASHES = /^[ \t]*\/\/[/!]?/;
const MARK = /[-=*#/~_+─━═]/;

export function* passagesOf(source: string, comments: readonly SourceComment[]): Generator<Passage> {
  let passage: Passage | undefined;
  let previous: SourceComment | undefined;
  for (const comment of comments) {
    if (!passage || !previous || !continues(source, previous, comment)) {
      if (passage) yield passage;
      passage = { kind: comment.kind, lines: [] };
    }
    for (const line of linesOf(source, comment)) passage.lines.push(line);
    previous = comment;
  }
  if (passage) yield passage;
}

function continues(source: string, previous: SourceComment, comment: SourceComment): boolean {
  if (previous.kind !== 'line' || comment.kind !== 'line') return false;
  if (!ONE_LINE_BREAK.test(source.slice(previous.end, comment.start))) return false;
  const markerOf = ({ start, body }: SourceComment): string => source.slice(start, body.start).trim();
  if (markerOf(previous) !== markerOf(comment)) return false;
  // A comment after code goes on only in a comment that stands right under it.
  const before = textBefore(source, previous.start);
  return before.trim() === '' || before.length === textBefore(source, comment.start).length;
}

function textBefore(source: string, offset: number): string {
  let start = offset;
  while (start > 0 && source[start - 1] !== '\n' && source[start - 1] !== '\r') start--;
  return source.slice(start, offset);
}

function linesOf(source: string, { kind, start, body }: SourceComment): CommentLine[] {
  const text = source.slice(body.start, body.end);
  const rows: { at: number; text: string }[] = [];
  let at = 0;
  for (const lineEnd of text.matchAll(/\r\n?|\n|$/g)) {
    rows.push({ at: body.start + at, text: text.slice(at, lineEnd.index) });
    at = lineEnd.index + lineEnd[0].length;
  }
  const filled = rows.slice(1).filter((row) => row.text.trim() !== '');
  const hasGutter =
    kind === 'block' && filled.filter((row) => /^\s*\*/.test(row.text)).length * 2 > filled.length;
  // Only a backslash carries a line comment on to another row, which may repeat the slashes.
  const isCarried = kind === 'line' && rows.length > 1;
  const gutter = hasGutter ? GUTTER : isCarried ? REPEATED_SLASHES : undefined;
  const lines = rows.map((row, index) => {
    const marker = index === 0 ? openingMarks(kind, source.charAt(body.start - 1)) : gutter;
    const cut = marker?.exec(row.text)?.[0].length ?? 0;
    const isCut = isCarried && index < rows.length - 1;
    return lineAt(row.at + cut, row.text.slice(cut, isCut ? row.text.lastIndexOf('\\') : undefined));
  });
  const [first] = lines;
  if (first && isCarried) for (const line of lines) line.indent = first.indent;
  if (first && kind !== 'line' && lines.length > 1) {
    // The first line shares its row with the opener, so its own indentation says nothing.
    const indents = lines.slice(1).flatMap((line) => (line.text === '' ? [] : [line.indent]));
    const margin = hasGutter ? 1 : kind === 'docstring' ? lineAt(0, textBefore(source, start)).indent : 1000;
    first.indent = indents.reduce((least, indent) => Math.min(least, indent), margin);
  }
  return lines;
}

function openingMarks(kind: SourceComment['kind'], lastOfOpener: string): RegExp | undefined {
  if (kind === 'line') return lastOfOpener === '#' ? /^(?:#+|:(?= ))/ : undefined;
  return kind === 'block' ? /^(?:\*+|!(?!\d))(?:<(?= ))?/ : undefined;
}

function lineAt(offset: number, row: string): CommentLine {
  let from = row.length - row.trimStart().length;
  const indent = row.slice(0, from).replaceAll('\t', '     ').length;
  let to = Math.max(from, row.trimEnd().length);
  // The right side of a box, or the rest of a banner such as "---- Title ----".
  let edge = to;
  while (edge > from && MARK.test(row.charAt(edge - 1))) edge--;
  if (edge > from && row[edge - 1] === ' ' && (to - edge > 1 || /[*#]/.test(row.charAt(edge)))) {
    to = from + row.slice(from, edge).trimEnd().length;
    from += /^[-=*#/~_+─━═]{2,200} +/.exec(row.slice(from, to))?.[0].length ?? 0;
  }
  return { start: offset + from, end: offset + to, text: row.slice(from, to), indent };
}
