import { STYLE_GUIDE_RULE } from '@prosevet/core/ruleset';
import type { LineIndex } from '@prosevet/core/text';
import { indexLines, overlaps, type Range, toSource } from '@prosevet/core/text';
import type { Claim } from '../replies/claim.ts';
import type { FindingRow } from '../units/finding-row.ts';
import type { Pack } from '../units/pack.ts';
import type { Passage } from '../units/passages.ts';
import { sourceRangeOf } from '../units/passages.ts';
import type { PreparedDocument, Unit } from '../units/prepared.ts';
import { SECTION_ROLE } from '../units/sections.ts';
import { placesOf } from './anchor.ts';

type Against = NonNullable<FindingRow['against']>;

/** Where the last words of a long fault end in the source. A long section goes on in the passages after its own. */
export function endOfThrough(
  { passages, maps }: PreparedDocument,
  unit: Unit,
  quote: Range,
  through: string,
): number | undefined {
  for (let index = unit.passage; index === unit.passage || passages[index]?.role === SECTION_ROLE; index++) {
    const passage = passages[index] as Passage;
    const last = placesOf(passage.text, through).find(({ end }) => index > unit.passage || end >= quote.end);
    if (last) return sourceRangeOf(passage, maps, last)?.end;
  }
  return undefined;
}

/** The other place that a finding names. The finding's own words are never that place. */
export function findAgainst(
  document: PreparedDocument,
  unit: Unit,
  { guide }: Pack,
  own: Range,
  { against, rule_id }: Claim,
  lines: LineIndex,
): Against | undefined {
  const before = document.passages[unit.passage - 1];
  if (before?.origin) return inOtherDocument(before, against);
  const place = rule_id === STYLE_GUIDE_RULE ? undefined : inDocument(document, unit, own, against);
  if (place)
    return {
      quote: document.source.slice(place.start, place.end),
      ...lines.positionOf(place.start),
      ...place,
    };
  const [rule] = guide ? placesOf(guide.text, against) : [];
  if (!guide || !rule) return undefined;
  return {
    quote: guide.text.slice(rule.start, rule.end),
    ...indexLines(guide.text).positionOf(rule.start),
    ...rule,
    path: guide.path,
  };
}

/** The nearest, where the words stand in several places. */
function inDocument(
  { passages, maps }: PreparedDocument,
  unit: Unit,
  own: Range,
  words: string,
): Range | undefined {
  const shown = passages.filter(({ role }) => role === passages[unit.passage]?.role);
  // Folding is slow, so it is tried only when the words stand nowhere else as they are.
  for (const candidates of [shown.filter(({ text }) => text.includes(words)), shown]) {
    const [nearest] = candidates
      .flatMap((passage) =>
        placesOf(passage.text, words).flatMap((it) => sourceRangeOf(passage, maps, it) ?? []),
      )
      .filter((it) => !overlaps(it, own))
      .sort((a, b) => Math.abs(a.start - own.start) - Math.abs(b.start - own.start));
    if (nearest) return nearest;
  }
  return undefined;
}

function inOtherDocument({ text, map = [], origin }: Passage, words: string): Against | undefined {
  const [place] = origin ? placesOf(text.slice(origin.shownFrom), words) : [];
  if (!origin || !place) return undefined;
  const { start, end } = toSource(map, place);
  const { line, column } = indexLines(origin.source).positionOf(start - origin.start);
  return {
    quote: origin.source.slice(start - origin.start, end - origin.start),
    line: origin.line + line - 1,
    column: line === 1 ? origin.column + column - 1 : column,
    start,
    end,
    path: origin.path,
  };
}
