import { type DiffPart, diffWords } from '@prosevet/core/revision';
import { cutPoint, type Range } from '@prosevet/core/text';
import { diffLines } from 'diff';

const CONTEXT_LENGTH = 400;
const LINES_AROUND = 2;
const BLANK_LINE = /(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]/;

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** A word diff of texts with many lines. A long run of unchanged lines is cut down to its two ends. */
export function diffSource(before: string, after: string): DiffPart[] {
  const parts: DiffPart[] = [];
  const pending = { removed: '', added: '' };
  const flush = (): void => {
    if (pending.removed || pending.added) parts.push(...diffWords(pending.removed, pending.added));
    pending.removed = pending.added = '';
  };
  for (const { added, removed, value } of diffLines(withLineFeeds(before), withLineFeeds(after))) {
    if (added) pending.added += value;
    else if (removed) pending.removed += value;
    else {
      flush();
      parts.push({ kind: 'same', text: shortenedLines(value) });
    }
  }
  flush();
  return parts;
}

function shortenedLines(text: string): string {
  const lines = text.split(/(?<=\n)/);
  const hidden = lines.length - 2 * LINES_AROUND;
  if (hidden < 3) return text;
  return [
    ...lines.slice(0, LINES_AROUND),
    `… ${hidden} unchanged lines …\n`,
    ...lines.slice(-LINES_AROUND),
  ].join('');
}

/** Out to the edges of the paragraph, or in a very long one to a space some way off. */
export function paragraphAround(source: string, { start, end }: Range): Range {
  const from = cutPoint(source, Math.max(0, start - CONTEXT_LENGTH));
  const to = cutPoint(source, end + CONTEXT_LENGTH);
  const earlier = source.slice(from, start).split(BLANK_LINE);
  const later = source.slice(end, to).split(BLANK_LINE);
  const before = (earlier.at(-1) ?? '').replace(
    earlier.length === 1 && from > 0 ? /^\S*\s+/ : /^[\r\n]+/,
    '',
  );
  const after = (later[0] ?? '').replace(
    later.length === 1 && to < source.length ? /\s\S*$/ : /[\r\n]+$/,
    '',
  );
  // The cut of a whole paragraph takes its line ends along, and the next one is no part of it.
  const endsLine = /[\r\n]/.test(source[end - 1] ?? '');
  return { start: start - before.length, end: endsLine ? end : end + after.length };
}

/** For a column that wraps by itself: the ends of full lines inside a paragraph become spaces. No offset moves. */
export function unwrapped(text: string): string {
  return text.replace(
    /^[ \t]*(```|~~~)[\s\S]*?^[ \t]*\1|^(.{60,}\S)(\r?\n)(?=[\p{L}([])/gmu,
    (all, _fence, line, end) => (line === undefined ? all : line + ' '.repeat(end.length)),
  );
}
