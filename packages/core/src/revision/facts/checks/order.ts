import { PREPOSITIONS } from '../../../language/lexicon.ts';
import { type Ledger, whole } from '../ledger.ts';
import { auxiliaryOf, lowerText, opensClause, type Sentence, type Term } from '../sentences.ts';
import { anchor } from '../tiling.ts';
import { isValue } from '../tokens.ts';

const SIDES = ['previous', 'next'] as const;
type Way = (typeof SIDES)[number];

/** Neighbouring terms that moved as one, by their two ends. */
type Run = Record<Way, Term>;

const partner = (term: Term): Term => term.partner as Term;
const became = (run: Run): Run => ({ previous: partner(run.previous), next: partner(run.next) });

function runAround(term: Term): Run {
  const run = { previous: term, next: term };
  for (const side of SIDES) {
    for (
      let it = anchor(term, side);
      it && it.partner === anchor(partner(run[side]), side);
      it = anchor(it, side)
    )
      run[side] = it;
  }
  return run;
}

/** The nearest paired term in the same clause, or in the same row. */
function beside(run: Run, side: Way): Term | undefined {
  const found = anchor(run[side], side);
  return found?.clause === run[side].clause || found?.sentence.role === 'row' ? found : undefined;
}

/** Two runs of words that each took the other's place, while the words around them stayed. */
export function checkSwaps({ content }: Sentence, ledger: Ledger): void {
  for (let term = content.find((it) => it.partner); term; term = anchor(runAround(term).next, 'next')) {
    const own = runAround(term);
    const [before, after] = SIDES.map((side) => anchor(became(own)[side], side)?.partner);
    const rivals = [
      before && anchor(before, 'next'),
      after && anchor(after, 'previous'),
      anchor(own.next, 'next'),
    ];
    const rival = rivals.flatMap((it) => (it ? runAround(it) : [])).find((it) => areSwapped(own, it));
    const ends = rival ? [own, rival].flatMap((it) => [it.previous, it.next]) : [];
    for (const end of ends) end.isSettled = partner(end).isSettled = true;
    if (rival)
      ledger.fact(
        'swap',
        whole(...ends.map((it) => it.sentence)),
        whole(...ends.map((it) => partner(it).sentence)),
      );
  }
}

function areSwapped(a: Run, b: Run): boolean {
  const isTogether = a.next.sentence === b.next.sentence;
  const ends = [a.previous, a.next, b.previous, b.next];
  if ((isTogether && b.next.at === a.next.at) || ends.some((it) => it.isSettled || isReshaped(it)))
    return false;
  // Neighbours that turn round are a change of grammar, unless one leads to the other.
  const leadsTo = (from: Term, to: Term): boolean =>
    from.clause.some((it) => it.at > from.at && it.at < to.at && /^(?:in)?to$/.test(it.key));
  if (anchor(a.next, 'next') === b.previous)
    return leadsTo(a.next, b.previous) && leadsTo(partner(b.next), partner(a.previous));
  const fits = (run: Run, slot: Run): Way[] =>
    SIDES.filter((side) => beside(became(run), side)?.partner === beside(slot, side));
  const areValues = isValue(a.next) && a.next.kind === b.next.kind;
  const took = (run: Run, slot: Run): boolean =>
    fits(run, run).length < 2 &&
    fits(run, slot).some((side) => beside(slot, side)) &&
    (areValues || fits(run, slot).length === 2);
  // The items of a series may stand in any order, and a mended preposition can look like a passive's "by".
  const areListed = isTogether && !beside(a, 'next') && !beside(b, 'previous');
  const isPassive = ({ clause }: Term): boolean => clause.some((it) => auxiliaryOf(it) >= 0);
  const stayed =
    isPassive(a.next) &&
    isPassive(partner(a.next)) &&
    a.next.at < b.next.at === partner(a.next).at < partner(b.next).at;
  return took(a, b) && took(b, a) && !areListed && !(isTogether && stayed);
}

