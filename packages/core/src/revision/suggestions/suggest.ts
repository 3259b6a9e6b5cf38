import type { Range } from '../../text/range.ts';
import { type Item, parseItem } from './item.ts';
import { locate } from './locate.ts';
import { type Manuscript, risksOf } from './manuscript.ts';
import { paragraphAt, textNear } from './paragraphs.ts';
import { attribute, QUERY } from './provenance.ts';
import type { Review, Suggestion } from './suggestion.ts';

export interface Intake {
  review: Review;
  added: Suggestion[];
  /** How many items the store had already. */
  known: number;
  /** Numbered from 1, as they were handed in. */
  refused: { number: number; cause: string }[];
}

/** Adds each valid item that is new. The manuscript is the review's snapshot. */
export async function suggest(
  review: Review,
  manuscript: Manuscript,
  values: readonly unknown[],
): Promise<Intake> {
  const seen = new Set(review.suggestions.map((it) => identityOf(it, it.span)));
  const added: Suggestion[] = [];
  const refused: Intake['refused'] = [];
  for (const [index, value] of values.entries()) {
    const placed = place(manuscript, value);
    if ('cause' in placed) {
      refused.push({ number: index + 1, cause: placed.cause });
      continue;
    }
    const { item, span } = placed;
    const identity = identityOf(item, span);
    if (seen.has(identity)) continue;
    seen.add(identity);
    const id = `S-${String(review.suggestions.length + added.length + 1).padStart(3, '0')}`;
    added.push({ id, ...item, span, ...(await assess(manuscript, item, span)), status: 'open' });
  }
  const known = values.length - added.length - refused.length;
  return { review: { ...review, suggestions: [...review.suggestions, ...added] }, added, known, refused };
}

/** The item gets its paragraph, and its quote gets the source's line ends. */
function place(
  manuscript: Manuscript,
  value: unknown,
): { item: Item; span: Range | null } | { cause: string } {
  const parsed = parseItem(value);
  if (parsed.kind === 'refused') return parsed;
  const located = locate(manuscript, parsed.item);
  if (located.kind === 'refused') return located;
  const { item } = parsed;
  const { span } = located;
  if (!span) return { item, span };
  const quote = item.quote && manuscript.text.slice(span.start, span.end);
  return { item: { ...item, quote, para: paragraphAt(manuscript, span.start) }, span };
}

/** By its place and not by how the item named it, so `para` may be given one time and not the next. */
function identityOf(
  { level, category, problem, quote, why, options, change }: Item,
  span: Range | null,
): string {
  return JSON.stringify([level, category, problem, quote, why, options, change?.replace, span?.start]);
}

async function assess(
  manuscript: Manuscript,
  { quote, change }: Item,
  span: Range | null,
): Promise<Pick<Suggestion, 'provenance' | 'ai_words' | 'marked_ai_text' | 'meaning_risk'>> {
  if (!change || !quote || !span) return QUERY;
  const attribution = attribute(quote, change.replace, textNear(manuscript, span));
  const risks = await risksOf(
    manuscript,
    { ...span, text: change.replace },
    attribution.provenance.kind === 'cut',
  );
  return risks.length > 0 ? { ...attribution, meaning_risk: risks } : attribution;
}
