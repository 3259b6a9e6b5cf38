import { straightenQuotes } from '../document/masks.ts';
import { foldCase } from '../text/case.ts';
import { letterRegex } from '../text/letters.ts';
import type { Range } from '../text/range.ts';

const LONGEST_WORD = 40;
const ENDS_IN_WORD = letterRegex('[\\p{L}\\p{N}\\p{M}_]$');
const STARTS_IN_WORD = letterRegex('^[\\p{L}\\p{N}\\p{M}_]');

/** A phrase in the form that folded prose has. */
export function asProse(phrase: string): string {
  return foldCase(straightenQuotes(phrase.normalize('NFC')))
    .replace(/\s+/g, ' ')
    .trim();
}

/** Whether neither end of a range falls inside a word. */
export function isWholeWords(text: string, start: number, end: number): boolean {
  return !splitsWord(text, start) && !splitsWord(text, end);
}

/** The range, grown to take in the words that its ends fall inside. */
export function toWholeWords(text: string, { start, end }: Range): Range {
  const range = { start, end };
  while (start - range.start < LONGEST_WORD && splitsWord(text, range.start)) range.start--;
  while (range.end - end < LONGEST_WORD && splitsWord(text, range.end)) range.end++;
  return range;
}

function splitsWord(text: string, offset: number): boolean {
  if (offset === 0 || text[offset - 1] === ' ' || text[offset] === ' ') return false;
  // Two units on each side, so that a letter outside the basic plane stays whole.
  const [before, after] = [text.slice(Math.max(0, offset - 2), offset), text.slice(offset, offset + 2)];
  return ENDS_IN_WORD(before).test(before) && STARTS_IN_WORD(after).test(after);
}

/** Each place where one of some lower-case phrases stands as whole words. */
export function findPhrases(prose: string, phrases: readonly string[]): Range[] {
  const lower = foldCase(prose);
  const ranges: Range[] = [];
  for (const phrase of phrases) {
    for (let start = lower.indexOf(phrase); start >= 0; start = lower.indexOf(phrase, start + 1)) {
      const end = start + phrase.length;
      if (isWholeWords(lower, start, end)) ranges.push({ start, end });
    }
  }
  return ranges;
}
