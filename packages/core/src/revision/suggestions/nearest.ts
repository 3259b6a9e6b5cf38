import { distance } from 'fastest-levenshtein';
import type { Range } from '../../text/range.ts';

const MOST_COMPARED_CHARACTERS = 400;
const MOST_WINDOWS = 200;

/** The run of words with the least edit distance, among the runs that share the most words with the quote. */
export function nearest(text: string, quote: string, scope: Range): Range | undefined {
  const wanted = quote.slice(0, MOST_COMPARED_CHARACTERS).toLowerCase();
  const wantedWords: string[] = wanted.match(/\S+/g) ?? [];
  const size = wantedWords.length;
  const words = [...text.slice(scope.start, scope.end).matchAll(/\S+/g)].map(({ 0: word, index }) => ({
    start: scope.start + index,
    end: scope.start + index + word.length,
    shared: wantedWords.includes(word.toLowerCase()),
  }));
  const windows = words.map((_, first) => ({
    first,
    shared: words.slice(first, first + size).filter((it) => it.shared).length,
  }));
  // A short quote may share no whole word with the text that was meant.
  const likely = size <= 3 ? windows : windows.sort((a, b) => b.shared - a.shared).slice(0, MOST_WINDOWS);
  let best: { range: Range; cost: number } | undefined;
  for (const { first } of likely) {
    for (const { end } of words.slice(first, first + size + 1).slice(-3)) {
      const start = words[first]?.start ?? 0;
      const cost = distance(
        wanted,
        text.slice(start, Math.min(end, start + 2 * MOST_COMPARED_CHARACTERS)).toLowerCase(),
      );
      if (!best || cost < best.cost) best = { range: { start, end }, cost };
    }
  }
  return best?.range;
}
