import { correctionsOf } from '../../language/misspellings.ts';
import { matchCase } from '../../text/case.ts';
import { firstEndingAfter } from '../../text/range.ts';
import { type Hit, hitIn, type SplitBlock, type StructureCheck } from '../check.ts';
import { numberOption } from '../options.ts';

const WORD = /\b[A-Za-z][a-z]{3,29}\b/g;
const MOST_REMEMBERED = 50_000;
const remembered = new Map<string, string[]>();

function lookUp(word: string): string[] {
  let corrections = remembered.get(word);
  if (!corrections) {
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    corrections = correctionsOf(word.toLowerCase());
    // V8 copies a short slice of a string. A longer one keeps all of that string alive.
    remembered.set(word.length < 13 ? word : Buffer.from(word).toString(), corrections);
  }
  return corrections;
}

function isListed(word: string): boolean {
  return lookUp(word).length > 0;
}

/** Known misspellings. One that the text keeps using, or also writes as code, is a term of its own. */
export const typo: StructureCheck = (rule, { blocks, source }) => {
  const byWord = new Map<string, Hit[]>();
  for (const block of blocks) {
    const suspects = block.prose.match(WORD)?.some(isListed);
    if (!suspects || isForeign(block.prose)) continue;
    for (const { 0: word, index: start } of block.prose.matchAll(WORD)) {
      if (!isListed(word) || !standsAsWord(block, start, word)) continue;
      const corrections = lookUp(word).map((it) => matchCase(it, word));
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

function standsAsWord(block: SplitBlock, start: number, word: string): boolean {
  const { prose, sentences, role } = block;
  const end = start + word.length;
  const before = prose.slice(Math.max(0, start - 2), start);
  const after = prose.slice(end, end + 2);
  if (/[\p{L}\p{Cc}#@$/\\=:<)\]{&]$|\S[.']$/u.test(before)) return false;
  if (/^[\p{L}\p{M}\p{Cc}/\\=(@>}]|^[.:]\w/u.test(after)) return false;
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
