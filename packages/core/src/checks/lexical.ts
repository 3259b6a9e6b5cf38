import { MASK } from '../document/document.ts';
import { toWholeWords } from '../language/phrases.ts';
import type { LexicalRule, Pattern } from '../ruleset/rule.ts';
import { firstEndingAfter, type Range } from '../text/range.ts';
import { type Hit, hitIn, type SplitBlock, surroundings } from './check.ts';
import type { Lead } from './prefilter.ts';
import { asTyped, holdsAny, regexFor } from './regexes.ts';
import { adviceOn, isInName, type Match, opensSentence } from './replacement.ts';

/** The hits of a tokens, substitution or pattern rule, from the places that the prefilter left. */
export function checkLexical(rule: LexicalRule, leads: readonly Lead[]): Hit[] {
  const hits: Hit[] = [];
  for (const { block, phrases, patterns } of leads) {
    const matches: Match[] = phrases.filter(
      (range) =>
        rule.origin === 'user' || !(isInName(block.prose, range) || splitsCompound(block.prose, range)),
    );
    for (const pattern of patterns) addMatches(matches, pattern, block, rule);
    if (matches.length === 0) continue;
    const quoted = rule.skipQuoted ? quotedRanges(block.prose) : [];
    let covered = 0;
    // Of matches that overlap, the first wins, and then the longest.
    for (const range of matches.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (range.start < covered || !meetsConditions(rule, block, range, quoted)) continue;
      covered = range.end;
      const advice = adviceOn(rule, block, range);
      if (advice) hits.push(hitIn(block, range, advice));
    }
  }
  return hits;
}

/** The words of "one-by-one in the same pass" are no phrase from the second "one" on. */
function splitsCompound(prose: string, { start, end }: Range): boolean {
  const isJoined =
    /\w-$/.test(prose.slice(Math.max(0, start - 2), start)) || /^-\w/.test(prose.slice(end, end + 2));
  return isJoined && prose.slice(start, end).includes(' ');
}

/** The text between double quotes, marks included. */
export function quotedRanges(prose: string): Range[] {
  return Array.from(prose.matchAll(/(?<![\w"])"[^"]{1,400}"/g), ({ 0: quote, index }) => ({
    start: index,
    end: index + quote.length,
  }));
}

function addMatches(
  matches: Match[],
  pattern: Pattern,
  block: SplitBlock,
  { at, origin }: LexicalRule,
): void {
  const typed = pattern.curly ? asTyped(block) : undefined;
  const subject = typed?.text ?? block.prose;
  const regex = regexFor(pattern, typed?.hasOtherLetters ?? false);
  for (let match = regex.exec(subject); match; match = regex.exec(subject)) {
    if (match[0] === '' || (at === 'sentence-start' && !opensSentence(block, match.index))) {
      regex.lastIndex = match.index + ((subject.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1);
      continue;
    }
    const [start, end] = match.indices?.groups?.mark ?? [match.index, regex.lastIndex];
    // A shipped pattern may stop once it is sure, and a message should not quote half a word.
    if (end > start)
      matches.push(
        origin === 'shipped' ? toWholeWords(subject, { start, end }) : { start, end, pattern, groups: match },
      );
  }
}

function meetsConditions(rule: LexicalRule, block: SplitBlock, range: Range, quoted: Range[]): boolean {
  if (rule.kind !== 'pattern' && rule.at === 'sentence-start' && !opensSentence(block, range.start))
    return false;
  const quote = firstEndingAfter(quoted, range.start);
  if (quote && quote.start < range.start && range.end <= quote.end) return false;
  if (block.prose.slice(range.start, range.end).replaceAll(MASK, '') === '') return false;
  if (!rule.unless) return true;
  const { start, end } = surroundings(block, range);
  return !holdsAny([rule.unless], block.prose.slice(start, end));
}
