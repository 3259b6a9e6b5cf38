import { isCommandVerb } from '../../../language/verbs.ts';
import { areOpposites } from '../english/words.ts';
import { inPlaceOf } from '../equivalences.ts';
import type { FactKind } from '../fact.ts';
import { type Ledger, quote } from '../ledger.ts';
import {
  isContent,
  isDenied,
  isLoose,
  lowerText,
  type Sentence,
  standsAlone,
  type Term,
} from '../sentences.ts';
import { join } from '../tiling.ts';
import { isValue } from '../tokens.ts';

const FIGURE = /number|version|date/;

/** Grammar words, each with the keys that change a fact when they take its place. */
const GLUE_RIVALS = new Map<string, [RegExp, FactKind]>([
  ['on', [/^off$/, 'opposite']],
  ['and', [/^or$/, 'condition']],
  ['will', [/^(?:may|can)$/, 'modal']],
]);

const standsElsewhere = ({ sentence, kind, key, text }: Term): boolean =>
  sentence.side.other.has(kind === 'link' ? key : text);

/** A value, a name or a word that gave its place to a rival. */
export function checkRivals({ content, counterparts }: Sentence, ledger: Ledger): void {
  // Further off, only what the other text lacks altogether has surely been replaced.
  const isGone = (it: Term): boolean => isLoose(it) && (isValue(it) || isName(it)) && !standsElsewhere(it);
  for (const term of content.filter(isLoose)) {
    const inPlace = inPlaceOf(term);
    const further =
      content.length < 200 && isGone(term) ? counterparts.flatMap((it) => it.content).filter(isGone) : [];
    for (const rival of [...inPlace, ...further]) {
      const kind = rival.key === term.key ? undefined : rivalry(term, rival, inPlace.includes(rival));
      if (kind) ledger.fact(kind, quote([term]), quote([rival]));
      if (kind || rival.key === term.key) join(term, rival);
      if (term.partner) break;
    }
  }
}

function rivalry(a: Term, b: Term, isInPlace: boolean): FactKind | undefined {
  if (a.quantity && b.quantity) {
    const isAlike = !a.quantity.unit === !b.quantity.unit;
    if ((a.weak || b.weak) && !(isInPlace && isAlike)) return undefined;
    if (a.quantity.value !== b.quantity.value || a.quantity.unit === b.quantity.unit) return 'number';
    // A unit that only one side names may stand in a neighbour or a table's head.
    if (!isAlike) a.weak = b.weak = true;
    return isAlike ? 'unit' : undefined;
  }
  if (isValue(a))
    return !a.weak && !b.weak && (a.kind === b.kind || (FIGURE.test(a.kind) && FIGURE.test(b.kind)))
      ? a.kind
      : undefined;
  const [one, other] = [lowerText(a), lowerText(b)];
  if (isInPlace && isDenied(a.clause) === isDenied(b.clause) && areOpposites(one, other)) return 'opposite';
  const isShortFor = (short: Term, long: Term): boolean =>
    lowerText(long).includes(lowerText(short)) ||
    (!/\p{Ll}{2}/u.test(short.text) && /\p{Ll}{2}/u.test(long.text) && one[0] === other[0]);
  return isName(a) && isName(b) && !isShortFor(a, b) && !isShortFor(b, a) ? 'name' : undefined;
}

/** A grammar word has no partner to miss, so it counts where a rival stands between the same words. */
export function checkGlue({ terms }: Sentence, ledger: Ledger): void {
  for (const glue of terms.filter(({ kind }) => kind === 'glue')) {
    const [pattern, kind] = GLUE_RIVALS.get(glue.key) ?? [];
    const near = (it: Term, reach: number) =>
      it.sentence.terms.slice(Math.max(0, it.at - reach), it.at + reach + 1);
    const from = kind && near(glue, 4).findLast((it) => it.at < glue.at && isContent(it))?.partner;
    const to = from && near(glue, 4).find((it) => it.at > glue.at && isContent(it))?.partner;
    if (!from || (to ? to.sentence !== from.sentence : kind !== 'opposite')) continue;
    const between = near(from, 5).filter(({ at }) => at > from.at && at < (to?.at ?? Infinity));
    const rival = between.find((it) => isLoose(it) && it.kind !== 'glue' && pattern?.test(it.key));
    if (
      !rival ||
      between.some(({ key }) => key === glue.key) ||
      [from, glue, rival].some((it) => isDenied(it.clause))
    )
      continue;
    ledger.fact(kind, quote([glue], near(glue, 1)), quote([rival], near(rival, 1)));
  }
}

/** A capital makes a name, except where a sentence, a title or a label would have one anyway. */
function isName({ kind, text, weak, sentence: { role, terms, spans }, at, start }: Term): boolean {
  if (kind !== 'word' || !/\p{Lu}/u.test(text) || role.startsWith('head')) return false;
  if (/.\p{Lu}|\d/u.test(text)) return true;
  if (
    weak ||
    text.length === 1 ||
    spans.some((it) => /strong|link/.test(it.kind) && it.start <= start && start < it.end)
  )
    return false;
  const [previous, next = ''] = [terms[at - 1], terms[at + 1]?.text];
  if (previous && (previous.kind !== 'mark' || previous.key === ',')) return true;
  // A singular noun with no article, before its verb or alone in its cell.
  const isNoun = !isCommandVerb(text.toLowerCase()) && !/(?:ing|ly|ed|ion)$/.test(text);
  return (
    isNoun && (role === 'row' ? /^\|?$/.test(next) : /^(?:is|was|has|[a-z]+[^s]s|\p{Lu}\w+)$/u.test(next))
  );
}

/** A value or a name that went or came with nothing in its place. A repeated one is left to a reader. */
export function checkLooseValues(
  { content, text, side, counterparts: [other] }: Sentence,
  ledger: Ledger,
): void {
  for (const term of content.filter((it) => isLoose(it) && !it.weak)) {
    const isAlone = (): boolean => content.length < 200 && standsAlone([term]) && !text.endsWith(':');
    if (!isValue(term)) {
      if (side.isOld && !term.mayGo && isName(term) && isAlone() && !standsElsewhere(term))
        ledger.fact('name', quote([term]));
      continue;
    }
    // "Three steps" counts what follows, and good prose adds and drops such counts.
    const isCount = term.kind === 'number' && !term.quantity?.unit && !/\d\d|[02-9]/.test(term.text);
    const isAbove = [other?.lead, other?.heading].some((it) =>
      it?.content.some(({ key }) => key === term.key),
    );
    const isOwn = (term.kind === 'number' && other && !isAbove) || !standsElsewhere(term);
    if (term.mayGo || (isOwn && (!isCount || isAlone()))) ledger.fact(term.kind, quote([term]));
  }
}
