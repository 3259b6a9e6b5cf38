import { UserError } from '../../errors.ts';
import { applyEdits, type Edit } from '../../text/edits.ts';
import { counted, framed } from '../../text/excerpt.ts';
import { byPosition, overlaps } from '../../text/range.ts';
import { type Refused, refused } from './item.ts';
import { type Ledger, ledgerOf, type Policy } from './ledger.ts';
import type { Manuscript } from './manuscript.ts';
import { textNear, withLineEndsOf } from './paragraphs.ts';
import { copiedWords } from './provenance.ts';
import { type Applied, isAdrift, type Review, type Suggestion } from './suggestion.ts';

interface Choices {
  accept: readonly string[];
  /** By id. Giving a text accepts that suggestion. */
  authorTexts: ReadonlyMap<string, string>;
  reject: readonly string[];
}

export interface Decided {
  kind: 'decided';
  review: Review;
  /** The snapshot with these changes, and no others. */
  text: string;
  accepted: Suggestion[];
  rejected: Suggestion[];
  ledger: Ledger;
}

type Acceptance = { kind: 'accepted'; edit: Edit; suggestion: Suggestion & { applied: Applied } };

/** All or nothing. The manuscript is the review's snapshot. */
export function decide(
  review: Review,
  manuscript: Manuscript,
  choices: Choices,
  policy: Policy,
): Decided | { kind: 'refused'; causes: string[] } {
  const toAccept = lookUp(review, [...choices.accept, ...choices.authorTexts.keys()]);
  const toReject = lookUp(review, choices.reject);
  const both = toAccept.find((it) => toReject.includes(it));
  if (both) throw new UserError(`${both.id} is both accepted and rejected. Choose one.`);

  const outcomes = toAccept.map((it) => accept(manuscript, it, choices.authorTexts.get(it.id)));
  const acceptances = outcomes.filter((it) => it.kind === 'accepted');
  const accepted = acceptances.map(({ suggestion }) => suggestion);
  const rejected = toReject.map(({ applied: _, ...rest }) => ({ ...rest, status: 'rejected' as const }));
  const decided = new Map<string, Suggestion>([...accepted, ...rejected].map((it) => [it.id, it]));
  const suggestions = review.suggestions.map((it) => decided.get(it.id) ?? it);
  const ledger = ledgerOf(suggestions, manuscript.words, policy);
  const causes = [
    ...outcomes.flatMap((it) => (it.kind === 'refused' ? it.cause : [])),
    ...toReject
      .filter((it) => standsIn(manuscript.text, it))
      .map(({ id }) => `${id} is part of the text now, so its words still count. Take them out first.`),
    ...overlapsAmong(acceptances),
    ...excessOf(ledger, accepted),
  ];
  if (causes.length > 0) return { kind: 'refused', causes };

  const snapshot = review.snapshot.hash;
  const decisions = [
    ...review.decisions,
    ...accepted.map(({ id, applied }) => ({ id, status: 'accepted' as const, applied, snapshot })),
    ...rejected.map(({ id, status }) => ({ id, status, snapshot })),
  ];
  const text = applyEdits(
    manuscript.text,
    acceptances.map(({ edit }) => edit),
  );
  return { kind: 'decided', review: { ...review, suggestions, decisions }, text, accepted, rejected, ledger };
}

function lookUp({ suggestions }: Review, ids: readonly string[]): Suggestion[] {
  const byId = new Map(suggestions.map((it) => [it.id, it]));
  return [...new Set(ids)].map((id) => {
    const found = byId.get(id);
    if (found) return found;
    throw new UserError(
      `There is no suggestion ${framed(id)}. The ids run from S-001 to ${suggestions.at(-1)?.id}.`,
    );
  });
}

function accept(
  manuscript: Manuscript,
  suggestion: Suggestion,
  authorText: string | undefined,
): Acceptance | Refused {
  const { id, span, change, options = [] } = suggestion;
  if (isAdrift(suggestion)) return refused(`${id} was made on words that are no longer in the text.`);
  if (!span) return refused(`${id} is a query on the whole text, so there is no place to put author text.`);
  const wording = authorText ?? change?.replace;
  if (wording === undefined)
    return refused(`${id} is a query, so it needs author text. Add --author-text ${id}=TEXT.`);

  const offers = change ? [change.replace, ...options] : options;
  const quote = manuscript.text.slice(span.start, span.end);
  const aiWords =
    authorText === undefined
      ? suggestion.ai_words
      : copiedWords(quote, authorText, offers, textNear(manuscript, span)).length;
  const text = withLineEndsOf(manuscript.text, span.start, wording);
  const applied = { text, ai_words: aiWords, author_text: authorText !== undefined };
  return {
    kind: 'accepted',
    edit: { ...span, text },
    suggestion: { ...suggestion, status: 'accepted', applied },
  };
}

/** The author took a copy with these AI-written words as the new text. */
function standsIn(text: string, suggestion: Suggestion): boolean {
  const { applied } = suggestion;
  return isAdrift(suggestion) && applied !== undefined && applied.ai_words > 0 && text.includes(applied.text);
}

function overlapsAmong(acceptances: readonly Acceptance[]): string[] {
  const causes: string[] = [];
  let furthest: Acceptance | undefined;
  for (const next of acceptances.toSorted((a, b) => byPosition(a.edit, b.edit))) {
    if (furthest && overlaps(furthest.edit, next.edit)) {
      causes.push(`${furthest.suggestion.id} and ${next.suggestion.id} overlap. Accept one of them.`);
    }
    if (!furthest || next.edit.end > furthest.edit.end) furthest = next;
  }
  return causes;
}

/** The total takes in earlier calls, or the limit could be passed a little at a time. */
function excessOf({ applied, limit }: Ledger, accepted: readonly Acceptance['suggestion'][]): string[] {
  const adding = accepted.filter((it) => it.applied.ai_words > 0);
  if (!applied.over_limit || adding.length === 0) return [];
  const earlier = adding.reduce((rest, it) => rest - it.applied.ai_words, applied.ai_words);
  const sources = [
    ...adding.map(
      ({ id, applied }) => `${applied.ai_words} ${applied.author_text ? 'copied from' : 'in'} ${id}`,
    ),
    ...(earlier > 0 ? [`${earlier} accepted earlier`] : []),
  ];
  return [
    `The total of ${counted(applied.ai_words, 'AI-written word')} is over the limit of ${limit} (${sources.join(', ')}). ` +
      'Give your own words with --author-text, raise the limit under [edit] in the config, or use --mode free.',
  ];
}
