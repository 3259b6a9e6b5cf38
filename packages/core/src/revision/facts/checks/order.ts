import { PREPOSITIONS } from '../../../language/lexicon.ts';
import type { Ledger } from '../ledger.ts';
import { isContent, lowerText, opensClause, type Sentence, type Term } from '../sentences.ts';
import { anchor } from '../tiling.ts';
import { isValue } from '../tokens.ts';

/** Two terms that each took the other's place. */
export function checkSwaps(sentence: Sentence, ledger: Ledger): void {
  for (const term of sentence.content) {
    const twin = term.partner;
    if (!twin || term.weak || term.isSettled) continue;
    const sides = ['previous', 'next'] as const;
    const sitsIn = (moved: Term, slot: Term): number =>
      sides.filter((side) => anchor(moved, side)?.partner === anchor(slot, side)).length;
    const [before, after] = sides.map((side) => anchor(twin, side)?.partner);
    const rival = [before && anchor(before, 'next'), after && anchor(after, 'previous')].find((it) => {
      if (!it?.partner || it.key === term.key || it.kind !== term.kind || it.weak || areListed(term, it)) return false;
      const fits = [sitsIn(twin, it), sitsIn(it.partner, term)];
      // Neighbours that turn round are a change of grammar more often than of roles.
      const isApart = sides.every((side) => anchor(term, side) !== it);
      return isApart && (term.quantity ? Math.min(...fits) >= 1 && sitsIn(twin, term) === 0 : Math.min(...fits) === 2 || (isValue(term) && Math.min(...fits) >= 1 && sitsIn(twin, term) === 0));
    });
    if (!rival?.partner) continue;
    const both = (terms: Term[]): Sentence[] => [...new Set(terms.map((it) => it.sentence))].sort((a, b) => a.index - b.index);
    for (const it of [term, twin, rival, rival.partner]) it.isSettled = true;
    ledger.sentences('facts', 'swap', both([term, rival]), both([twin, rival.partner]));
  }
}

/** Whether both are items of one series, as in "A, B and C". */
function areListed(a: Term, b: Term): boolean {
  if (a.sentence !== b.sentence) return a.sentence.content.length === 1 && b.sentence.content.length === 1;
  const between = a.sentence.terms.slice(Math.min(a.at, b.at) + 1, Math.max(a.at, b.at)).filter(isContent);
  return a.clause !== b.clause && between.every(({ clause }) => clause !== a.clause && clause !== b.clause && clause.filter(isContent).length <= 2);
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
    if (role.endsWith('row') && end.sentence === start.sentence && first.clause !== second.clause) return false;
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
  return term.sentence.terms.slice(from + 1, to + 1).some((it) => PREPOSITIONS.has(lowerText(it)) && it.key !== 'of');
}

/** Pairs of clauses, the one that happens first before the other. */
function sequenceOf(sentence: Sentence, text: readonly Sentence[]): [Term[], Term[]][] {
  const clauses = [...new Set(sentence.terms.map(({ clause }) => clause))];
  const previous = text[sentence.index - 1];
  const isNextStep = sentence.step && previous?.step?.list === sentence.step.list;
  return clauses.flatMap((clause, at): [Term[], Term[]][] => {
    const key = clause.find(opensClause)?.key ?? (at === 0 && isNextStep ? 'then' : '');
    const main = clauses[at - 1] ?? (key === 'then' ? previous?.terms.at(-1)?.clause : clauses[at + 1]);
    if (!main || !/^(?:before|after|then)$/.test(key)) return [];
    return [key === 'after' ? [clause, main] : [main, clause]];
  });
}

/** Two steps or events that now happen in the other order. */
export function checkSequence(before: readonly Sentence[], after: readonly Sentence[], ledger: Ledger): void {
  const later = new Map<Term[], Term[][]>();
  for (const [first, second] of after.flatMap((it) => sequenceOf(it, after))) later.set(first, [...(later.get(first) ?? []), second]);
  const became = (clause: Term[]): Term | undefined => clause.findLast((it) => it.partner && it.clause === clause)?.partner;
  for (const sentence of before) {
    for (const [first, second] of sequenceOf(sentence, before)) {
      const [one, other] = [became(first), became(second)];
      if (!one || !other || !later.get(other.clause)?.includes(one.clause)) continue;
      const markers = [...first, ...second, ...one.clause, ...other.clause].filter(opensClause);
      if (markers.some((it) => it.isSettled && it.key !== 'then')) continue;
      for (const it of [...markers, one, other, one.partner as Term, other.partner as Term]) it.isSettled = true;
      ledger.sentences('facts', 'condition', [...new Set([(first[0] as Term).sentence, sentence])], [...new Set([other.sentence, one.sentence])].sort((a, b) => a.index - b.index));
    }
  }
}
