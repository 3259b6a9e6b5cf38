import { type Block, type Span, textRangeOf } from '../document/document.ts';
import { straightenQuotes } from '../document/masks.ts';
import type { Finding } from '../findings/finding.ts';
import { hasSecondReading } from '../language/second-readings.ts';
import type { CheckedRule } from '../ruleset/rule.ts';
import { foldCase, matchCase } from '../text/case.ts';
import { contains, overlaps, type Range } from '../text/range.ts';
import { type Hit, surroundings } from './check.ts';

/** The hit with its rule's correction, if the rule has one for a word of it. */
export function corrected({ corrections }: CheckedRule, hit: Hit): Hit {
  if (!corrections || hit.replacement !== undefined) return hit;
  for (const { 0: word, index } of hit.match.matchAll(/[\w'’]+/g)) {
    const key = foldCase(word).replace('’', "'");
    if (!Object.hasOwn(corrections, key)) continue;
    const right = matchCase(corrections[key] as string, word);
    return { ...hit, replacement: hit.match.slice(0, index) + right + hit.match.slice(index + word.length) };
  }
  return hit;
}

/** A word alone in italics is named and not used, and two words with italics between them are no phrase. */
export function isSpecimen(rule: CheckedRule, { block, range: inSource }: Hit): boolean {
  const isAboutWords =
    rule.kind === 'substitution' || rule.autofix === 'replacement' || rule.fault === 'doubled';
  if (!block || !isAboutWords || rule.origin === 'user') return false;
  const range = textRangeOf(block, inSource);
  const isCut = (span: Span): boolean =>
    span.kind === 'emphasis' && overlaps(span, range) && !contains(span, range);
  return isItalic(block, range) || block.spans.some(isCut);
}

/** Which kind of `--fix` offers to mend a hit. */
export function fixOffer(rule: CheckedRule, hit: Hit): Finding['fix'] {
  const { block } = hit;
  if (rule.autofix && rule.autofix !== 'replacement') {
    // What a profile only suggests is a matter of taste, until the config asks for more.
    return rule.severity !== 'suggestion' || rule.tiers.normal === 'enforced' ? 'unsafe' : undefined;
  }
  const isVouchedFor = rule.kind === 'substitution' && rule.safe;
  if (hit.replacement === undefined || !block || !(isVouchedFor || rule.autofix)) return undefined;
  const range = textRangeOf(block, hit.range);
  const sentence = surroundings(block, range);
  const before = block.prose.slice(sentence.start, range.start);
  const after = block.prose.slice(range.end, sentence.end);
  if (
    isMentioned(block, range, before, after) ||
    isQuotedNearby(block, range, hit) ||
    isInName(before, after)
  )
    return undefined;
  if (!isVouchedFor || block.role === 'heading' || mayBeTitle(block, range, before)) return 'unsafe';
  const isDoubtful =
    rule.origin === 'shipped' && hasSecondReading(foldCase(hit.match), foldCase(before), foldCase(after));
  return isDoubtful ? 'unsafe' : 'safe';
}

const NAMES_WORDS =
  /\b(?:(?:word|term|phrase|verb|spelling|typo|misspelling)s?(?: (?:like|such as))?:?|(?:write|say|type|avoid|prefer|replace|use|spell|spelled|spelt|misspelled)(?: as)?|instead of|rather than|not) $/i;
const TALKS_OF_WORDS = /\b(?:words?|phrases?|typos?|misspel\w+|spell\w*|wording|jargon)\b/i;

/** Whether the text speaks of the words, as a style guide or a list of corrections does. */
function isMentioned(block: Block, range: Range, before: string, after: string): boolean {
  if (isItalic(block, range)) return true;
  if (!/\w/.test(before + after)) return block.role !== 'heading';
  if (/^ ?(?:→|-+>|=>|instead of\b)/.test(after) || /(?:→|-+>|=>) ?$/.test(before)) return true;
  if (/\b(?:word|term|phrase|verb|spelling) $/i.test(before)) return true;
  const endsThere = /^(?:[.,;:)]|$| (?:with|or|and|in|for|as|when)\b)/.test(after);
  return endsThere && (NAMES_WORDS.test(before) || TALKS_OF_WORDS.test(before + after));
}

/** A paragraph that also quotes the words, or their replacement, is about them. */
function isQuotedNearby({ text }: Block, { start, end }: Range, { match, replacement = '' }: Hit): boolean {
  const nearby = straightenQuotes(foldCase(text.slice(Math.max(0, start - 200), end + 200)));
  return [match, replacement].some((words) =>
    ['"', ',"', '."'].some((close) => nearby.includes(`"${foldCase(words)}${close}`)),
  );
}

function isItalic({ spans }: Block, range: Range): boolean {
  return spans.some(
    (it) => it.kind === 'emphasis' && contains(it, range) && it.end - it.start <= range.end - range.start + 1,
  );
}

/** A tag, a citation key, a flag, a path or a wiki link. */
function isInName(before: string, after: string): boolean {
  return (
    /(?:[#@$/\\=_]|(?:^| )--?|\S:)$|\[\[[^\]]*$|(?:^| )[#@]\S*$/.test(before) ||
    /^(?:[/\\=_(]|[.:]\w)/.test(after)
  );
}

/** The label of a button, the title of a linked page, or a name: others chose those words. */
function mayBeTitle(block: Block, range: Range, before: string): boolean {
  const isCapitalised = /\w/.test(before) && /[A-Z][a-z]/.test(block.prose.slice(range.start, range.end));
  const isInTitle = /^\S+ [A-Z][a-z]/.test(block.prose.slice(range.start, range.end + 3));
  const isStyled = block.spans.some((span) => span.start <= range.start && range.start < span.end);
  return (
    isCapitalised ||
    isStyled ||
    (isInTitle && /^[A-Z]/.test(block.prose.charAt(range.start))) ||
    /-$/.test(before)
  );
}
