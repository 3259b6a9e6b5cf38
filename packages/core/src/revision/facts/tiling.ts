import type { Sentence, Term } from './sentences.ts';

/** How many places of one key are tried. It keeps a run-on list of like words from taking quadratic time. */
const MOST_PLACES = 12;

/** Pairs the terms that two sentences have left, the longest runs first, so that a repeated word finds its own place. */
export function pairTerms(a: Sentence, b: Sentence): void {
  const isFree = (term: Term | undefined): term is Term => term !== undefined && !term.partner;
  const fit = (one: Term | undefined, other: Term | undefined): boolean =>
    isFree(one) && isFree(other) && one.key === other.key;
  const places = new Map<string, Term[]>();
  for (const term of b.content.filter(isFree))
    places.get(term.key)?.push(term) ?? places.set(term.key, [term]);
  const seen = new Map<string, number>();
  const runs: { pairs: [Term, Term][]; drift: number }[] = [];
  for (const first of a.content.filter(isFree)) {
    const nth = seen.get(first.key) ?? 0;
    seen.set(first.key, nth + 1);
    const from = Math.max(0, nth - MOST_PLACES / 2);
    for (const start of places.get(first.key)?.slice(from, from + MOST_PLACES) ?? []) {
      if (fit(first.previous, start.previous)) continue;
      const pairs: [Term, Term][] = [];
      let [one, other]: (Term | undefined)[] = [first, start];
      for (; one && other && fit(one, other); [one, other] = [one.next, other.next]) pairs.push([one, other]);
      runs.push({ pairs, drift: Math.abs(first.at / a.terms.length - start.at / b.terms.length) });
    }
  }
  runs.sort((x, y) => y.pairs.length - x.pairs.length || x.drift - y.drift);
  for (const [one, other] of runs.flatMap(({ pairs }) => pairs)) if (fit(one, other)) join(one, other);
}

export function join(a: Term, b: Term): void {
  [a.partner, b.partner] = [b, a];
}

/** The nearest term on one side that has a partner. */
export function anchor(term: Term, side: 'previous' | 'next'): Term | undefined {
  let found = term[side];
  for (let steps = 0; found && !found.partner; steps++) found = steps < MOST_PLACES ? found[side] : undefined;
  return found;
}
