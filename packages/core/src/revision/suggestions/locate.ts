import { counted, framed, unicodeEscape } from '../../text/excerpt.ts';
import type { Range } from '../../text/range.ts';
import { type Item, type Refused, refused } from './item.ts';
import { nearest } from './nearest.ts';
import { LINE_END, type NumberedText, paragraphAt } from './paragraphs.ts';

/** Nothing is fuzzy, so a change never lands on other words. A note on the whole text has no span. */
export function locate(
  source: NumberedText,
  { quote, para, occurrence }: Item,
): { kind: 'placed'; span: Range | null } | Refused {
  const { text, paragraphs } = source;
  const whole = { start: 0, end: text.length };
  const scope = para === undefined ? whole : paragraphs[para - 1];
  if (!scope)
    return refused(`"para" is ${para}, but the text has ${counted(paragraphs.length, 'paragraph')}`);
  if (quote === undefined) return { kind: 'placed', span: para === undefined ? null : scope };

  const places = placesOf(text, quote, scope);
  const where = para === undefined ? 'the text' : `P${para}`;
  const times = `the quote stands ${counted(places.length, 'time')} in ${where}`;
  if (places.length === 0) {
    const absent = `the quote ${shown(quote)} is not found in ${where}`;
    const elsewhere = placesOf(text, quote, whole);
    if (elsewhere.length > 0) return refused(`${absent}. It stands in ${namesOf(source, elsewhere)}`);
    const near = nearest(text, quote, scope);
    if (!near) return refused(absent);
    return refused(
      `${absent}. The nearest text, in ${namesOf(source, [near])}, is ${shown(text.slice(near.start, near.end))}`,
    );
  }
  if (places.length > 1 && para === undefined) {
    return refused(
      `${times} (${namesOf(source, places)}), so it is not unique. Give "para", and "occurrence" if it repeats there`,
    );
  }
  if (places.length > 1 && occurrence === undefined) return refused(`${times}. Give "occurrence"`);
  const span = places[(occurrence ?? 1) - 1];
  return span ? { kind: 'placed', span } : refused(`"occurrence" is ${occurrence}, but ${times}`);
}

/** How an item names a span. One that runs past its paragraph has no `para`. */
export function addressOf(source: NumberedText, span: Range): Pick<Item, 'para' | 'occurrence'> {
  const para = paragraphAt(source, span.start);
  const quote = source.text.slice(span.start, span.end);
  const places = placesOf(source.text, quote, source.paragraphs[para - 1] ?? span);
  const index = places.findIndex(({ start }) => start === span.start);
  return index < 0 ? {} : { para, occurrence: places.length > 1 ? index + 1 : undefined };
}

/** Any line end matches any other, since an editor cannot see which the file has. */
export function placesOf(text: string, quote: string, scope: Range): Range[] {
  const lineEnd = /\r\n?|(?<!\r)\n/y;
  const [first = '', ...rest] = quote.split(LINE_END);
  const within = text.slice(scope.start, scope.end);
  const places: Range[] = [];
  for (
    let start = within.indexOf(first);
    start >= 0 && start < within.length;
    start = within.indexOf(first, start + 1)
  ) {
    let end = start + first.length;
    const continues = (line: string): boolean => {
      lineEnd.lastIndex = end;
      if (!lineEnd.test(within)) return false;
      end = lineEnd.lastIndex + line.length;
      return within.startsWith(line, lineEnd.lastIndex);
    };
    if (rest.every(continues)) places.push({ start: scope.start + start, end: scope.start + end });
  }
  return places;
}

const MOST_NAMED = 8;

function namesOf(source: NumberedText, places: readonly Range[]): string {
  const names = [...new Set(places.map(({ start }) => `P${paragraphAt(source, start)}`))];
  return names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ' and more' : '');
}

/** Line breaks and unusual spaces are spelt out, as they are often the only difference. */
function shown(text: string): string {
  return framed(
    text
      .split(LINE_END)
      .join('\\n')
      .replace(/[^\S ]|[\u00ad\u200b]/g, unicodeEscape),
  );
}
