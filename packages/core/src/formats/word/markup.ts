import type { Range } from '../../text/range.ts';

// A Word file is read as a text with one line for each paragraph. This is that text's markup, both ways.
// It looks like Markdown, but a mark works wherever it stands, as formatting does in Word.

/** The formatting that the markup shows. */
export interface Look {
  bold: boolean;
  italic: boolean;
  code: boolean;
  link?: string;
}

export const PLAIN: Look = { bold: false, italic: false, code: false };

export interface Stretch {
  text: string;
  look: Look;
  /** Word makes it, and no edit can: the result of a field, a formula, a drawing or the mark of a note. */
  fixed?: 'field' | 'note';
}

/** The range is that of the line, without the marks of formatting. */
export interface Placed extends Stretch, Range {}

export const CODE_PREFIX = '``` ';

/** A note's name or a table's row and column, and then a heading, a list item, a quotation or code. */
export const PREFIX =
  /^(?:\[\^(?<note>\w+)\]: )?(?:\|(?<row>\d+):(?<column>\d+)\| )?(?:(?<heading>#{1,9}) |(?<indent> {0,16})(?<item>-|1\.) |(?<quote>> )|(?<code>``` ))?/;

export function isSameLook(a: Look, b: Look): boolean {
  return a.bold === b.bold && a.italic === b.italic && a.code === b.code && a.link === b.link;
}

/** Puts a backslash only where one is needed, so that most text can be quoted as Word shows it. */
export function escaped(text: string, inLink = false): string {
  const marks = /[*`]|\\(?=[!-/:-@[-`{-~]|$)|\{(?=\{|$)|\[(?=\^)|(?<=\])\(/g;
  return text.replace(inLink ? new RegExp(`${marks.source}|[[\\]^]`, 'g') : marks, '\\$&');
}

export function lineOf(prefix: string, stretches: readonly Stretch[]): string {
  if (prefix.endsWith(CODE_PREFIX)) return prefix + stretches.map(({ text }) => text).join('');
  let line = '';
  let now = PLAIN;
  let run = '';
  const change = (next: Look): void => {
    line += escaped(run, now.link !== undefined);
    run = '';
    if (now.code && !isSameLook(now, next)) line += '`';
    if (now.link !== undefined && now.link !== next.link) line += `](${now.link})`;
    if (now.bold !== next.bold) line += '**';
    if (now.italic !== next.italic) line += '*';
    if (next.link !== undefined && now.link !== next.link) line += '[';
    if (next.code && !isSameLook(now, next)) line += '`';
    now = next;
  };
  for (const { text, look, fixed } of withEvenSpaces(stretches)) {
    if (fixed || !isSameLook(now, look)) change(look);
    if (fixed) line += fixed === 'note' ? `[^${text}]` : `{{${text}}}`;
    else run += text;
  }
  change(PLAIN);
  // Typed text that looks like a prefix must not be read as one.
  const isMistaken = PREFIX.exec(prefix + line)?.[0] !== prefix;
  return prefix + (isMistaken ? line.replace(/^(?:\[\^\w+\]|[ 1]*)/, '$&\\') : line);
}

/** Nobody sees whether a space is bold, so it has what the words on both its sides have. So has a field. */
function withEvenSpaces(stretches: readonly Stretch[]): Stretch[] {
  const parts = stretches.flatMap(({ text, look, fixed }): Stretch[] => {
    if (fixed) return [{ text, look, fixed }];
    const start = text.length - text.trimStart().length;
    const end = Math.max(start, text.trimEnd().length);
    return [text.slice(0, start), text.slice(start, end), text.slice(end)].flatMap((it) =>
      it ? { text: it, look } : [],
    );
  });
  let before = PLAIN;
  let between: Stretch[] = [];
  for (const part of [...parts, { text: '.', look: PLAIN, fixed: undefined }]) {
    if (part.fixed || part.text.trim() === '') {
      between.push(part);
      continue;
    }
    const has = (key: 'bold' | 'italic' | 'code'): boolean => before[key] && part.look[key];
    for (const it of between)
      it.look = {
        bold: has('bold'),
        italic: has('italic'),
        code: has('code') && it.look.code,
        link: it.look.link,
      };
    [before, between] = [part.look, []];
  }
  return parts;
}

const MARK =
  /\\[!-/:-@[-`{-~]|\{\{[^{}]+\}\}|\[\^\w+\]|\*\*?|`|\[(?=(?:\\.|[^[\]\\])+\]\(([^\s()]*)\))|\]\([^\s()]*\)/gs;
const TOGGLES: Record<string, 'bold' | 'italic' | 'code' | undefined> = {
  '**': 'bold',
  '*': 'italic',
  '`': 'code',
};

/** The text of a line after its prefix. A mark with no partner, as an editor may type it, is text. */
export function stretchesOf(line: string): Placed[] {
  const prefix = PREFIX.exec(line);
  let at = prefix?.[0].length ?? 0;
  if (prefix?.groups?.code) return [{ text: line.slice(at), look: PLAIN, start: at, end: line.length }];
  const marks = Array.from(line.slice(at).matchAll(MARK));
  const shift = at;
  const odd = Object.keys(TOGGLES).map((toggle) => {
    const all = marks.filter(([mark]) => mark === toggle);
    return all.length % 2 === 1 ? all.at(-1) : undefined;
  });
  const stretches: Placed[] = [];
  let look = PLAIN;
  const copyUpTo = (end: number): void => {
    if (end > at) stretches.push({ text: line.slice(at, end), look, start: at, end });
  };
  for (const found of marks) {
    const [mark, link] = found;
    if (odd.includes(found) || (mark[0] === ']' && look.link === undefined)) continue;
    const start = shift + found.index;
    copyUpTo(start);
    at = start + mark.length;
    const toggle = TOGGLES[mark];
    if (toggle) look = { ...look, [toggle]: !look[toggle] };
    else if (mark === '[' || mark[0] === ']') look = { ...look, link };
    else if (mark[0] === '\\') stretches.push({ text: mark.slice(1), look, start, end: at });
    else if (mark[0] === '{')
      stretches.push({ text: mark.slice(2, -2), look, fixed: 'field', start, end: at });
    else stretches.push({ text: mark.slice(2, -1), look, fixed: 'note', start, end: at });
  }
  copyUpTo(line.length);
  return stretches;
}
