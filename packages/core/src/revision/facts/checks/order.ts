import { PREPOSITIONS } from '../../../language/lexicon.ts';
import type { Ledger } from '../ledger.ts';
import { lowerText, opensClause, type Sentence, type Term } from '../sentences.ts';
import { anchor } from '../tiling.ts';
import { isValue } from '../tokens.ts';

/** Neighbouring terms that moved as one. */
type Run = { first: Term; last: Term };

function runAround(term: Term): Run {
  const end = (side: 'previous' | 'next'): Term => {
    let at = term;
    for (
      let it = anchor(at, side);
      it && it.partner === anchor(at.partner as Term, side);
      it = anchor(at, side)
    )
      at = it;
    return at;
  };
  return { first: end('previous'), last: end('next') };
}

/** The nearest paired term in the same clause, or in the same row. */
function beside(term: Term, side: 'previous' | 'next'): Term | undefined {
  const found = anchor(term, side);
  return found?.clause === term.clause || term.sentence.role === 'row' ? found : undefined;
}

/** In another form, or taken out of a compound such as "GPG-based". Grammar moves such a word. */
function isReshaped(a: Term, b: Term): boolean {
  const shape = ({ sentence: { text }, start, end }: Term): string =>
    `${text[start - 1] === '-'} ${text[end] === '-'}`;
  return lowerText(a) !== lowerText(b) || shape(a) !== shape(b);
}

/** Two runs of words that each took the other's place, while the words around them stayed. */
export function checkSwaps(sentence: Sentence, ledger: Ledger): void {
  const became = ({ first, last }: Run): Run => ({
    first: first.partner as Term,
    last: last.partner as Term,
  });
  const sitsIn = (moved: Run, slot: Run): boolean[] => [
    beside(moved.first, 'previous')?.partner === beside(slot.first, 'previous'),
    beside(moved.last, 'next')?.partner === beside(slot.last, 'next'),
  ];
  for (
    let term = sentence.content.find((it) => it.partner);
    term;
    term = anchor(runAround(term).last, 'next')
  ) {
    const own = runAround(term);
    const neighbours = [
      anchor(became(own).first, 'previous')?.partner,
      anchor(became(own).last, 'next')?.partner,
    ];
    const rivals = [
      neighbours[0] && anchor(neighbours[0], 'next'),
      neighbours[1] && anchor(neighbours[1], 'previous'),
      anchor(own.last, 'next'),
    ];
    const rival = rivals
      .flatMap((it) => (it ? runAround(it) : []))
      .find((other) => {
        const ends = [own.first, own.last, other.first, other.last];
        if (
          other.first === own.first ||
          ends.some((it) => it.isSettled || (!isValue(it) && isReshaped(it, it.partner as Term)))
        )
          return false;
        if (other.first.sentence === sentence && other.first.at < own.first.at) return false;
        if (anchor(own.last, 'next') === other.first)
          return isDirected(own.last, other.first) && isDirected(became(other).last, became(own).first);
        const fits = [sitsIn(became(own), other), sitsIn(became(other), own)];
        const isBound = (slot: Run, at: number): boolean =>
          !!(at === 0 ? beside(slot.first, 'previous') : beside(slot.last, 'next'));
        if ([own, other].some((it) => sitsIn(became(it), it).every(Boolean))) return false;
        const areValues = isValue(own.last) && own.last.kind === other.last.kind;
        return (
          fits.every((it, nth) =>
            areValues ? it.some((fit, at) => fit && isBound(nth === 0 ? other : own, at)) : it.every(Boolean),
          ) && !areListed(own, other)
        );
      });
    if (!rival) continue;
    const ends = [own.first, own.last, rival.first, rival.last];
    const holding = (terms: Term[]): Sentence[] =>
      [...new Set(terms.map((it) => it.sentence))].sort((a, b) => a.index - b.index);
    for (const it of ends.flatMap((end) => [end, end.partner as Term])) it.isSettled = true;
    ledger.sentences('facts', 'swap', holding(ends), holding(ends.map((it) => it.partner as Term)));
  }
}

/** "A to B". Other neighbours that turn round are a change of grammar more often than of roles. */
function isDirected(from: Term, to: Term): boolean {
  return (
    from.clause === to.clause &&
    from.sentence.terms.slice(from.at, to.at).some(({ key }) => key === 'to' || key === 'into')
  );
}

