import type { Format } from '../../formats/formats.ts';
import type { Range } from '../../text/range.ts';
import { addressOf, placesOf } from './locate.ts';
import { type NumberedText, numberParagraphs, paragraphAt } from './paragraphs.ts';
import { newReview, type Review, type Suggestion } from './suggestion.ts';

/** Takes a new snapshot. Each suggestion follows its words, and one whose words are gone stays on record. */
export function refresh(review: Review, text: string, format?: Format): Review {
  const source = numberParagraphs(text, format);
  return {
    ...review,
    snapshot: newReview(text).snapshot,
    suggestions: review.suggestions.map((it) => carried(it, review.snapshot.text, source)),
    earlier_snapshots: [...review.earlier_snapshots, review.snapshot],
  };
}

function carried(suggestion: Suggestion, old: string, source: NumberedText): Suggestion {
  const { span: before, quote, status, applied } = suggestion;
  if (!before) return suggestion;
  const span = quote === undefined ? followParagraph(old, source, before) : follow(old, source.text, before);
  if (!span || (applied && holdsChange(source.text, span, applied.text))) {
    return { ...suggestion, span: null, status: status === 'open' ? 'outdated' : status };
  }
  const para = paragraphAt(source, span.start);
  if (quote === undefined) return { ...suggestion, span, para };
  const { occurrence } = addressOf(source, span);
  return { ...suggestion, span, para, occurrence, quote: source.text.slice(span.start, span.end) };
}

/** A change that only adds words leaves its quote standing, and must not be applied twice. */
function holdsChange(text: string, span: Range, change: string): boolean {
  const offset = change.indexOf(text.slice(span.start, span.end));
  return offset >= 0 && text.startsWith(change, span.start - offset);
}

const CONTEXTS = [400, 60, 15, 0].flatMap((reach) => [
  [reach, reach],
  [reach, 0],
  [0, reach],
]) as [number, number][];

/** The words move only with surroundings that single them out in both texts, so never to a twin. */
function follow(old: string, text: string, span: Range): Range | undefined {
  const everywhere = (within: string, words: string): Range[] =>
    placesOf(within, words, { start: 0, end: within.length });
  const quote = old.slice(span.start, span.end);
  for (const [left, right] of CONTEXTS) {
    const lead = old.slice(Math.max(span.start - left, 0), span.start).trimStart();
    const words = lead + quote + old.slice(span.end, span.end + right).trimEnd();
    const [found, ...twins] = everywhere(text, words);
    if (!found || twins.length > 0 || everywhere(old, words).length > 1) continue;
    const start = lead === '' ? found.start : placesOf(text, lead, found)[0]?.end;
    const moved = placesOf(text, quote, found).find((it) => it.start === start);
    return moved && wordsSplitBy(text, moved) === wordsSplitBy(old, span) ? moved : undefined;
  }
  return undefined;
}

/** Once "climb" has become "climbed", the quote stands in the text but its word does not. */
function wordsSplitBy(text: string, { start, end }: Range): string {
  const joins = (offset: number): boolean =>
    /^[\p{L}\p{N}]{2}$/u.test(text.charAt(offset - 1) + text.charAt(offset));
  return [start, end].map(joins).join();
}

const PARAGRAPH_END = 30;

/** A paragraph is the same one while its opening or its close stands. */
function followParagraph(old: string, source: NumberedText, { start, end }: Range): Range | undefined {
  const found =
    follow(old, source.text, { start, end: Math.min(start + PARAGRAPH_END, end) }) ??
    follow(old, source.text, { start: Math.max(end - PARAGRAPH_END, start), end });
  return found && source.paragraphs[paragraphAt(source, found.start) - 1];
}
