import { LIMITS } from '@prosevet/core/limits';
import { hides } from '@prosevet/core/suppressions';
import { contains, cutPoint, type LineIndex } from '@prosevet/core/text';
import { type Claim, readClaim } from '../replies/claim.ts';
import type { Confirm, FindingRow, PlacedRow } from '../units/finding-row.ts';
import type { Pack } from '../units/pack.ts';
import { type Passage, sourceRangeOf } from '../units/passages.ts';
import type { RunDocument, Unit } from '../units/prepared.ts';
import { type Anchor, anchorQuote, type Salvage, wordsAsQuoted } from './anchor.ts';
import { endOfThrough, findAgainst } from './other-quotes.ts';

const QUOTE_FAULTS = {
  absent: 'the quote is not in the passage',
  repeated: 'the quote is repeated in the passage',
  empty: 'the quote is empty',
  misplaced: 'the offsets do not hold the quote',
};

/** What is believed of one finding that a model gave for a unit. */
export function ruleOn(
  { document, rules }: RunDocument,
  unit: Unit,
  finding: unknown,
  salvage: Salvage,
  lines: LineIndex,
): { row: FindingRow; confirm?: Confirm } {
  const pack = rules.packs[unit.pack] as Pack;
  const passage = document.passages[unit.passage] as Passage;
  const claim = readClaim(finding);
  const base = unplacedRow(document.path, unit, pack, claim);
  if (!claim) return { row: { ...base, reason: 'the finding lacks a rule, a verdict or a quote' } };
  const rule = pack.rules.find(({ id }) => id === claim.rule_id);
  if (!rule || (unit.target && unit.target.ruleId !== rule.id)) {
    return { row: { ...base, reason: "the rule is outside the unit's pack" } };
  }
  const anchor = anchorClaim(passage, unit, claim, salvage);
  if (anchor.kind === 'discarded') return { row: { ...base, reason: QUOTE_FAULTS[anchor.reason] } };
  const place = unit.target ?? sourceRangeOf(passage, document.maps, anchor.range);
  if (!place) return { row: { ...base, reason: QUOTE_FAULTS.empty } };

  const row: PlacedRow = {
    ...base,
    outcome: claim.verdict,
    anchor: anchor.kind,
    quote: document.source.slice(place.start, place.end),
    ...lines.positionOf(place.start),
    start: place.start,
    end: place.end,
    prose:
      unit.target?.quote ??
      wordsAsQuoted(passage.text.slice(anchor.range.start, anchor.range.end), claim.quote),
  };
  if (claim.verdict !== 'confirm' || unit.target) return { row };
  row.severity = claim.minor ? 'suggestion' : rule.severity;
  if (passage.evidence?.some((code) => contains(code, place))) {
    return {
      row: { ...row, outcome: 'discarded', reason: 'the quote is code, which is never itself a fault' },
    };
  }
  const end =
    claim.through.trim() === '' ? undefined : endOfThrough(document, unit, anchor.range, claim.through);
  if (end !== undefined && end > place.end) {
    Object.assign(row, { end, quote: document.source.slice(place.start, end), through: claim.through });
  }
  if (claim.against.trim() !== '' || pack.kind === 'across') {
    row.against = findAgainst(document, unit, pack, place, claim, lines);
    if (!row.against)
      return { row: { ...row, outcome: 'discarded', reason: 'the other place that it names is not there' } };
  }
  if (document.result.suppressions.some((it) => hides(it, rule.id, place))) {
    return { row: { ...row, outcome: 'discarded', reason: 'suppressed by a directive' } };
  }
  if (rules.settings.allow.some((term) => term.toLowerCase() === row.prose.toLowerCase())) {
    return { row: { ...row, outcome: 'discarded', reason: 'the config allows this term' } };
  }
  return { row, confirm: { row, unit, rule, claim, range: anchor.range } };
}

/** A triage pair has already named its place, so repeating its quote is enough even where the words recur. */
function anchorClaim({ text }: Passage, { target }: Unit, claim: Claim, salvage: Salvage): Anchor {
  const anchor = anchorQuote(text, claim, salvage);
  const isRepeat =
    anchor.kind === 'discarded' && anchor.reason === 'repeated' && claim.quote === target?.quote;
  return isRepeat ? { kind: 'salvaged', range: { start: 0, end: 0 } } : anchor;
}

function unplacedRow(path: string, unit: Unit, { kind }: Pack, claim: Claim | undefined): FindingRow {
  const bounded = (text = ''): string => text.slice(0, cutPoint(text, LIMITS.excerptLength));
  return {
    path,
    unit_id: unit.id,
    kind,
    rule_id: bounded(claim?.rule_id),
    outcome: 'discarded',
    counted: false,
    anchor: null,
    quote: bounded(claim?.quote),
    line: null,
    column: null,
    start: null,
    end: null,
    explanation: bounded(claim?.explanation),
    rewrite: null,
    rewrite_status: 'none',
    prose: '',
  };
}
