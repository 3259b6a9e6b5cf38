import {
  ARTICLES,
  AUXILIARIES,
  isAdverb,
  isFunctionWord,
  looksLikeAdjective,
  PREPOSITIONS,
} from '../../language/lexicon.ts';
import { type Token, wordAt } from '../../language/tokens.ts';
import { isIngForm, isParticiple, isPlainVerb } from '../../language/verbs.ts';
import { wordSet } from '../../language/word-set.ts';
import { numberOption } from '../options.ts';
import { across, inTokens } from '../walk.ts';

type Run = [first: number, last: number];

/** The runs of more than `max` words that hold no function word, name, number or mark. */
function contentRuns(tokens: readonly Token[], max: number): Run[] {
  const runs: Run[] = [];
  let first = 0;
  for (let index = 0; index <= tokens.length; index++) {
    const token = tokens[index];
    if (token?.kind === 'word' && !isFunctionWord(token.word)) continue;
    if (index - first > max) runs.push([first, index - 1]);
    first = index + 1;
  }
  return runs;
}

export const contentWordRun = inTokens((tokens, rule) =>
  contentRuns(tokens, numberOption(rule, 'max', 3)).map(([first, last]) => across(tokens, first, last)),
);

const ADJECTIVES =
  wordSet(`common correct current custom default different entire extra following full good high
  large last long low main new next old real recent short simple single small standard third three two whole`);

/** The runs that are one noun phrase, as far as the form of each word and the words around it can show. */
export const nounStack = inTokens((tokens, rule, { prose }) => {
  const max = numberOption(rule, 'max', 3);
  return contentRuns(tokens, max).flatMap(([first, last]) => {
    const before = wordAt(tokens, first - 1);
    if (!ARTICLES.has(before) && !(PREPOSITIONS.has(before) && before !== 'to')) return [];
    let end = first;
    while (end < last && !/[^su]s$/.test(wordAt(tokens, end))) end++;
    // A last word in "s" may be the verb of the sentence, unless a verb or a full stop follows it.
    const after = wordAt(tokens, end + 1);
    if (/[^su]s$/.test(wordAt(tokens, end)) && after !== '.' && !AUXILIARIES.has(after)) end--;
    else if (isParticiple(wordAt(tokens, end))) end--;
    const stack = tokens.slice(first, end + 1);
    const isStack = stack.length > max && stack.every((token) => mayBeNoun(token, prose));
    return isStack ? [{ ...across(tokens, first, end), values: { value: stack.length } }] : [];
  });
});

function mayBeNoun({ word, start }: Token, prose: string): boolean {
  // Capitals make a proper name, which counts as one term.
  if (prose[start] !== word[0] || /[-']/.test(word) || ADJECTIVES.has(word) || looksLikeAdjective(word))
    return false;
  return !(isAdverb(word) || isParticiple(word) || isIngForm(word) || isPlainVerb(word));
}
