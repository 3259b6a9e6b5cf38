import { MASK } from '../../document/document.ts';
import { findPhrases } from '../../language/phrases.ts';
import { wordSet } from '../../language/word-set.ts';
import { foldCase } from '../../text/case.ts';
import { type Hit, hitIn, type StructureCheck } from '../check.ts';
import { numberOption } from '../options.ts';
import { inBlocks, rangeOf } from '../walk.ts';

const DOUBLED = / ([a-z]{2,20}) \1(?=[ ,;:!?]|\.(?!\w)|$)/g;
/** Good English or a known name when said twice. */
const MAY_DOUBLE = wordSet(`that had long very really many far much blah bla bye yes etc foo bar baz ha knock
  well out off can her you one two zero win chop do go is it no on so to up`);
/** "Log in in the morning" and "a case for for loops" are right. */
const RIGHT_IN_CONTEXT = /\b(?:log|sign|check|built|plug|pass|fill|opt)\w* in in\b|\bfor for loop/i;

export const repeatedWord = inBlocks(({ prose }) => {
  if (prose.search(DOUBLED) < 0 || RIGHT_IN_CONTEXT.test(prose)) return [];
  return Array.from(prose.matchAll(DOUBLED))
    .filter(([, word = '']) => !MAY_DOUBLE.has(word))
    .map(rangeOf)
    .map(({ start, end }) => ({ start: start + 1, end }));
});

/** A sentence that its own block has already said, letter for letter. */
export const repeatedSentence = inBlocks(({ text, sentences }, rule) => {
  if (sentences.length < 2) return [];
  const shortest = numberOption(rule, 'min_words', 5);
  const seen = new Set<string>();
  return sentences.filter(
    ({ start, end, words }) => words >= shortest && seen.size === seen.add(text.slice(start, end)).size,
  );
});

/** Each option is a list of the ways to write one term. The way that a document uses first is the right one. */
export const consistentTerms: StructureCheck = (rule, document) => {
  const blocks = document.blocks.filter(({ role }) => rule.scope.includes(role));
  const whole = foldCase(blocks.map(({ prose }) => prose).join(MASK));
  return Object.values(rule.options).flatMap((variants) => {
    const present = Array.isArray(variants) ? variants.map(foldCase).filter((it) => whole.includes(it)) : [];
    if (present.length < 2) return [];
    const hits: Hit[] = [];
    let first: string | undefined;
    for (const block of blocks) {
      for (const range of findPhrases(block.prose, present).sort((a, b) => a.start - b.start)) {
        const variant = foldCase(block.prose.slice(range.start, range.end));
        first ??= variant;
        if (variant !== first) hits.push(hitIn(block, range, { values: { first } }));
      }
    }
    return hits;
  });
};
