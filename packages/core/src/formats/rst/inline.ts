import type { DocumentBuilder } from '../../document/document-builder.ts';
import { matchAt } from '../finder.ts';
import type { Line } from '../line.ts';
import { Passage } from '../passage.ts';

const OPENER =
  /\\| (?=\[[\w#*.-]{1,60}\]_[.,;:])|(?<![^\s\-:/'"<([{‘“–—])(?:``|\*\*?|_?`|\||\[|:[\w.+:-]{1,60}:`)(?=\S)|(?<=[\p{L}\d])__?(?![^\s.,;:!?)'"])/gu;
const closer = (mark: string): RegExp => new RegExp(`${mark}(?![^\\s\\-.,:;!?\\\\/'")\\]}>’”–—])`, 'g');
const LITERAL_END = closer('(?<=\\S)``');
const STRONG_END = closer('(?<=[^\\s\\\\])\\*\\*');
const EMPHASIS_END = closer('(?<=[^\\s\\\\])\\*');
const INTERPRETED_END = closer('(?<=[^\\s\\\\])`(?:__?|:[\\w.+:-]{1,60}:)?');
const SUBSTITUTION = /\|[^|\n]{1,100}(?<=\S)\|_{0,2}/y;
const FOOTNOTE = /\[[\w#*.-]{1,60}\]_/y;
const PROSE_ROLES = /^(?:emphasis|strong|sub|sup|title|t|dfn|term|abbr|guilabel|menuselection)$/;

/** Adds the lines as one block. */
export function addRstBlock(builder: DocumentBuilder, lines: readonly Line[]): void {
  const passage = new Passage(builder, lines);
  passage.scan(0, passage.text.length, OPENER, (start) => addMarkup(passage, start));
  builder.endBlock();
}

function addMarkup(passage: Passage, start: number): number | undefined {
  const { text } = passage;
  const [first, second = ''] = [text[start], text[start + 1]];
  if (first === '\\') {
    if (/\S/.test(second)) passage.prose(start + 1, start + 2);
    return Math.min(start + 2, text.length);
  }
  // The syntax asks for this space before a footnote's mark, and a reader does not see it.
  if (first === ' ') return start + 1;
  if (first === '_' && second !== '`') return start + (second === '_' ? 2 : 1);
  if (first === '|' || first === '[') {
    const length = matchAt(first === '|' ? SUBSTITUTION : FOOTNOTE, text, start)?.[0].length;
    if (length && first === '|') passage.masked('template', start, start + length);
    return length && start + length;
  }
  // A mark in quotes or brackets is spoken of, and starts nothing.
  if (/^(?:"."|'.'|\(.\)|\[.\])$/.test(text.slice(Math.max(start - 1, 0), start + 2))) return undefined;
  if (first === '*') {
    const from = start + (second === '*' ? 2 : 1);
    const end = passage.find(second === '*' ? STRONG_END : EMPHASIS_END, from + 1);
    if (end) passage.span(second === '*' ? 'strong' : 'emphasis', () => passage.prose(from, end.start));
    return end?.end;
  }
  if (first !== '`' || second !== '`') return addInterpreted(passage, start);
  const end = passage.find(LITERAL_END, start + 3);
  if (end) passage.code(start, start + 2, end.start, end.end);
  return end?.end;
}

/** Text in single backticks: a link, a target or a role. */
function addInterpreted(passage: Passage, start: number): number | undefined {
  const { text } = passage;
  const from = text.indexOf('`', start) + 1;
  const end = passage.find(INTERPRETED_END, from + 1);
  if (!end) return undefined;
  const suffix = text.slice(end.start + 1, end.end);
  const role = (text.slice(start, from - 1) || suffix).replace(/^:|:$/g, '');
  const body = text.slice(from, end.start);
  const angle = body.endsWith('>') ? body.lastIndexOf('<') : -1;
  const isTitled =
    angle > 0 && /\s/.test(body.charAt(angle - 1)) && !/^(?:code|samp|math|literal)$/.test(role);
  if (role === 'math') passage.masked('math', from, end.start);
  else if (isTitled)
    passage.span('link', () => passage.prose(from, from + angle - 1), body.slice(angle + 1, -1));
  else if (suffix.startsWith('_') && angle === 0) passage.masked('url', from + 1, end.start - 1);
  else if (suffix.startsWith('_')) passage.span('link', () => passage.prose(from, end.start));
  else if (role === '_' || PROSE_ROLES.test(role)) passage.prose(from, end.start);
  else passage.code(start, from, end.start, end.end);
  return end.end;
}
