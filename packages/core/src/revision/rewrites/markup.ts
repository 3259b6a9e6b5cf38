import type { Block, Span } from '../../document/document.ts';
import { foldCase } from '../../text/case.ts';
import { contains, type Range } from '../../text/range.ts';
import { toSource } from '../../text/source-map.ts';

const DELIMITERS: Partial<Record<Span['kind'], { open: RegExp; close: RegExp }>> = {
  strong: { open: /(?:\*\*?|__|<(?:strong|b)>)$/i, close: /^(?:\*\*?|__|<\/(?:strong|b)>)/i },
  emphasis: { open: /(?:[*_]|<(?:em|i)>)$/i, close: /^(?:[*_]|<\/(?:em|i)>)/i },
  link: {
    open: /(?:\[|<a\s[^<>]*>)$/i,
    close: /^(?:\](?:\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\])?|<\/a>)/i,
  },
};
/** A link's delimiter holds its address. */
const LONGEST_DELIMITER = 2000;

/** Where the source opens and closes some spans. An outer span's delimiters are looked for outside the inner ones. */
export function delimitersOf(source: string, block: Block, spans: readonly Span[]): Range[] {
  const taken: Range[] = [];
  const take = (span: Span): boolean => {
    const delimiter = DELIMITERS[span.kind];
    const { start, end } = widened(toSource(block.map, span), taken);
    const open = delimiter?.open.exec(source.slice(Math.max(0, start - LONGEST_DELIMITER), start))?.[0];
    const close = delimiter?.close.exec(source.slice(end, end + LONGEST_DELIMITER))?.[0];
    if (open && close)
      taken.push({ start: start - open.length, end: start }, { start: end, end: end + close.length });
    return Boolean(open && close);
  };
  for (let left = spans, tried = 0; left.length !== tried; ) {
    tried = left.length;
    left = left.filter((span) => !take(span));
  }
  return taken;
}

/** `delimiters` are ordered from the inside out. */
function widened({ start, end }: Range, delimiters: readonly Range[]): Range {
  for (const it of delimiters) {
    if (it.end === start) start = it.start;
    if (it.start === end) end = it.end;
  }
  return { start, end };
}

/** A link or emphasis whose words a replacement keeps, so that it goes wherever they go. */
export interface Carried {
  span: Span;
  /** As the replacement writes them. */
  words: string;
  /** The source for those words, with its delimiters. */
  markup: string;
}

export function carriedSpans(source: string, block: Block, range: Range, replacement: string): Carried[] {
  const styled = block.spans.filter((span) => span.kind in DELIMITERS && contains(range, span));
  const old = block.text.slice(range.start, range.end);
  return styled.flatMap((span, index) => {
    if (styled.some((outer, at) => contains(outer, span) && (at < index || !contains(span, outer))))
      return [];
    const text = block.text.slice(span.start, span.end);
    const [found, ...twins] = wordsIn(replacement, text);
    if (!found || twins.length > 0 || wordsIn(old, text).length !== 1) return [];
    const words = replacement.slice(found.start, found.end);
    const inner = styled.filter((it) => contains(span, it));
    const delimiters = delimitersOf(source, block, inner);
    if (delimiters.length < 2 * inner.length || words.slice(1) !== text.slice(1)) return [];
    const bare = toSource(block.map, span);
    const { start, end } = widened(bare, delimiters);
    const initial = source[bare.start] === text[0] ? words[0] : source[bare.start];
    const markup = source.slice(start, bare.start) + initial + source.slice(bare.start + 1, end);
    return [{ span, words, markup }];
  });
}

/** Where some whole words stand in a text, in any case. */
export function wordsIn(text: string, words: string): Range[] {
  const [within, wanted] = [foldCase(text), foldCase(words)];
  const places: Range[] = [];
  for (let start = within.indexOf(wanted); start >= 0 && wanted; start = within.indexOf(wanted, start + 1)) {
    const end = start + wanted.length;
    if (!/[\p{L}\p{N}`]/u.test(text.charAt(start - 1) + text.charAt(end))) places.push({ start, end });
  }
  return places;
}
