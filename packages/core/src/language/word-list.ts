import { straightenQuotes } from '../document/masks.ts';
import type { Range } from '../text/range.ts';

export interface Word extends Range {
  text: string;
  /** What makes two words the same: in lower case, in one Unicode form, with straight apostrophes. */
  key: string;
  /** Among the words of its text. */
  index: number;
}

/** A hyphen divides words, so that adding one is a change of punctuation. */
const WORD = /[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|['’](?=\p{L})|(?<=\d)[.,](?=\d))*/gu;

/** The words of a text, for telling which of them another text has too. */
export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index: start }, index) => ({
    text: word,
    key: straightenQuotes(word.normalize('NFC').toLowerCase()),
    start,
    end: start + word.length,
    index,
  }));
}

export function wordKeys(text: string): string[] {
  return wordsOf(text).map(({ key }) => key);
}
