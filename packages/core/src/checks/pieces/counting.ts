import { MASK } from '../../document/document.ts';
import type { PieceRule } from '../../ruleset/rule.ts';
import { foldCase } from '../../text/case.ts';
import { firstEndingAfter } from '../../text/range.ts';
import { type Hit, hitIn, type SplitBlock } from '../check.ts';
import { asTyped, holdsAny } from '../regexes.ts';
import { type Found, hitOnDocument, matchesOf } from './matches.ts';

/** A hit on the first match of each piece that has too many or too few. */
export function checkOccurrence(
  rule: PieceRule<'occurrence'>,
  pieces: readonly SplitBlock[],
  source: string,
): Hit[] {
  const { min = 0, max = Number.POSITIVE_INFINITY } = rule;
  const isWhole = rule.selection?.unit === 'document' || rule.selection?.unit === 'source';
  return pieces.flatMap((piece) => {
    if (min === 0 && piece.text.length <= max) return [];
    const matches = matchesOf(rule.pattern, asTyped(piece));
    if (matches.length >= min && matches.length <= max) return [];
    const values = { value: matches.length, min, max };
    const first = matches.find(({ text }) => !text.startsWith(MASK)) ?? matches[0];
    if (!first && isWhole) return hitOnDocument(source, values);
    return hitIn(piece, first ?? { start: 0, end: piece.text.length }, { values });
  });
}

/** A hit where a match follows its own twin, within one sentence. */
export function checkRepetition(rule: PieceRule<'repetition'>, pieces: readonly SplitBlock[]): Hit[] {
  const wordOf = ({ text }: Found): string =>
    (rule.pattern.flags.includes('i') ? foldCase(text) : text).trim();
  const hits: Hit[] = [];
  for (const piece of pieces) {
    const subject = asTyped(piece);
    let previous: Found | undefined;
    let previousWord = '';
    let repeats = 0;
    for (const found of matchesOf(rule.pattern, subject)) {
      const word = wordOf(found);
      const twin = previous && previousWord === word ? previous : undefined;
      previous = found;
      previousWord = word;
      if (!twin || !(rule.lettersOnly ? /^\p{L}+$/u : /\S/).test(word)) continue;
      const range = { start: twin.start, end: found.end };
      const both = subject.text.slice(range.start, range.end);
      const spansSentences = (firstEndingAfter(piece.sentences, twin.start)?.end ?? found.end) <= found.start;
      if (found.text.includes(MASK) || ++repeats <= rule.max) continue;
      if (spansSentences || holdsAny(rule.except, both)) continue;
      repeats = 0;
      const isAdjacent = subject.text.slice(twin.end, found.start).trim() === '';
      const mend = isAdjacent && { replacement: twin.text };
      hits.push(hitIn(piece, range, { values: { word: found.text.trim() }, ...mend }));
    }
  }
  return hits;
}

/** Once both spellings of a pair have been used, a hit in each piece that has either. */
export function checkConsistency(rule: PieceRule<'consistency'>, pieces: readonly SplitBlock[]): Hit[] {
  return rule.either.flatMap((pair) => {
    const used = new Set<number>();
    return pieces.flatMap((piece) => {
      const matches = pair
        .flatMap((pattern, side) => matchesOf(pattern, asTyped(piece)).map((it) => ({ ...it, side })))
        .sort((a, b) => a.start - b.start)
        .filter((match, at, all) => match.start >= (all[at - 1]?.end ?? 0));
      for (const { side } of matches) used.add(side);
      const newest = matches.find(({ text }) => text === matches.at(-1)?.text);
      return newest && used.size === pair.length ? hitIn(piece, newest) : [];
    });
  });
}

/** A hit on each use that no definition in its own piece or an earlier one accounts for. */
export function checkConditional(rule: PieceRule<'conditional'>, pieces: readonly SplitBlock[]): Hit[] {
  const defined = new Set<string | undefined>();
  return pieces.flatMap((piece) => {
    const subject = asTyped(piece);
    const definitions = matchesOf(rule.needs, subject);
    if (definitions[0]?.groups.length === 1) return [];
    for (const term of definitions.flatMap(({ groups }) => groups.slice(1))) defined.add(term);
    return matchesOf(rule.pattern, subject)
      .filter(({ text }) => !defined.has(text) && !holdsAny(rule.except, text))
      .map((use) => hitIn(piece, use));
  });
}
