import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { firstIndex } from '../text/range.ts';

/** Its licence is CC-BY-SA-4.0, so it is installed beside prosevet and never bundled. */
const PACKAGE = '@cspell/dict-en-common-misspellings';

let entries: Buffer | undefined;

/**
 * Sorted lines of the form `"wrong->right, other",`. To parse all 89,000 would take longer than the scan
 * of a README, so they are searched as they lie. The version is pinned, and a test holds the layout.
 */
function list(): Buffer {
  if (entries === undefined) {
    const folder = dirname(createRequire(import.meta.url).resolve(PACKAGE));
    const file = readFileSync(join(folder, 'dict/dict-en.json'));
    entries = file.subarray(file.indexOf('[', file.indexOf('"suggestWords"')));
  }
  return entries;
}

const PAGE_BYTES = 512;
const LONGEST_LINE = 192;
const firstWords = new Map<number, string>();

function firstWordOf(page: number): string {
  let word = firstWords.get(page);
  if (word === undefined) {
    const text = list().toString('latin1', page * PAGE_BYTES, page * PAGE_BYTES + LONGEST_LINE);
    word = /\n *"(.*?)->/.exec(text)?.[1]?.toLowerCase() ?? '\uffff';
    firstWords.set(page, word);
  }
  return word;
}

/** What a word of lower-case ASCII letters may have been meant as. Empty unless it is a known misspelling. */
export function correctionsOf(word: string): string[] {
  const bytes = list();
  const next = firstIndex(Math.ceil(bytes.length / PAGE_BYTES), (page) => firstWordOf(page) > word);
  const from = Math.max(0, (next - 1) * PAGE_BYTES - LONGEST_LINE);
  const key = `"${word}->`;
  const found = bytes.toString('latin1', from, next * PAGE_BYTES + LONGEST_LINE).indexOf(key);
  if (found < 0) return [];
  const start = from + found + key.length;
  return bytes.toString('utf8', start, bytes.indexOf('"', start)).split(', ');
}

let corrections: Set<string> | undefined;

/** Whether the list corrects anything to this word, as it does to most everyday ones. Too slow for a scan. */
export function isSpelledWord(word: string): boolean {
  corrections ??= new Set(
    list()
      .toString('latin1')
      .match(/(?<=>|, )[a-z]+(?=[",])/g),
  );
  return corrections.has(word);
}
