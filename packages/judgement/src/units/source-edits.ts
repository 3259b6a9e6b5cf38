import { diffWords } from '@prosevet/core/revision';
import { type Edit, encode, printable, type Range, toSource } from '@prosevet/core/text';
import type { Passage } from './passages.ts';
import type { PreparedDocument } from './prepared.ts';

/** Why a model's text cannot go into the document's file, if it cannot. */
export function whyUnwritable(text: string, { encoding }: PreparedDocument): string | undefined {
  const spaced = text.replace(/\s+/g, ' ');
  if (printable(spaced) !== spaced) return 'it holds control characters';
  return encode(text, encoding) ? undefined : `it has a character that ${encoding} lacks`;
}

/** The least edits of the source that put new text in a range of a passage. Wraps among unchanged words stay. */
export function editsFor(
  source: string,
  { text, map = [] }: Passage,
  range: Range,
  replacement: string,
): Edit[] {
  const changes: Edit[] = [];
  let at = range.start;
  for (const part of diffWords(text.slice(range.start, range.end), replacement.replace(/\r\n?/g, '\n'))) {
    const last = changes.at(-1);
    if (part.kind === 'removed') changes.push({ start: at, end: at + part.text.length, text: '' });
    else if (part.kind === 'added' && last?.end === at) last.text += part.text;
    else if (part.kind === 'added') changes.push({ start: at, end: at, text: part.text });
    if (part.kind !== 'added') at += part.text.length;
  }
  const lineEnd = /\r\n?|\n/.exec(source)?.[0] ?? '\n';
  return changes.map(({ start, end, text: words }) => {
    const cutsWords =
      words === '' && start === range.start && end === range.end && /^\s?$/.test(text.charAt(start - 1));
    const place = toSource(map, { start, end: cutsWords && text[end] === ' ' ? end + 1 : end });
    // New words follow the unit before them, ahead of any comment or wrap that the text does not show.
    const after = start === end && start > 0 ? toSource(map, { start: start - 1, end }).end : undefined;
    return { start: after ?? place.start, end: after ?? place.end, text: words.replaceAll('\n', lineEnd) };
  });
}
