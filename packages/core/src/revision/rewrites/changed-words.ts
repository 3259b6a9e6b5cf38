import type { Block } from '../../document/document.ts';
import type { Edit } from '../../text/edits.ts';
import { overlaps, type Range } from '../../text/range.ts';
import type { Carried } from './markup.ts';
import { diffWords } from './word-diff.ts';

/** The least edits of a block's text that put new prose in a range. A carried span stays or moves whole. */
export function changedWords(block: Block, range: Range, prose: string, carried: readonly Carried[]): Edit[] {
  const old = block.text.slice(range.start, range.end);
  const phrases = carried.flatMap(({ span, words }) => [block.text.slice(span.start, span.end), words]);
  const whole = `${block.text.slice(0, range.start)}${prose}${block.text.slice(range.end)}`;
  const doubledBefore = range.start === 0 || whole[range.start - 1] === ' ';
  const doubledAfter = range.end === block.text.length || block.text[range.end] === ' ';
  const opened = doubledBefore ? prose.trimStart() : prose;
  const changes: Edit[] = [];
  let at = range.start;
  for (const { kind, text } of diffWords(old, doubledAfter ? opened.trimEnd() : opened, phrases)) {
    const last = changes.at(-1);
    if (kind === 'removed') changes.push({ start: at, end: at + text.length, text: '' });
    else if (kind === 'added' && last?.end === at) last.text = text;
    else if (kind === 'added') changes.push({ start: at, end: at, text });
    if (kind !== 'added') at += text.length;
  }
  const movesSpan = (change: Edit): boolean =>
    carried.some(({ span, words }) => overlaps(change, span) || change.text.includes(words));
  return changes
    .flatMap((change) => (movesSpan(change) ? change : wordForWord(block.text, change)))
    .map((change) => withSpaceOutside(block, change));
}

/** A change that takes one end of a span must not leave a space just inside its delimiter. */
function withSpaceOutside({ text, spans }: Block, change: Edit): Edit {
  const { start, end } = change;
  if (text[end] === ' ' && spans.some((it) => start < it.start && it.start < end && end < it.end))
    return { start, end: end + 1, text: `${change.text} ` };
  const takesEnd = spans.some((it) => it.start < start && start < it.end && it.end < end);
  return takesEnd && change.text === '' && text[start - 1] === ' ' && text[end - 1] === ' '
    ? { start: start - 1, end: end - 1, text: '' }
    : change;
}

/** Where as many words come as go, the spaces between them stay, and so do wraps and markup there. */
function wordForWord(text: string, change: Edit): Edit[] {
  const old = text.slice(change.start, change.end).split(' ');
  const words = change.text.split(' ');
  if (old.length !== words.length || [...old, ...words].some((it) => it === '' || it.includes('`'))) {
    return [change];
  }
  let start = change.start;
  return old.map((word, index) => {
    const edit = { start, end: start + word.length, text: words[index] ?? '' };
    start = edit.end + 1;
    return edit;
  });
}