/** In another form, or taken out of a compound such as "GPG-based". Grammar moves such a word. */
function isReshaped(term: Term): boolean {
  const shape = ({ sentence: { text }, start, end }: Term) =>
    /-?[^-]*-?$/.exec(
      text.slice(start - (text[start - 1] === '-' ? 1 : 0), end + (text[end] === '-' ? 1 : 0)).toLowerCase(),
    )?.[0];
  return !isValue(term) && shape(term) !== shape(partner(term));
}

/** Two steps or events, of which the text says which comes first, and the other text says the opposite. */
export function checkSequence(sentence: Sentence, ledger: Ledger): void {
  const { terms, step, side, index } = sentence;
  const previous = side.sentences[index - 1];
  const firstOf = (clause: readonly Term[] = []) => clause.find((it) => it.partner && !it.weak);
  const isNextStep = step !== undefined && previous?.step?.list === step.list;
  for (const { key, clause, at } of terms.filter(
    (it) => /^(?:and-then|before|after)$/.test(it.key) || (it.at === 0 && isNextStep),
  )) {
    // A "then" inside a clause more often means "in that case".
    if (key === 'and-then' && clause.some((it) => it.at < at && it.kind !== 'mark' && it.key !== 'and'))
      continue;
    const isFronted = clause[0]?.at === 0 && /^(?:before|after)$/.test(key);
    const neighbour = isFronted
      ? terms[clause.length]
      : (terms[(clause[0]?.at ?? 0) - 1] ?? previous?.terms.at(-1));
    const pair = [firstOf(neighbour?.clause), firstOf(clause)];
    const [first, second] = key === 'after' ? pair.reverse() : pair;
    if (
      !first ||
      !second ||
      partner(first).clause === partner(second).clause ||
      comesFirst(partner(first), partner(second))
    )
      continue;
    if (!comesFirst(first, second)) continue;
    // Without a word of time, the other text's order says little. A "before" that became "after" is listed as such.
    const said = [first, second].flatMap((it) => partner(it).clause.filter(opensClause));
    if (/^(?:before|after)$/.test(key) && !said.some((it) => it.key === key)) continue;
    for (const it of [first, second].flatMap((term) => [term, partner(term)])) it.isSettled = true;
    ledger.fact(
      'condition',
      whole(first.sentence, sentence),
      whole(partner(first).sentence, partner(second).sentence),
    );
  }
}

function comesFirst(a: Term, b: Term): boolean {
  const opens = ({ clause }: Term, key: string): boolean =>
    clause.some((it) => opensClause(it) && it.key === key);
  if (opens(a, 'after') || opens(b, 'before')) return true;
  return (
    !opens(a, 'before') && !opens(b, 'after') && (a.sentence.index - b.sentence.index || a.at - b.at) < 0
  );
}

/** Whether words changed places, other than by a split, a merge, or one phrase that moved to an end. */
export function isReordered({ content, role }: Sentence): boolean {
  const turned = new Set<Sentence>();
  return content.some((first) => {
    const second = first.partner && anchor(first, 'next');
    if (!second || first.isSettled || second.isSettled) return false;
    const [end, start] = [partner(first), partner(second)];
    const isTogether = end.sentence === start.sentence;
    // The cells of a row are checked against their columns.
    if (
      anchor(end, 'next') === start ||
      (role.endsWith('row') && isTogether && first.clause !== second.clause)
    )
      return false;
    if (!isEdge(end, 'next') || !isEdge(start, 'previous')) return true;
    if (!isTogether) return [end, start].every(({ sentence }) => sentence.counterparts.length > 1);
    if (!isEdge(first, 'next') || turned.has(end.sentence)) return true;
    turned.add(end.sentence);
    // A phrase that moves inside its sentence may come to qualify another word.
    return anchor(end, 'next') !== undefined && anchor(start, 'previous') !== undefined;
  });
}

function isEdge(term: Term, side: Way): boolean {
  const neighbour = anchor(term, side);
  if (neighbour?.clause !== term.clause) return true;
  const between = term.sentence.terms.slice(
    Math.min(term.at, neighbour.at) + 1,
    Math.max(term.at, neighbour.at) + 1,
  );
  return between.some((it) => PREPOSITIONS.has(lowerText(it)) && it.key !== 'of');
}
