import { mergeRanges, overlapsAny, type Range } from '../text/range.ts';
import { MASK, type Span } from './document.ts';

const MAY_HOLD_ADDRESS = /:\/\/|www\.|@/;
const ADDRESS =
  /\b(?:[a-z][a-z0-9+]{1,15}:\/\/|www\.)[^\s<>"`]*[^\s<>"`.,;:!?')\]’”]|(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[a-z][\w-]{1,62}){1,8}/gi;

function maskedRanges(spans: readonly Span[]): Range[] {
  return mergeRanges(spans.filter(({ kind }) => kind !== 'strong' && kind !== 'emphasis' && kind !== 'link'));
}

/** Web and mail addresses in running text, which every format allows. */
export function findAddresses(text: string, spans: readonly Span[]): Span[] {
  if (!MAY_HOLD_ADDRESS.test(text)) return [];
  const masked = maskedRanges(spans);
  return Array.from(text.matchAll(ADDRESS), ({ 0: address, index }): Span => {
    return { kind: 'url', start: index, end: index + address.length };
  }).filter((address) => !overlapsAny(masked, address));
}

export function maskProse(text: string, spans: readonly Span[]): string {
  let prose = '';
  let copied = 0;
  for (const { start, end } of spans.length === 0 ? [] : maskedRanges(spans)) {
    prose += text.slice(copied, start) + MASK.repeat(end - start);
    copied = end;
  }
  prose += text.slice(copied);
  if (!BEYOND_LATIN1.test(prose)) return asOneByte(prose);
  prose = straightenQuotes(prose);
  return BEYOND_LATIN1.test(prose) ? prose : asOneByte(prose);
}

const BEYOND_LATIN1 = /[\u0100-\uffff]/;

/** One dash makes V8 store a whole source, and each slice of it, two bytes wide, where every regex is slower. */
function asOneByte(text: string): string {
  return Buffer.from(text, 'latin1').toString('latin1');
}

export function straightenQuotes(text: string): string {
  if (!/[‘’“”]/.test(text)) return text;
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}
