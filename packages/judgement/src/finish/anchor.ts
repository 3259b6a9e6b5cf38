import { cutPoint, type Range } from '@prosevet/core/text';

export const SALVAGE_MODES = ['unique-quote', 'none'] as const;
export type Salvage = (typeof SALVAGE_MODES)[number];

export type Anchor =
  | { kind: 'exact' | 'salvaged'; range: Range }
  | { kind: 'discarded'; reason: 'absent' | 'repeated' | 'empty' | 'misplaced' };

/** Where a model's quote stands in its passage. Nothing is fuzzy, so a verdict never lands on other words. */
export function anchorQuote(
  text: string,
  claim: Partial<Range> & { quote: string },
  salvage: Salvage,
): Anchor {
  const { quote, start = -1, end = -1 } = claim;
  if (fold(quote).text.trim() === '') return { kind: 'discarded', reason: 'empty' };
  const found = (kind: 'exact' | 'salvaged', range: Range): Anchor => {
    const splitsPair = cutPoint(text, range.start) !== range.start || cutPoint(text, range.end) !== range.end;
    return splitsPair ? { kind: 'discarded', reason: 'absent' } : { kind, range };
  };
  if (start >= 0 && end === start + quote.length && text.startsWith(quote, start))
    return found('exact', { start, end });
  if (salvage === 'none') return { kind: 'discarded', reason: 'misplaced' };
  const [place, other] = placesOf(text, quote);
  if (place && !other) return found('salvaged', place);
  return { kind: 'discarded', reason: place ? 'repeated' : 'absent' };
}

/**
 * Each place where a quote stands: as it is, or else with quote marks, dashes, spaces and Unicode form folded,
 * or else without the marks of emphasis, code and links, which a model may leave out. No word may differ.
 */
export function placesOf(text: string, quote: string): Range[] {
  const asIs = everyPlace(text, quote);
  if (asIs.length > 0) return asIs;
  const folded = (shown: string, wanted: string): Range[] => {
    const { text: plain, origins } = fold(shown);
    return everyPlace(plain, fold(wanted).text.trim()).map(({ start, end }) => ({
      start: (origins[start] as Range).start,
      end: (origins[end - 1] as Range).end,
    }));
  };
  const places = folded(text, quote);
  return places.length > 0 ? places : folded(withoutMarkup(text), withoutMarkup(quote));
}

const MARKUP = /\]\([^()\s]{0,500}\)|[*`[\]]|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/gu;

/** It keeps the length, with a character that folds to nothing. */
function withoutMarkup(text: string): string {
  return text.replace(MARKUP, (marks) => '\u2060'.repeat(marks.length));
}

function everyPlace(text: string, quote: string): Range[] {
  const places: Range[] = [];
  if (quote.trim() === '') return places;
  for (let start = text.indexOf(quote); start >= 0; start = text.indexOf(quote, start + 1))
    places.push({ start, end: start + quote.length });
  return places;
}

const PIECE = /(\s+)|([\p{Pd}\u2212]+)|(['‘’‚‛′ʼ"“”„‟″«»‹›])|[\u00ad\u200b\u2060]|(\P{M}\p{M}*|\p{M}+)/gu;

/** With one kind of space, dash and quote mark, and one Unicode form. `origins` has a range for each unit. */
function fold(text: string): { text: string; origins: Range[] } {
  let folded = '';
  const origins: Range[] = [];
  for (const { 0: piece, 1: space, 2: dash, 3: mark, 4: other = '', index } of text.matchAll(PIECE)) {
    const plain = space ? ' ' : dash ? '-' : mark ? "'" : other.normalize('NFKC');
    folded += plain;
    while (origins.length < folded.length) origins.push({ start: index, end: index + piece.length });
  }
  return { text: folded, origins };
}

/** The words that a rewrite stands for: the passage's own, unless the model left their markup out. */
export function wordsAsQuoted(anchored: string, quote: string): string {
  return anchored.match(MARKUP)?.length === quote.match(MARKUP)?.length ? anchored : quote.trim();
}
