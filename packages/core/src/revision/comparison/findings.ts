import type { Document } from '../../document/document.ts';
import type { ScanResult } from '../../engine/result.ts';
import type { Finding } from '../../findings/finding.ts';
import { wordKeys } from '../../language/word-list.ts';
import { byPosition } from '../../text/range.ts';

export interface Scanned {
  document: Document;
  result: ScanResult;
}

export interface Matched<T> {
  /** As they stood before. */
  fixed: T[];
  introduced: T[];
  /** As they stand after. */
  kept: T[];
}

/** A match of more words than this is a passage, which can be reworded and still have its fault. */
const LONGEST_PHRASE = 6;

/** By content and never by line: the same words in the same sentence, then anywhere, then a reworded passage. */
export function matchFindings(before: Scanned, after: Scanned): Matched<Finding> {
  const worded = ({ document, result }: Scanned) =>
    result.findings.map((finding) => ({
      finding,
      words: wordKeys(document.source.slice(finding.start, finding.end)),
    }));
  const { fixed, introduced, kept } = matchByKeys(worded(before), worded(after), [
    ({ finding }) => [finding.fingerprint],
    ({ finding, words }) => [`${finding.ruleId} ${words.join(' ')}`],
    ({ finding, words }) =>
      words.length > LONGEST_PHRASE
        ? words.slice(2).map((_, at) => `${finding.ruleId} ${words.slice(at, at + 3).join(' ')}`)
        : [],
  ]);
  const findings = (list: typeof kept): Finding[] => list.map(({ finding }) => finding).sort(byPosition);
  return { fixed: findings(fixed), introduced: findings(introduced), kept: findings(kept) };
}

/** Pairs items that share a key, one to one. Each way of making keys gets what the earlier ways left over. */
export function matchByKeys<T>(
  before: readonly T[],
  after: readonly T[],
  ways: readonly ((item: T) => string[])[],
): Matched<T> {
  const fixed = new Set(before);
  const introduced = new Set(after);
  for (const keysOf of ways) {
    const waiting = new Map<string, T[]>();
    for (const item of [...fixed].reverse()) {
      for (const key of keysOf(item)) waiting.get(key)?.push(item) ?? waiting.set(key, [item]);
    }
    for (const item of introduced) {
      const paired = keysOf(item).some((key) => {
        const queue = waiting.get(key) ?? [];
        while (queue.length > 0) if (fixed.delete(queue.pop() as T)) return true;
        return false;
      });
      if (paired) introduced.delete(item);
    }
  }
  return { fixed: [...fixed], introduced: [...introduced], kept: after.filter((it) => !introduced.has(it)) };
}
