import type { Block, Span } from '../../document/document.ts';
import { letterRegex } from '../../text/letters.ts';
import type { Range } from '../../text/range.ts';
import type { SplitBlock } from '../check.ts';

export function whole({ text }: SplitBlock): Range {
  return { start: 0, end: text.length };
}

export function firstSentence(block: SplitBlock): Range {
  return block.sentences[0] ?? whole(block);
}

/** The bold span that opens a block, after at most an emoji. */
export function leadingBold({ spans, prose }: Block): Span | undefined {
  const bold = spans.find(({ kind }) => kind === 'strong');
  return bold && bold.start < 6 && !/[\w\p{Cc}]/u.test(prose.slice(0, bold.start)) ? bold : undefined;
}

const OPENS_ON_CAPITAL = letterRegex(String.raw`^[^\p{L}\p{Cc}]*[\p{Lu}]`);

/** A leading bold phrase. One that is code, a link or in lower case is a name being defined, and no label. */
export function boldLabel(block: SplitBlock): Span | undefined {
  const bold = leadingBold(block);
  if (!bold || block.spans.some(({ kind, start }) => kind === 'link' && start < bold.end)) return undefined;
  const label = block.prose.slice(bold.start, bold.end);
  return OPENS_ON_CAPITAL(label).test(label) ? bold : undefined;
}

export type Run<T> = [T, ...T[]];

/** Each longest stretch of at least `least` neighbours that all belong. */
export function runsOf<T>(
  items: readonly T[],
  least: number,
  belongs: (item: T, index: number) => boolean,
): Run<T>[] {
  const runs: Run<T>[] = [];
  let start = 0;
  for (let index = 0; index <= items.length; index++) {
    if (index < items.length && belongs(items[index] as T, index)) continue;
    if (index - start >= Math.max(least, 1)) runs.push(items.slice(start, index) as Run<T>);
    start = index + 1;
  }
  return runs;
}
