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
  const asIs = onlyPlace(text, quote);
  if (typeof asIs === 'object') return found('salvaged', asIs);
  if (asIs === 'repeated') return { kind: 'discarded', reason: asIs };
  const folded = fold(text);
  const place = onlyPlace(folded.text, fold(quote).text.trim());
  if (typeof place === 'string') return { kind: 'discarded', reason: place };
  return found('salvaged', {
    start: (folded.origins[place.start] as Range).start,
    end: (folded.origins[place.end - 1] as Range).end,
  });
}

function onlyPlace(text: string, quote: string): Range | 'absent' | 'repeated' {
  const start = text.indexOf(quote);
  if (start < 0) return 'absent';
  return text.includes(quote, start + 1) ? 'repeated' : { start, end: start + quote.length };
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
