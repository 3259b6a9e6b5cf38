import { isCommandVerb } from '../../../language/verbs.ts';
import { areOpposites } from '../english/words.ts';
import { inPlaceOf } from '../equivalences.ts';
import type { FactKind } from '../fact.ts';
import type { Ledger } from '../ledger.ts';
import { isLoose, lowerText, type Sentence, type Term } from '../sentences.ts';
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
      const kind = rivalry(term, rival, inPlace.includes(rival));
      if (!kind) continue;
      ledger.terms('facts', kind, [term], [rival]);
      join(term, rival);
      break;
    }
  }
  checkParticles(sentence, ledger);
}

function rivalry(a: Term, b: Term, isInPlace: boolean): FactKind | undefined {
  if (a.quantity && b.quantity) {
    const [one, other] = [a.quantity, b.quantity];
    if ((a.weak || b.weak) && !(isInPlace && !one.unit === !other.unit && (one.unit || !a.weak || !b.weak))) return;
    return one.value === other.value && one.unit !== other.unit ? 'unit' : 'number';
  }
  if (isValue(a) && isValue(b)) return a.kind === b.kind || (isFigure(a) && isFigure(b) && !a.weak && !b.weak) ? a.kind : undefined;
  if (a.kind !== 'word' || b.kind !== 'word') return undefined;
  if (isInPlace && areOpposites(lowerText(a), lowerText(b))) return 'opposite';
  return isName(a) && isName(b) && !isShortFor(a, b) && !isShortFor(b, a) ? 'name' : undefined;
}

function isFigure({ kind }: Term): boolean {
  return kind === 'number' || kind === 'version' || kind === 'date';
}

/** "On" is mostly grammar, so it has no partner to miss. */
function checkParticles({ terms }: Sentence, ledger: Ledger): void {
  for (const on of terms.filter(({ key }) => key === 'on' || key === 'in')) {
    const beside = terms[on.at - 1]?.partner;
    const rival = beside?.sentence.terms[beside.at + 1];
    if (rival && isLoose(rival) && lowerText(rival) === (on.key === 'on' ? 'off' : 'out')) {
      ledger.terms('facts', 'opposite', [on], [rival]);
    }
  }
}

/** A capital makes a name, except where a sentence, a title or a label would have one anyway. */
export function isName({ kind, text, weak, sentence: { role, terms, spans }, at, start }: Term): boolean {
  if (kind !== 'word' || weak || !/\p{Lu}/u.test(text) || role === 'heading' || role === 'header-row') return false;
  if (/\p{Ll}\p{Lu}|\d/u.test(text)) return true;
  if (spans.some((it) => /strong|link/.test(it.kind) && it.start <= start && start < it.end)) return false;
  const [previous, next] = [terms[at - 1], terms[at + 1]];
  if (previous && (previous.kind !== 'mark' || previous.key === ',')) return true;
  // A singular noun with no article before its verb.
  if (isCommandVerb(text.toLowerCase()) || /(?:s|ing|ly|ed|ion)$/.test(text)) return false;
  return role === 'row' ? !next || next.key === '|' : /^(?:is|was|has|[a-z]+[^s]s|\p{Lu}\w+)$/u.test(next?.text ?? '');
}

function isShortFor(short: Term, long: Term): boolean {
  return lowerText(long).startsWith(lowerText(short)) || (/^\p{Lu}+s?$/u.test(short.text) && short.text[0] === long.text[0] && /\p{Ll}{2}/u.test(long.text));
}

/** A value that went or came with nothing in its place. A repeated one is left to a reader. */
export function checkLooseValues(sentence: Sentence, ledger: Ledger, elsewhere: Elsewhere): void {
  for (const term of sentence.content) {
    if (!isValue(term) || !isLoose(term) || term.weak) continue;
    // "Three steps" counts what follows, and good prose adds and drops such counts.
    const isCount = term.kind === 'number' && !term.quantity?.unit && !/\d/.test(term.text) && sentence.text.endsWith(':');
    const isRepeat = !term.mayGo && elsewhere(sentence, term.kind === 'link' ? term.key : term.text);
    const isOwn = term.kind === 'number' && sentence.counterparts.length > 0 && !isSaidNearby(term);
    if (!isCount && (!isRepeat || isOwn)) ledger.terms('facts', term.kind, [term]);
  }
}

function isSaidNearby({ key, sentence }: Term): boolean {
  const [other] = sentence.counterparts;
  return [other?.lead, other?.heading].some((it) => it?.content.some((term) => term.key === key));
}
