import type { Side } from '../alignment.ts';
import { type Clause, type Sentence, wording } from '../clauses.ts';
import type { FactChange, FactKind } from '../fact.ts';

/** One changed sentence, and what the other text has in its place. Every check runs from both sides. */
export interface View {
  sentence: Sentence;
  own: Side;
  other: Side;
  /** The other side's sentences that say what it says. */
  counterparts: Sentence[];
  /** Those, their neighbours and leads: where a word of the sentence may have gone. */
  around: Sentence[];
  /** The sentence, and those of its side that share a counterpart with it. */
  siblings: Sentence[];
}

/** Some words, and the sentence that holds them. */
export interface Quote {
  text: string;
  sentence: Sentence;
}

export function viewOf(sentence: Sentence, own: Side, other: Side): View {
  const counterparts = own.counterparts.get(sentence) ?? [];
  const centres = [own.places.get(sentence) ?? 0, ...counterparts.map(({ index }) => index)];
  const neighbours = centres
    .flatMap((index) => other.sentences.slice(Math.max(0, index - 1), index + 2))
    .filter((it) => !other.twins.has(it));
  const around = [...counterparts, ...neighbours].flatMap((it) => (it.lead ? [it, it.lead] : [it]));
  const siblings = [sentence, ...counterparts.flatMap((it) => other.counterparts.get(it) ?? [])];
  return {
    sentence,
    own,
    other,
    counterparts,
    around: [...new Set(around)],
    siblings: [...new Set(siblings)],
  };
}

// A sentence with more clauses than this is a run-on list. Its values are still checked.
const MOST_CLAUSES = 80;

export function clausesOf(sentences: readonly Sentence[]): Clause[] {
  return sentences.flatMap(({ clauses }) => clauses.slice(0, MOST_CLAUSES)).slice(0, MOST_CLAUSES);
}

export function keysIn(sentences: readonly Sentence[]): { has(key: string): boolean } {
  return { has: (key) => sentences.some(({ allKeys }) => allKeys.has(key)) };
}

/** Words around a figure that is still there were reworded, not dropped. */
export function keepsFigure({ tokens }: Pick<Clause, 'tokens'>, isKept: (key: string) => boolean): boolean {
  return tokens.some(({ quantity, weak, key }) => quantity && !weak && isKept(key));
}

/** The candidates that share most with a clause. A word that many of them hold counts for less. */
export function closestTo(clause: Clause, candidates: readonly Clause[]): Clause[] {
  const weights = [...clause.keys].map((key) => ({
    key,
    weight: 1 / candidates.filter(({ keys }) => keys.has(key)).length,
  }));
  const scores = candidates.map(({ keys }) =>
    weights.reduce((sum, { key, weight }) => sum + (keys.has(key) ? weight : 0), 0),
  );
  const best = Math.max(0, ...scores);
  return best === 0 ? [] : candidates.filter((_, index) => (scores[index] as number) >= best * 0.95);
}

/** `mine` is on the view's side. With no `theirs`, the fact was lost or added. */
export function changeOf(
  { own }: Pick<View, 'own'>,
  kind: FactKind,
  mine: Quote,
  theirs?: Quote,
): FactChange {
  const [before, after] = own.name === 'before' ? [mine, theirs] : [theirs, mine];
  return {
    kind,
    change: before && after ? 'changed' : before ? 'lost' : 'added',
    before: before?.text ?? null,
    after: after?.text ?? null,
    beforeRange: before?.sentence.range,
    afterRange: after?.sentence.range,
  };
}

export function whole(sentence: Sentence): Quote {
  return { text: sentence.text, sentence };
}

export function quoteOf(clause: Clause): Quote {
  return { text: wording(clause), sentence: clause.sentence };
}
