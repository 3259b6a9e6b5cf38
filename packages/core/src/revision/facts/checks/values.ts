import { isCommandVerb } from '../../../language/verbs.ts';
import { areOpposites } from '../english/words.ts';
import { inPlaceOf } from '../equivalences.ts';
import type { FactKind } from '../fact.ts';
import type { Ledger } from '../ledger.ts';
import {
  isContent,
  isDenied,
  isLoose,
  lowerText,
  type Sentence,
  standsAlone,
  type Term,
  wording,
} from '../sentences.ts';
import { join, sharedNeighbours } from '../tiling.ts';
import { isValue } from '../tokens.ts';

/** Whether the text on the other side of a sentence has some words anywhere. */
export type Elsewhere = (sentence: Sentence, words: string) => boolean;

/** A value, a name or a word that gave its place to a rival. */
export function checkRivals(sentence: Sentence, ledger: Ledger, elsewhere: Elsewhere): void {
  const others = sentence.content.length > 200 ? [] : sentence.counterparts.flatMap(({ content }) => content);
  for (const term of sentence.content.filter(isLoose)) {
    const inPlace = inPlaceOf(term).sort((a, b) => sharedNeighbours(term, b) - sharedNeighbours(term, a));
    // Further off, only what the other text lacks altogether has surely been replaced.
    const isGone = (it: Term): boolean => isLoose(it) && !elsewhere(it.sentence, it.text);
    for (const rival of [...inPlace, ...(isGone(term) ? others.filter(isGone) : [])]) {
      if (rival.key === term.key) {
        join(term, rival);
        break;
      }
      const kind = rivalry(term, rival, inPlace.includes(rival));
      if (
        !kind ||
        (kind === 'code' &&
          isBare(term) !== isBare(rival) &&
          (elsewhere(sentence, term.text) || elsewhere(rival.sentence, rival.text)))
      )
        continue;
      ledger.terms('facts', kind, [term], [rival]);
      join(term, rival);
      break;
    }
  }
  checkGlue(sentence, ledger);
}

function rivalry(a: Term, b: Term, isInPlace: boolean): FactKind | undefined {
  if (a.quantity && b.quantity) {
    const [one, other] = [a.quantity, b.quantity];
    const isAlike = !one.unit === !other.unit;
    if ((a.weak || b.weak) && !(isInPlace && isAlike)) return undefined;
    if (one.value !== other.value || one.unit === other.unit) return 'number';
    if (isAlike) return 'unit';
    // A unit that only one side names may stand in a neighbour or a table's head.
    a.weak = b.weak = true;
  }
  if (a.weak && isValue(a)) return undefined;
  if (isValue(a) && isValue(b))
    return a.kind === b.kind || (isFigure(a) && isFigure(b) && !b.weak) ? a.kind : undefined;
  if (a.kind !== 'word' || b.kind !== 'word') return undefined;
  if (isInPlace && isDenied(a.clause) === isDenied(b.clause) && areOpposites(lowerText(a), lowerText(b)))
    return 'opposite';
  return isName(a) && isName(b) && !isShortFor(a, b) && !isShortFor(b, a) ? 'name' : undefined;
}

function isBare({ sentence, start }: Term): boolean {
  return sentence.text[start] !== '`';
}

function isFigure({ kind }: Term): boolean {
  return kind === 'number' || kind === 'version' || kind === 'date';
}

const GLUE_RIVALS: Record<string, [key: string, kind: FactKind]> = {
  on: ['off', 'opposite'],
  and: ['or', 'condition'],
  will: ['may', 'modal'],
};

