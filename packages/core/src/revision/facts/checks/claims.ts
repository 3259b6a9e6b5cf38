import { type Clause, type Sentence, shared } from '../clauses.ts';
import { soundsLikePatter } from '../english/filler.ts';
import type { FactChange } from '../fact.ts';
import { isContent, type Token } from '../tokens.ts';
import { isCaveat, isPatter, plainness } from './tone.ts';
import { changeOf, clausesOf, keepsFigure, keysIn, quoteOf, type View, whole } from './view.ts';

/** A sentence or clause that states something, of which the other side has next to nothing. */
export function checkClaims(view: View, views: ReadonlyMap<Sentence, View>): FactChange[] {
  const { sentence, counterparts, around } = view;
  if (isPatter(sentence)) return [];
  const stated = sentence.clauses.filter(({ isStrawMan }) => !isStrawMan);
  const kept = keysIn(around);
  const unsaid = (clauses: readonly Clause[]): number => substance(clauses, (key) => !kept.has(key));
  // What the other side has here and this side lacks may be the same thing in other words.
  const unmatched = around.filter((it) => views.get(it)?.counterparts.length === 0 && !isPatter(it));
  const close = counterparts.filter(
    (it) => views.get(it)?.counterparts[0] === sentence || shared(it.keys, sentence.keys).length > 1,
  );
  const reworded = [...close, ...unmatched].reduce((sum, it) => sum + novelty(views.get(it)), 0);

  const said = new Set([...sentence.keys].filter((key) => kept.has(key))).size;
  // A word that another sentence of this side has too may be there for that one.
  const others = keysIn(view.siblings.filter((it) => it !== sentence));
  const saidForIt = [...sentence.keys].filter((key) => kept.has(key) && !others.has(key)).length;
  const missing = keepsFigure(sentence, (key) => kept.has(key) && !others.has(key)) ? 0 : unsaid(stated);
  // A rewrite cuts padding and seldom adds it, so a new sentence needs less to count as a claim.
  const least = view.own.name === 'after' ? Math.min(2, said + 1) : 3 - plainness(sentence);
  if (
    missing >= Math.max(said, 2 * saidForIt) &&
    (missing - reworded >= least || (said === 0 && missing >= Math.max(3, least)))
  ) {
    return [changeOf(view, 'statement', whole(sentence))];
  }
  return clausesOf([sentence])
    .filter(
      (clause) =>
        isAddition(clause) &&
        !soundsLikePatter(quoteOf(clause).text) &&
        unsaid([clause]) - reworded >= (isCaveat(clause) ? 1 : 2),
    )
    .filter(({ keys }) => [...keys].filter((key) => kept.has(key)).length * 2 < keys.size)
    .filter((clause) => !keepsFigure(clause, kept.has))
    .map((clause) => changeOf(view, 'statement', quoteOf(clause)));
}

/** A clause that a conjunction joins on, so that it makes a claim of its own. */
function isAddition({ tokens, isStrawMan, sentence }: Clause): boolean {
  const opening = tokens.slice(0, 2).map(({ key }) => key);
  const isFirst =
    sentence.clauses[0]?.tokens === tokens &&
    sentence.clauses[1]?.tokens.slice(0, 2).some(({ key }) => key === 'and');
  const endsInIdiom = tokens.slice(2).some(({ kind, key }) => kind === 'empty' && key.includes(' '));
  return (
    !isStrawMan &&
    !endsInIdiom &&
    (isFirst || opening.some((key) => /^(?:and|but|;|because|then|\|)$/.test(key)))
  );
}

/** How many distinct content words pass a test. Each word of hype that passes it cancels one. */
function substance(clauses: readonly Clause[], passes: (key: string) => boolean): number {
  const count = (tokens: Token[], test: (token: Token) => boolean): number =>
    new Set(tokens.filter((it) => test(it) && passes(it.key)).map(({ key }) => key)).size;
  return clauses.reduce(
    (sum, { tokens }) =>
      sum + Math.max(0, count(tokens, isContent) - count(tokens, ({ kind }) => kind === 'hype')),
    0,
  );
}

function novelty(view: View | undefined): number {
  if (!view) return 0;
  const known = keysIn(view.around);
  return substance(
    view.sentence.clauses.filter(({ isStrawMan }) => !isStrawMan),
    (key) => !known.has(key),
  );
}
