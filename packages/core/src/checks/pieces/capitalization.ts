import { MASK } from '../../document/document.ts';
import { wordSet } from '../../language/word-set.ts';
import type { PieceRule } from '../../ruleset/rule.ts';
import { letterRegex } from '../../text/letters.ts';
import { type Hit, hitIn, type SplitBlock } from '../check.ts';
import { asTyped, holdsAny, regexOn, subjectOf } from '../regexes.ts';
import { capitalized } from '../replacement.ts';
import { type Found, matchesOf } from './matches.ts';

type CaseRule = PieceRule<'capitalization'>;

/** A word as it stands, and as the style would have it. */
interface Word extends Found {
  expected: string;
}

const WORD = letterRegex(`[\\p{N}\\p{L}${MASK}]\\S*`, 'g');
const WORD_PART = letterRegex('[\\p{N}\\p{L}][^\\s/-]*', 'g');

const SHORT_WORDS = wordSet('a an and as at but by en for if in nor of on or per the to v v. via vs vs.');
const LONG_PREPOSITIONS = wordSet(`about above across after against along among around before between beyond
  concerning despite down during following from including into near over since through throughout towards
  under until upon with within without`);

export function checkCapitalization(rule: CaseRule, pieces: readonly SplitBlock[]): Hit[] {
  return pieces.flatMap((piece) => {
    const expected = expectedFor(rule, asTyped(piece).text);
    if (expected === undefined) return [];
    const shown = expected.replaceAll(MASK, (_, offset: number) => piece.text.charAt(offset));
    const range = { start: 0, end: piece.text.length };
    return hitIn(piece, range, { values: { expected: shown } });
  });
}

/** Undefined for a text whose case is right. */
function expectedFor(rule: CaseRule, text: string): string | undefined {
  if (rule.pattern) return holdsAny([rule.pattern, ...rule.except], text) ? undefined : rule.pattern.source;
  if (rule.case === 'lower' || rule.case === 'upper') {
    const expected = rule.case === 'lower' ? text.toLowerCase() : text.toUpperCase();
    return expected === text || holdsAny(rule.except, text) ? undefined : expected;
  }
  const prefix = rule.prefix ? (regexOn(rule.prefix, text).exec(text)?.[0] ?? '') : '';
  const skipped = text.startsWith(prefix) ? prefix.length : 0;
  const found = wordsIn(rule, text);
  const words = found.map((word, index): Word => {
    const isKept = word.end <= skipped || holdsAny(rule.except, word.text);
    const before = found[index - 1];
    const opens = !before || before.end <= skipped;
    if (isKept) return { ...word, expected: word.text };
    if (rule.case !== 'sentence') return { ...word, expected: inTitleCase(rule, word, text, opens) };
    return { ...word, expected: inSentenceCase(rule, word.text, opens ? undefined : before.text, index) };
  });
  const right = words.filter((word) => word.expected === word.text).length;
  const opensWrong = rule.case === 'sentence' && words[0]?.expected !== words[0]?.text && !isTitled(words[0]);
  if (!opensWrong && right >= rule.threshold * words.length - 1e-9) return undefined;
  const mended = words.map(
    (word, index) => text.slice(words[index - 1]?.end ?? 0, word.start) + word.expected,
  );
  return mended.join('') + text.slice(words.at(-1)?.end);
}

/** An exception of several words counts as one. */
function wordsIn({ except }: CaseRule, text: string): Found[] {
  const names = new Map(
    except.flatMap((it) => matchesOf(it, subjectOf(text))).map((name) => [name.start, name.end]),
  );
  const regex = WORD(text);
  const words: Found[] = [];
  regex.lastIndex = 0;
  for (let word = regex.exec(text); word; word = regex.exec(text)) {
    const start = word.index;
    regex.lastIndex = names.get(start) ?? regex.lastIndex;
    words.push({ start, end: regex.lastIndex, text: text.slice(start, regex.lastIndex), groups: [] });
  }
  return words;
}

function inSentenceCase(rule: CaseRule, word: string, before: string | undefined, index: number): string {
  const bare = word.replace(/[,.:;!?)]+$/, '').toLowerCase();
  if (Object.hasOwn(rule.names, bare)) return rule.names[bare] + word.slice(bare.length);
  if (holdsAny(rule.exceptInside, word)) return word;
  const opens =
    before === undefined ||
    rule.indicators.some((mark) => before.endsWith(mark)) ||
    (index === 1 && /\d\./.test(before));
  return opens ? capitalized(word.toLowerCase()) : word.toLowerCase();
}

/** Such as "Read-Only", which has its capital, and is judged with the other words. */
function isTitled(word: Word | undefined): boolean {
  return word?.text === word?.text.toLowerCase().replace(/(?<![\p{L}\p{N}_])\p{L}/gu, capitalized);
}

function inTitleCase(rule: CaseRule, word: Found, text: string, opens: boolean): string {
  if (word.text === word.text.toUpperCase()) return word.text;
  return word.text.replace(WORD_PART(word.text), (part, offset: number) => {
    const start = word.start + offset;
    const lower = part.toLowerCase();
    const isMinor = SHORT_WORDS.has(lower) || (rule.case === 'chicago-title' && LONG_PREPOSITIONS.has(lower));
    const isInner = !(opens && offset === 0) && start + part.length < text.length;
    const followsBreak = !/^[^:-]?[ /-]$/.test(text.slice(Math.max(0, start - 2), start));
    const leadsCompound = text[start + part.length] === '-' && text[start - 1] !== '-';
    // The AP style has a capital in the "to" of an infinitive, which only a tagger could tell.
    if (lower === 'to' && rule.case === 'title' && isInner) return part;
    return isMinor && isInner && !followsBreak && !leadsCompound ? lower : capitalized(part);
  });
}
