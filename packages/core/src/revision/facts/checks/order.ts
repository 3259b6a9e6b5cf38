import type { Side } from '../alignment.ts';
import { type Clause, operatorIn, type Sentence, shared, wording } from '../clauses.ts';
import { opensWithCommand } from '../english/openers.ts';
import type { FactChange } from '../fact.ts';
import { changeOf, clausesOf, type View, whole } from './view.ts';

/** The text says that one thing comes before another. */
interface Sequence {
  first: Set<string>;
  second: Set<string>;
  sentence: Sentence;
}

/** Two events whose order was turned round, however each side words the order. */
export function checkOrder(view: View): FactChange[] {
  const stated = view.around.flatMap((it) => sequencesOf(it, view.other));
  const theirs = stated.length > 0 ? stated : impliedBy(view.counterparts);
  return sequencesOf(view.sentence, view.own).flatMap((mine) => {
    const fit = (a: Set<string>, b: Set<string>): number => shared(a, b).length;
    const straight = Math.max(
      0,
      ...theirs.map((it) => fit(mine.first, it.first) + fit(mine.second, it.second)),
    );
    const reversed = theirs.find((it) => {
      const crossed = [fit(mine.first, it.second), fit(mine.second, it.first)] as const;
      return crossed[0] > 0 && crossed[1] > 0 && crossed[0] + crossed[1] > straight;
    });
    return reversed ? [changeOf(view, 'condition', whole(view.sentence), whole(reversed.sentence))] : [];
  });
}

/** Numbered steps that kept their words and changed their order. */
export function checkSteps(before: Side): FactChange[] {
  return before.sentences.flatMap((sentence, index) => {
    const previous = before.sentences[index - 1];
    if (sentence.steps === undefined || previous?.steps !== sentence.steps) return [];
    const [first, second] = [before.twins.get(previous), before.twins.get(sentence)];
    if (!first || !second || first.steps === undefined || first.steps !== second.steps) return [];
    if (first.index < second.index || previous.paragraph === sentence.paragraph) return [];
    const quote = (a: Sentence, b: Sentence) => ({ text: `${a.text} ${b.text}`, sentence: a });
    return [changeOf({ own: before }, 'condition', quote(previous, sentence), quote(second, first))];
  });
}

/** With no word for their order, commands are carried out as they stand. */
function impliedBy(sentences: readonly Sentence[]): Sequence[] {
  const clauses = clausesOf(sentences.toSorted((a, b) => a.index - b.index));
  if (clauses.some((it) => it.marker || /\b(?:first|earlier|already|previously)\b/i.test(wording(it))))
    return [];
  return clauses.flatMap((clause, at) => {
    const next = clauses[at + 1];
    const { keys: first, sentence } = clause;
    return next && opensWithCommand(wording(clause)) ? [{ first, second: next.keys, sentence }] : [];
  });
}

function keysOf(clauses: readonly Clause[]): Set<string> {
  return new Set(clauses.flatMap(({ keys }) => [...keys]));
}

function sequencesOf(sentence: Sentence, side: Side): Sequence[] {
  const clauses = clausesOf([sentence]);
  const previous = side.sentences[sentence.index - 1];
  const sequences = clauses.flatMap((clause, at): Sequence[] => {
    const marker = clause.marker?.key;
    const earlier = clauses.slice(0, at).findLast(({ keys }) => keys.size > 0);
    const later = clauses.slice(at + 1).find(({ keys }) => keys.size > 0);
    if (marker === 'then' || (marker === 'after' && clause.keys.size === 0)) {
      if (earlier?.marker?.key === 'if') return [];
      const second = clause.keys.size > 0 ? clause.keys : later?.keys;
      const first = earlier?.keys ?? previous?.keys;
      return first && second ? [{ first, second, sentence }] : [];
    }
    const main = earlier ?? later;
    if (!main || (marker !== 'before' && marker !== 'after')) return [];
    const rest = keysOf(earlier ? clauses.slice(0, at) : clauses.slice(at + 1));
    // "Do not merge before it passes" puts the passing first.
    const mainIsFirst = (marker === 'before') !== (operatorIn(main, 'not') !== undefined);
    return [
      mainIsFirst
        ? { first: rest, second: clause.keys, sentence }
        : { first: clause.keys, second: rest, sentence },
    ];
  });
  if (
    previous &&
    sentence.steps !== undefined &&
    previous.steps === sentence.steps &&
    previous.paragraph !== sentence.paragraph
  ) {
    sequences.push({ first: previous.keys, second: sentence.keys, sentence });
  }
  return sequences;
}
