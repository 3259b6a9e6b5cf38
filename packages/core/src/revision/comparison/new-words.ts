import { wordKeys } from '../../language/word-list.ts';
import type { Alignment } from '../facts/alignment.ts';
import type { Sentence } from '../facts/sentences.ts';

/** A word is old if the sentences that its own came from have it to spare. Case and punctuation do not count. */
export function countNewWords({ after }: Alignment): number {
  const stocks = new Map<Sentence, Map<string, number>>();
  const take = (source: Sentence, word: string): boolean => {
    const stock = stocks.get(source) ?? countsOf(wordsOf(source));
    stocks.set(source, stock);
    const left = stock.get(word) ?? 0;
    stock.set(word, left - 1);
    return left > 0;
  };
  const changed = after.filter(({ twin }) => !twin);
  // Each sentence has first call on its best counterpart, so that a neighbour cannot use up its words.
  const unmatched = changed.map((sentence) =>
    wordsOf(sentence).filter((word) => !sentence.counterparts.slice(0, 1).some((it) => take(it, word))),
  );
  return changed.reduce((sum, { counterparts, facing }, index) => {
    const sources =
      counterparts.length > 0 ? counterparts : facing.filter((it) => it.counterparts.length === 0);
    return sum + (unmatched[index] ?? []).filter((word) => !sources.some((it) => take(it, word))).length;
  }, 0);
}

function wordsOf({ role, text }: Sentence): string[] {
  return role === 'verbatim' ? [] : wordKeys(text);
}

function countsOf(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}