/** Whether they are items of a series or whole clauses, which may stand in any order. */
function areListed(a: Run, b: Run): boolean {
  const isBound = (term: Term, side: 'previous' | 'next'): boolean => beside(term, side) !== undefined;
  if (a.first.sentence !== b.first.sentence)
    return ![a, b].every((it) => isBound(it.first, 'previous') || isBound(it.last, 'next'));
  const isWhole = ({ first, last }: Run): boolean => !isBound(first, 'previous') && !isBound(last, 'next');
  return isWhole(a) || isWhole(b) || (!isBound(a.last, 'next') && !isBound(b.first, 'previous'));
}

/** Whether words changed places, other than by a split, a merge, or one phrase that moved to an end. */
export function isReordered({ content, role }: Sentence): boolean {
  const paired = content.filter((it) => it.partner);
  const turned = new Set<Sentence>();
  return paired.slice(1).some((second, at) => {
    const first = paired[at] as Term;
    const [end, start] = [first.partner as Term, second.partner as Term];
    if (anchor(end, 'next') === start || first.isSettled || second.isSettled) return false;
    // The cells of a row are checked against their columns.
    if (role.endsWith('row') && end.sentence === start.sentence && first.clause !== second.clause)
      return false;
    const isAtEdges = isEdge(end, 'next') && isEdge(start, 'previous');
    if (end.sentence !== start.sentence) {
      const isOwn = ({ sentence }: Term): boolean => sentence.counterparts.length === 1;
      return !isAtEdges || !(isOwn(end) || isOwn(start));
    }
    if (!isAtEdges || !isEdge(first, 'next') || turned.has(end.sentence)) return true;
    turned.add(end.sentence);
    // A phrase that moves inside its clause may come to qualify another word.
    return anchor(end, 'next') !== undefined && anchor(start, 'previous') !== undefined;
  });
}

function isEdge(term: Term, side: 'previous' | 'next'): boolean {
  const neighbour = anchor(term, side);
  if (neighbour?.clause !== term.clause) return true;
  const [from, to] = [Math.min(term.at, neighbour.at), Math.max(term.at, neighbour.at)];
  return term.sentence.terms
    .slice(from + 1, to + 1)
    .some((it) => PREPOSITIONS.has(lowerText(it)) && it.key !== 'of');
}

/** Pairs of clauses, the one that happens first before the other. */
function sequenceOf(sentence: Sentence, text: readonly Sentence[]): [Term[], Term[]][] {
  const clauses = [...new Set(sentence.terms.map(({ clause }) => clause))];
  const previous = text[sentence.index - 1];
  const isNextStep = sentence.step && previous?.step?.list === sentence.step.list;
  return clauses.flatMap((clause, at): [Term[], Term[]][] => {
    const key =
      clause
        .slice(0, 3)
        .find((it) => opensClause(it) && !/number|date/.test(sentence.terms[it.at + 1]?.kind ?? ''))?.key ??
      (at === 0 && isNextStep ? 'and-then' : '');
    const main = clauses[at - 1] ?? (key === 'and-then' ? previous?.terms.at(-1)?.clause : clauses[at + 1]);
    if (!main || !/^(?:before|after|and-then)$/.test(key)) return [];
    return [key === 'after' ? [clause, main] : [main, clause]];
  });
}

/** Two steps or events that now happen in the other order. */
export function checkSequence(before: readonly Sentence[], after: readonly Sentence[], ledger: Ledger): void {
  const later = new Map<Term[], Term[][]>();
  for (const [first, second] of after.flatMap((it) => sequenceOf(it, after)))
    later.set(first, [...(later.get(first) ?? []), second]);
  const became = (clause: Term[]): Term | undefined => clause.find((it) => it.partner && !it.weak)?.partner;
  for (const sentence of before) {
    for (const [first, second] of sequenceOf(sentence, before)) {
      const [one, other] = [became(first), became(second)];
      if (!one || !other || !later.get(other.clause)?.includes(one.clause)) continue;
      const markers = [...first, ...second, ...one.clause, ...other.clause].filter(opensClause);
      if (markers.some((it) => it.isSettled && it.key !== 'and-then')) continue;
      for (const it of [...markers, one, other, one.partner as Term, other.partner as Term])
        it.isSettled = true;
      ledger.sentences(
        'facts',
        'condition',
        [...new Set([(first[0] as Term).sentence, sentence])],
        [...new Set([other.sentence, one.sentence])].sort((a, b) => a.index - b.index),
      );
    }
  }
}
