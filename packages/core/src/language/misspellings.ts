import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { firstIndex } from '../text/range.ts';

/** Its licence is CC-BY-SA-4.0, so it is installed beside prosevet and never bundled. */
const PACKAGE = '@cspell/dict-en-common-misspellings';

let entries: string | undefined;

/**
 * Sorted lines of the form `"wrong->right, other",`. To parse all 89,000 would take longer than the scan
 * of a README, so they are searched as they lie. The version is pinned, and a test holds the layout.
 */
function list(): string {
  if (entries === undefined) {
    const folder = dirname(createRequire(import.meta.url).resolve(PACKAGE));
    const file = readFileSync(join(folder, 'dict/dict-en.json'), 'latin1');
    entries = file.slice(file.indexOf('\n', file.indexOf('"suggestWords"')), file.lastIndexOf('"'));
  }
  return entries;
}

/** What a word of lower-case ASCII letters may have been meant as. Empty unless it is a known misspelling. */
export function correctionsOf(word: string): string[] {
  const text = list();
  const entryAt = (offset: number): number => text.indexOf('"', text.lastIndexOf('\n', offset)) + 1;
  const key = `${word}->`;
  const keyAt = (start: number): string => text.slice(start, start + key.length);
  const start = entryAt(firstIndex(text.length, (offset) => keyAt(entryAt(offset)).toLowerCase() >= key));
  if (keyAt(start) !== key) return [];
  const bytes = text.slice(start + key.length, text.indexOf('"', start));
  return Buffer.from(bytes, 'latin1').toString().split(', ');
}

let corrections: Set<string> | undefined;

/** Whether the list corrects anything to this word, as it does to most everyday ones. Too slow for a scan. */
export function isSpelledWord(word: string): boolean {
  corrections ??= new Set(list().match(/(?<=>|, )[a-z]+(?=[",])/g));
  return corrections.has(word);
}
