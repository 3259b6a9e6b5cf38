import { likelihood } from '../text/frequency.ts';
import type { Pattern } from './rule.ts';

const MOST_TO_SEARCH_FOR = 8;
const MOST_TO_JOIN = 40;

/**
 * Imported styles look for words such as "is" and "me". The prefilter files so short a literal under one letter,
 * and stopping at each "s" costs more than the regex. Such patterns run on every block, and as one where they can.
 */
export function withBusyOnesJoined(patterns: readonly Pattern[], wholeWords: boolean): Pattern[] {
  const isBusyPattern = ({ literals: [rarest] }: Pattern): boolean => !rarest || rarest.some(isBusy);
  // Once a short list costs a pass over each block, its other patterns can ride along.
  const joinsAll = patterns.length > 1 && patterns.length <= MOST_TO_JOIN && patterns.some(isBusyPattern);
  const kept: Pattern[] = [];
  const joined = new Map<string, Pattern>();
  for (const pattern of patterns) {
    const { source, flags, literals } = pattern;
    const twin = joined.get(flags);
    const canJoin = !/\\[1-9k]|\(\?<\w/.test(source);
    if (canJoin && (joinsAll || (isBusyPattern(pattern) && literals.length <= 1))) {
      joined.set(flags, {
        ...pattern,
        source: twin ? either(twin.source, source, wholeWords) : source,
        literals: [],
      });
    } else if (isBusyPattern(pattern)) {
      kept.push({
        ...pattern,
        literals: [[], ...literals.filter((set) => set.length <= MOST_TO_SEARCH_FOR)],
      });
    } else kept.push(pattern);
  }
  return [...joined.values(), ...kept];
}

function isBusy(literal: string): boolean {
  return literal.length < 4 && Array.from(literal).every((unit) => likelihood(unit) > 0.015);
}

/** Whole words share one pair of word boundaries, which compiles and runs much faster than a pair for each. */
function either(first: string, second: string, wholeWords: boolean): string {
  return wholeWords
    ? `${first.slice(0, -')\\b'.length)}|${second.slice('\\b(?:'.length)}`
    : `${first}|${second}`;
}
