import {
  AUXILIARIES,
  DETERMINERS,
  PREPOSITIONS,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
} from '../../language/lexicon.ts';
import { tokensOf } from '../../language/tokens.ts';
import { isCommandVerb, isPlainVerb } from '../../language/verbs.ts';
import { countWords } from '../../language/words.ts';
import { overlapsAny, type Range } from '../../text/range.ts';
import { quotedRanges } from '../lexical.ts';
import { numberOption } from '../options.ts';
import { inBlocks, inSentences, rangeOf } from '../walk.ts';

/** The outermost pairs of round brackets that open after a space, as a call's or a plural's do not. */
function asidesIn(prose: string, { start, end }: Range): Range[] {
  const text = prose.slice(start, end);
  const asides: Range[] = [];
  let depth = 0;
  let open = 0;
  for (let index = text.indexOf('('); index >= 0 && index < text.length; index++) {
    if (text[index] === '(' && depth++ === 0) open = index;
    if (text[index] !== ')' || depth === 0 || --depth > 0) continue;
    if (open === 0 || text[open - 1] === ' ') asides.push({ start: start + open, end: start + index + 1 });
  }
  return asides;
}

export const bracketedClause = inBlocks(({ prose }, rule) =>
  asidesIn(prose, { start: 0, end: prose.length }).filter((aside) => {
    const words = tokensOf(prose, aside).flatMap(({ kind, word }) => (kind === 'mark' ? [] : [word]));
    return words.length >= numberOption(rule, 'min_words', 2) && isClause(words);
  }),
);

function isClause(words: readonly string[]): boolean {
  const [first = '', second = ''] = words;
  if (SUBORDINATORS.has(first) || (isCommandVerb(first) && (words.length > 2 || isPlainVerb(first))))
    return true;
  if (words.some((word) => AUXILIARIES.has(word) || SUBJECT_PRONOUNS.has(word))) return true;
  // A short subject and then its verb: "this stops it", "the pump runs hot".
  const subjectEnd = words.findIndex((word) => PREPOSITIONS.has(word));
  const verbs = first === 'this' || first === 'that' ? [second] : [];
  if (DETERMINERS.has(first)) verbs.push(...words.slice(2, subjectEnd < 0 ? 5 : subjectEnd));
  return verbs.some((word) => /[^su]s$|ed$/.test(word));
}

/** An aside that the sentence goes on after, so that the reader must hold its start in mind. */
export const longAside = inBlocks(({ prose, sentences, words }, rule) => {
  if (!prose.includes(' (')) return [];
  const max = numberOption(rule, 'max', 15);
  if (words <= max) return [];
  return sentences.flatMap((sentence) =>
    asidesIn(prose, sentence).flatMap((aside) => {
      const value = countWords(prose.slice(aside.start, aside.end));
      const interrupts = aside.start > sentence.start && sentence.end - aside.end > 12;
      return interrupts && value > max ? [{ ...aside, values: { value } }] : [];
    }),
  );
});

export const manyAsides = inBlocks(({ prose, sentences }, rule) => {
  if (!prose.includes(' (')) return [];
  return sentences.flatMap((sentence) => {
    // One or two words in brackets are a label, such as an abbreviation or a unit.
    const asides = asidesIn(prose, sentence).filter(
      ({ start, end }) => countWords(prose.slice(start, end)) > 2,
    );
    const value = asides.length;
    return value > numberOption(rule, 'max', 2) ? [{ ...sentence, values: { value } }] : [];
  });
});

const DASH_PAIR = /—[^—]{1,400}—|(?<= )– [^–]{1,400} –(?= )/g;

export const pairedDashes = inSentences(({ start, end }, { prose }) => {
  const sentence = prose.slice(start, end);
  const pairs = Array.from(sentence.matchAll(DASH_PAIR), rangeOf);
  const quoted = pairs.length > 0 ? quotedRanges(sentence) : [];
  const isQuoted = (offset: number): boolean => overlapsAny(quoted, { start: offset, end: offset + 1 });
  return pairs
    .filter((pair) => !isQuoted(pair.start) && !isQuoted(pair.end - 1))
    .map((pair) => ({ start: start + pair.start, end: start + pair.end }));
});

export const unclosedBracket = inBlocks(({ prose }) => {
  // A block with no closing mark may go on after a code block.
  if (!prose.includes(' (') || !/[.!?]$/.test(prose)) return [];
  const open: number[] = [];
  for (let index = prose.indexOf('('); index >= 0 && index < prose.length; index++) {
    if (prose[index] === '(') open.push(index);
    else if (prose[index] === ')') open.pop();
  }
  return open
    .filter((start) => /^ \([\w"]/.test(prose.slice(start - 1, start + 2)))
    .map((start) => ({ start, end: start + 1 }));
});
