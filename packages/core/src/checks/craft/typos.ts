import { correctionsOf } from '../../language/misspellings.ts';
import { matchCase } from '../../text/case.ts';
import { letterRegex } from '../../text/letters.ts';
import { firstEndingAfter } from '../../text/range.ts';
import { type Hit, hitIn, type SplitBlock, type StructureCheck } from '../check.ts';
import { numberOption } from '../options.ts';

const WORD = /\b[A-Za-z][a-z]{3,29}\b/g;
/** Words that the list does not have, by their hash, which also bounds how many are kept. */
const soundWords = new Map<number, string>();

/** Nearly every word has been met before, and is then passed without being cut out of the text. */
function mayHoldTypo(prose: string): boolean {
  for (let end = 0, start = 0, hash = 0; end <= prose.length; end++) {
    const letter = end < prose.length ? prose.charCodeAt(end) | 32 : 0;
    if (letter >= 97 && letter <= 122) {
      hash = (hash * 31 + letter) & 0x3ffff;
      continue;
    }
    if (end - start > 3 && !isAt(prose, start, end, soundWords.get(hash))) {
      const word = prose.slice(start, end).toLowerCase();
      if (correctionsOf(word).length > 0) return true;
      // V8 copies a short slice of a string. A longer one keeps all of that string alive.
      soundWords.set(hash, word.length < 13 ? word : Buffer.from(word).toString());
    }
    start = end + 1;
    hash = 0;
  }
  return false;
}

function isAt(prose: string, start: number, end: number, lower = ''): boolean {
  if (lower.length !== end - start) return false;
  for (let index = 0; index < lower.length; index++)
    if ((prose.charCodeAt(start + index) | 32) !== lower.charCodeAt(index)) return false;
  return true;
}

/** Known misspellings. One that the text keeps using, or also writes as code, is a term of its own. */
export const typo: StructureCheck = (rule, { blocks, source }) => {
  const byWord = new Map<string, Hit[]>();
  for (const block of blocks) {
    if (!mayHoldTypo(block.prose) || isForeign(block.prose)) continue;
    for (const { 0: word, index: start } of block.prose.matchAll(WORD)) {
      if (!mayHoldTypo(word) || !standsAsWord(block, start, word)) continue;
      const corrections = correctionsOf(word.toLowerCase()).map((it) => matchCase(it, word));
      const range = { start, end: start + word.length };
      const hit = hitIn(block, range, {
        values: { corrections: corrections.slice(0, 3).join('" or "') },
        ...(corrections.length === 1 && { replacement: corrections[0] }),
      });
      // Markup inside a word, as in "(i)gnored", makes it something else.
      if (source.slice(hit.range.start, hit.range.end) !== word) continue;
      byWord.get(word)?.push(hit) ?? byWord.set(word, [hit]);
    }
  }
  if (byWord.size === 0) return [];
  const inCode = new Set(blocks.flatMap(codeWords));
  const isTerm = (word: string, uses: number): boolean =>
    inCode.has(word) || (word.length < SHORT_WORD && uses >= numberOption(rule, 'term_from', 3));
  return [...byWord].flatMap(([word, hits]) => (isTerm(word, hits.length) ? [] : hits));
};

/** A shorter word that is no English is often a name or an abbreviation. */
const SHORT_WORD = 7;

const JOINS_BEFORE = letterRegex(String.raw`[\p{L}\p{Cc}#@$/\\=:<)\]{&]$|\S[.']$`);
const JOINS_AFTER = letterRegex(String.raw`^[\p{L}\p{M}\p{Cc}/\\=(@>}]|^[.:]\w`);

function standsAsWord(block: SplitBlock, start: number, word: string): boolean {
  const { prose, sentences, role } = block;
  const end = start + word.length;
  const before = prose.slice(Math.max(0, start - 2), start);
  const after = prose.slice(end, end + 2);
  if (JOINS_BEFORE(before).test(before) || JOINS_AFTER(after).test(after)) return false;
  const isCapital = word < 'a';
  if (word.length < SHORT_WORD)
    return !isCapital && !/["'-]$/.test(before) && !/^(?:["-]|'(?!s))/.test(after);
  if (!isCapital) return true;
  return role === 'heading' || firstEndingAfter(sentences, start)?.start === start;
}

const OTHER_LANGUAGES =
  /(?<![\w'-])(?:und|nicht|ist|eine?|für|mit|les|des|une|est|pour|dans|avec|los|las|una|para|por|que|della|che|uma|não|het|een|van|och)(?![\w'-])/g;

/** Many an English misspelling is a sound word next door: "adresse", "exemple", "responsable". */
function isForeign(prose: string): boolean {
  return (
    (prose.match(OTHER_LANGUAGES)?.length ?? 0) > (prose.match(/\b(?:the|and|of|to|is)\b/g)?.length ?? 0)
  );
}

function codeWords({ spans, text }: SplitBlock): string[] {
  return spans.flatMap(
    ({ kind, start, end }) => (kind === 'code' && text.slice(start, end).match(WORD)) || [],
  );
}
