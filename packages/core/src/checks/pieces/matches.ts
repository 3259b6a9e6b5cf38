import type { Pattern } from '../../ruleset/rule.ts';
import type { Range } from '../../text/range.ts';
import type { Hit, Subject } from '../check.ts';
import { regexFor } from '../regexes.ts';

export interface Found extends Range {
  text: string;
  /** The match, and then its groups. */
  groups: (string | undefined)[];
}

export function matchesOf(pattern: Pattern, { text: subject, hasOtherLetters }: Subject): Found[] {
  const regex = regexFor(pattern, hasOtherLetters);
  const matches: Found[] = [];
  // A loop, because `matchAll` copies its regex at each call.
  for (let match = regex.exec(subject); match; match = regex.exec(subject)) {
    const { 0: text, index: start } = match;
    if (text === '') regex.lastIndex += (subject.codePointAt(start) ?? 0) > 0xffff ? 2 : 1;
    else matches.push({ start, end: start + text.length, text, groups: match });
  }
  return matches;
}

/** What is true of a whole document is reported on its first line. */
export function hitOnDocument(source: string, values: Hit['values']): Hit {
  const end = Math.max(source.search(/[\r\n]|$/), Math.min(1, source.length));
  return { range: { start: 0, end }, match: '', context: '', values };
}
