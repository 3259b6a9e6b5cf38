import { likelihood } from '../text/frequency.ts';
import type { Pattern } from './rule.ts';

const MOST_TO_SEARCH_FOR = 8;

/**
 * Imported styles look for words such as "is" and "me". The prefilter files so short a literal under one letter,
 * and stopping at each "s" costs more than the regex. Such patterns run on every block, and as one where they can.
 */
export function withBusyOnesJoined(patterns: readonly Pattern[]): Pattern[] {
  const kept: Pattern[] = [];
  const joined = new Map<string, Pattern>();
  for (const pattern of patterns) {
    const { source, flags, literals } = pattern;
    const twin = joined.get(flags);
    if (literals[0] && !literals[0].some(isBusy)) kept.push(pattern);
    else if (literals.length > 1 || /\\[1-9k]|\(\?<\w/.test(source))
      kept.push({
        ...pattern,
        literals: [[], ...literals.filter((set) => set.length <= MOST_TO_SEARCH_FOR)],
      });
    else joined.set(flags, { ...pattern, source: twin ? `${twin.source}|${source}` : source, literals: [] });
  }
  return [...joined.values(), ...kept];
}

function isBusy(literal: string): boolean {
  return literal.length < 4 && Array.from(literal).every((unit) => likelihood(unit) > 0.015);
}
