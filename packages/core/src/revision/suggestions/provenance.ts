import { isFunctionWord } from '../../language/lexicon.ts';
import { type Word, wordKeys, wordsOf } from '../../language/word-list.ts';
import { applyEdits } from '../../text/edits.ts';
import { corrects, joins } from './corrections.ts';
import type { Provenance, Suggestion } from './suggestion.ts';

function shareNeighbour(one: readonly Word[], inOne: Word, other: readonly Word[], inOther: Word): boolean {
  return [-1, 1].some((step) => {
    const neighbour = one[inOne.index + step];
    return neighbour !== undefined && neighbour.key === other[inOther.index + step]?.key;
  });
}

interface Trace {
  aiWritten: Word[];
  corrected: Provenance['corrected'];
  removed: Word[];
}

let lastNearby = { text: '', words: new Set<string>() };

/** The changes to one long table or list all have the same text near them, so it is read once. */
function authorsWords(text: string): Set<string> {
  if (lastNearby.text !== text) lastNearby = { text, words: new Set(wordKeys(text)) };
  return lastNearby.words;
}

/** Each word of the quote accounts for one word of the replacement at most. */
function trace(old: readonly Word[], fresh: readonly Word[], nearby: string): Trace {
  const removed = new Set(old);
  const added = new Set(fresh);
  const corrected: Trace['corrected'] = [];
  const settle = (from: Word[], to: Word[]): void => {
    for (const word of from) removed.delete(word);
    for (const word of to) added.delete(word);
    const [before = '', after = ''] = [from, to].map((words) => words.map(({ text }) => text).join(' '));
    if (from[0]?.key !== to[0]?.key) corrected.push({ from: before, to: after });
  };
  const pairOff = (matches: (from: Word, to: Word) => boolean): void => {
    for (const to of added) {
      const from = [...removed].find((it) => matches(it, to));
      if (from) settle([from], [to]);
    }
  };
  const joinedPair = (pool: Set<Word>, all: readonly Word[], whole: Word): Word[] | undefined => {
    const first = [...pool].find(({ key, index }) => {
      const next = all[index + 1];
      return next && pool.has(next) && joins(key, next.key, whole.key);
    });
    return first && all.slice(first.index, first.index + 2);
  };

  // When the replacement has a word twice, the one that keeps a neighbour is the one that was reused.
  pairOff((from, to) => from.key === to.key && shareNeighbour(old, from, fresh, to));
  pairOff((from, to) => from.key === to.key);
  for (const to of added) {
    const pair = joinedPair(removed, old, to);
    if (pair) settle(pair, [to]);
  }
  for (const from of removed) {
    const pair = joinedPair(added, fresh, from);
    if (pair) settle([from], pair);
  }
  pairOff((from, to) => corrects(from.key, to.key));
  const authors = authorsWords(nearby);
  pairOff((_, { key }) => authors.has(key) && !isFunctionWord(key));
  return { aiWritten: [...added], corrected, removed: [...removed] };
}

type Attribution = Pick<Suggestion, 'provenance' | 'ai_words' | 'marked_ai_text'>;

export const QUERY: Attribution = {
  provenance: { kind: 'query', ai_written: [], corrected: [], removed: [] },
  ai_words: 0,
  marked_ai_text: null,
};

/** Says who wrote each word of a replacement. `nearby` is the author's text within one paragraph of the quote. */
export function attribute(quote: string, replacement: string, nearby: string): Attribution {
  const [old, fresh] = [wordsOf(quote), wordsOf(replacement)];
  const { aiWritten, corrected, removed } = trace(old, fresh, nearby);
  const kinds: [Provenance['kind'], boolean][] = [
    ['new-words', aiWritten.length > 0],
    ['correction', corrected.length > 0],
    ['cut', removed.length > 0],
    ['reorder', old.some(({ key }, index) => key !== fresh[index]?.key)],
  ];
  return {
    provenance: {
      kind: kinds.find(([, applies]) => applies)?.[0] ?? 'punctuation',
      ai_written: aiWritten.map(({ text }) => text),
      corrected,
      removed: removed.map(({ text }) => text),
    },
    ai_words: aiWritten.length,
    marked_ai_text: marked(replacement, aiWritten),
  };
}

/** Words that only a space divides share one pair of marks. Marks in the text itself become square brackets. */
function marked(replacement: string, words: readonly Word[]): string {
  const plain = replacement.replaceAll('⟦', '[').replaceAll('⟧', ']');
  const edits = words.map((word) => ({ ...word, text: `⟦${word.text}⟧` }));
  return applyEdits(plain, edits).replaceAll('⟧ ⟦', ' ');
}

/**
 * The new words in an author's text that come from what the editor offered. A function word counts only
 * as part of a copied phrase, since "the" in an option gives nobody the word "the".
 */
export function copiedWords(
  quote: string,
  authorText: string,
  offers: readonly string[],
  nearby: string,
): string[] {
  const own = wordsOf(authorText);
  const offered = offers.map(wordsOf);
  const isCopied = (word: Word): boolean =>
    offered.some((offer) =>
      offer.some(
        (it) =>
          it.key === word.key &&
          (!isFunctionWord(it.key) || offer.length === 1 || shareNeighbour(offer, it, own, word)),
      ),
    );
  return trace(wordsOf(quote), own, nearby)
    .aiWritten.filter(isCopied)
    .map(({ text }) => text);
}
