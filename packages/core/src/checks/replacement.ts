import { MASK } from '../document/document.ts';
import { isWholeWords } from '../language/phrases.ts';
import type { LexicalRule, Pattern, PatternRule, SubstitutionRule } from '../ruleset/rule.ts';
import { foldCase, matchCase } from '../text/case.ts';
import { firstEndingAfter, type Range } from '../text/range.ts';
import type { Hit, SplitBlock } from './check.ts';
import { holdsAny, regexOn } from './regexes.ts';

/** What a rule proposes for a match. Undefined where the words are right as they stand. */
type Advice = Pick<Hit, 'replacement' | 'values'> | undefined;

export interface Match extends Range {
  pattern?: Pattern;
  groups?: RegExpExecArray;
}

// Such as "pilot(s)" or "[Pp]ython", which a person must turn into words.
const ONLY_A_HINT = /[()[\]\\|?*]/;

export function adviceOn(rule: LexicalRule, block: SplitBlock, match: Match): Advice {
  if (rule.kind === 'tokens') return {};
  return rule.kind === 'pattern' ? adviceOfPattern(rule, block, match) : adviceOfSwap(rule, block, match);
}

function adviceOfSwap(rule: SubstitutionRule, block: SplitBlock, range: Range): Advice {
  const match = block.prose.slice(range.start, range.end);
  const swap = rule.swap[foldCase(match)];
  if (swap === undefined) return {};
  if (foldCase(swap) !== foldCase(match)) return { replacement: matchCase(swap, match) };
  const isRight = match === swap || (match === asOpening(swap) && opensSentence(block, range.start));
  if (isRight || isInName(block.prose, range)) return undefined;
  return { replacement: opensSentence(block, range.start) ? asOpening(swap) : swap };
}

function adviceOfPattern(rule: PatternRule, block: SplitBlock, found: Match): Advice {
  const { pattern, groups } = found;
  const match = block.text.slice(found.start, found.end);
  if (holdsAny(rule.except, match.trim())) return undefined;
  if (rule.edit) {
    return offer(block, found, match.replace(regexOn(rule.edit.find, match), rule.edit.with));
  }
  if (!pattern?.swaps) return {};
  const words = match.trim();
  const keepsCapital = rule.keepCapital && /^\p{Lu}/u.test(words);
  const choices = pattern.swaps
    .map((swap) => swap.replace(/\$(\d)/g, (written, group: string) => groupOf(groups, written, +group)))
    .map((swap) => (keepsCapital ? capitalized(swap) : swap));
  if (choices.includes(match) || choices.includes(words)) return undefined;
  const [only = ''] = choices;
  if (choices.length > 1 || ONLY_A_HINT.test(only)) return { values: { replacement: choices.join(' or ') } };
  const opens = /^\p{Lu}/u.test(words) && opensSentence(block, found.start);
  // A key may take in the space beside its words, which the sentence still needs.
  const spaced = only === only.trim() && words !== '' ? match : words;
  const replacement = spaced.replace(words, () => (opens ? asOpening(only) : only));
  return { ...offer(block, found, replacement), values: { replacement: only } };
}

function offer({ prose, text }: SplitBlock, range: Range, replacement: string): Advice {
  const { start, end } = range;
  const cutsIntoWord = replacement === '' && !isWholeWords(prose, start, end);
  const touchesCode = prose.slice(start, end).includes(MASK) || isInName(prose, range);
  if (cutsIntoWord || touchesCode || replacement === text.slice(start, end)) return {};
  return { replacement };
}

function groupOf(groups: RegExpExecArray | undefined, written: string, number: number): string {
  return groups && number < groups.length ? (groups[number] ?? '') : written;
}

export function capitalized(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A name such as "iOS" keeps its small letter at the start of a sentence. */
function asOpening(words: string): string {
  return /^\S*\p{Lu}/u.test(words) ? words : capitalized(words);
}

export function opensSentence(block: SplitBlock, offset: number): boolean {
  return firstEndingAfter(block.sentences, offset)?.start === offset;
}

/** Whether a word is part of a path or dotted name that was written without backticks. */
export function isInName(prose: string, { start, end }: Range): boolean {
  return (
    /\w[./\\]$/.test(prose.slice(Math.max(0, start - 2), start)) ||
    /^[./\\]\w/.test(prose.slice(end, end + 2))
  );
}