/** Such words are mostly grammar, so they have no partner to miss. They count where a rival stands between the same words. */
function checkGlue({ terms }: Sentence, ledger: Ledger): void {
  for (const glue of terms) {
    const [key, kind] = (glue.kind === 'glue' && GLUE_RIVALS[glue.key]) || [];
    if (!kind) continue;
    const near = terms.slice(Math.max(0, glue.at - 4), glue.at + 5);
    const from = near.findLast((it) => it.at < glue.at && isContent(it))?.partner;
    const to = near.find((it) => it.at > glue.at && isContent(it))?.partner;
    if (!from || (to ? to.sentence !== from.sentence : kind !== 'opposite')) continue;
    const between = from.sentence.terms.slice(from.at + 1, Math.min(from.at + 6, to?.at ?? Infinity));
    const rival = between.find(
      (it) => isLoose(it) && (it.key === key || (key === 'may' && it.key === 'can')),
    );
    if (
      !rival ||
      between.some((it) => it.key === glue.key) ||
      (kind !== 'opposite' && [from, glue, rival].some((it) => isDenied(it.clause)))
    )
      continue;
    const phrase = (it: Term): Term[] => it.sentence.terms.slice(Math.max(0, it.at - 1), it.at + 2);
    rival.isSettled = true;
    ledger.add(
      'facts',
      kind,
      { text: wording(phrase(glue)), sentences: [glue.sentence] },
      { text: wording(phrase(rival)), sentences: [rival.sentence] },
    );
  }
}

/** A capital makes a name, except where a sentence, a title or a label would have one anyway. */
export function isName({ kind, text, weak, sentence: { role, terms, spans }, at, start }: Term): boolean {
  if (kind !== 'word' || !/\p{Lu}/u.test(text) || role === 'heading' || role === 'header-row') return false;
  if (/.\p{Lu}|\d/u.test(text)) return true;
  if (weak || text.length === 1) return false;
  if (spans.some((it) => /strong|link/.test(it.kind) && it.start <= start && start < it.end)) return false;
  const [previous, next] = [terms[at - 1], terms[at + 1]];
  if (previous && (previous.kind !== 'mark' || previous.key === ',')) return true;
  // A singular noun with no article before its verb.
  if (
    isCommandVerb(text.toLowerCase()) ||
    /(?:ing|ly|ed|ion)$/.test(text) ||
    (/s$/.test(text) && !/[^sa]s$/.test(next?.text ?? ''))
  )
    return false;
  return role === 'row'
    ? !next || next.key === '|'
    : /^(?:is|was|has|[a-z]+[^s]s|\p{Lu}\w+)$/u.test(next?.text ?? '');
}

function isShortFor(short: Term, long: Term): boolean {
  return (
    lowerText(long).includes(lowerText(short)) ||
    (/^\p{Lu}+s?$/u.test(short.text) && short.text[0] === long.text[0] && /\p{Ll}{2}/u.test(long.text))
  );
}

/** A value or a name that went or came with nothing in its place. A repeated one is left to a reader. */
export function checkLooseValues(sentence: Sentence, ledger: Ledger, elsewhere: Elsewhere): void {
  for (const term of sentence.content.filter((it) => isLoose(it) && !it.weak)) {
    if (!isValue(term)) {
      const isSure = isName(term) && !term.mayGo && sentence.terms.length < 200 && standsAlone([term]);
      if (isSure && !elsewhere(sentence, term.text)) ledger.terms('facts', 'name', [term]);
      continue;
    }
    // "Three steps" counts what follows, and good prose adds and drops such counts.
    const isCount = term.kind === 'number' && !term.quantity?.unit && !/\d\d|[02-9]/.test(term.text);
    if (isCount && !term.mayGo && (sentence.text.endsWith(':') || !standsAlone([term]))) continue;
    const isRepeat = !term.mayGo && elsewhere(sentence, term.kind === 'link' ? term.key : term.text);
    const isOwn = term.kind === 'number' && sentence.counterparts.length > 0 && !isSaidNearby(term);
    if (!isRepeat || isOwn) ledger.terms('facts', term.kind, [term]);
  }
}

function isSaidNearby({ key, sentence }: Term): boolean {
  const [other] = sentence.counterparts;
  return [other?.lead, other?.heading].some((it) => it?.content.some((term) => term.key === key));
}
