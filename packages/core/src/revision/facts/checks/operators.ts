import { isCommandVerb } from '../../../language/verbs.ts';
import { around } from '../alignment.ts';
import { FAMILIES, type Operator } from '../english/operators.ts';
import { type Ledger, quote } from '../ledger.ts';
import {
  isContent,
  isDenied,
  isLoose,
  opensClause,
  type Sentence,
  standsAlone,
  strays,
  type Term,
} from '../sentences.ts';

const RIVALS = /^(?:at-least (?:at-most|under)|at-most over|over under|if unless|after (?:before|until))$/;

const familyOf = ({ key }: Term) => FAMILIES[key as Operator];
export const operatorsIn = (terms: readonly Term[]): Term[] =>
  terms.filter(({ kind }) => kind === 'operator');

/** "Have to" is "must", unless it is denied. */
function senseOf({ key, clause }: Term): string {
  return key === 'need' && !isDenied(clause) ? 'must' : key;
}

export function isRequirement(term: Term): boolean {
  const forbids =
    term.key === 'not' && /^(?:do|never)\b/i.test(term.sentence.text.slice(term.clause[0]?.start));
  return term.kind === 'operator' && !term.weak && (forbids || /^(?:must|should)$/.test(senseOf(term)));
}

/** The word that an operator bears on, if the other text has it too. That of "Do not:" is in its list. */
export function targetOf({ clause, sentence, at, start, isPrefix }: Term): Term | undefined {
  const later = clause.filter((it) => it.at > at && isContent(it));
  if (isPrefix && later[0]?.start === start) return later[0].partner && later[0];
  if (later.length > 0) return later.find((it) => it.partner);
  const item = sentence.side.sentences[sentence.index + 1];
  const led = item?.lead === sentence && !clause.some(isContent) ? item.content : [];
  return clause.findLast((it) => it.partner) ?? led.find((it) => it.partner);
}

/** The operators that bear on a term: its clause's, those of the clauses that it continues, and its lead-in's. */
function reaching({ clause: own, sentence }: Term): Term[] {
  const found = operatorsIn(own);
  let isList = true;
  for (let [clause, steps] = [own, 0]; clause[0]?.sentence === sentence && steps < 12; steps++) {
    const joiner = clause.findLast((it) => /^(?:and|or)$/.test(it.text)) ?? clause[0];
    if (clause[0].at > 0 && !/^(?:,|and|or|nor|then|:)$/.test(joiner.text)) break;
    // "Not A or B" denies both, and "not A, and B" does not.
    isList &&= joiner.text !== 'and';
    clause = (sentence.terms[clause[0].at - 1] ?? sentence.lead?.terms.at(-1))?.clause ?? [];
    const open = operatorsIn(clause).filter((it) => !it.isPrefix && (isList || it.key !== 'not'));
    found.push(...open.filter((it) => !found.some((nearer) => familyOf(nearer) === familyOf(it))));
  }
  return found;
}

/** Whether the other text has a denial, modal, condition or bound on the same words. */
export function isKept(operator: Term): boolean {
  const { sentence, clause } = operator;
  const same = (terms: readonly Term[]) =>
    operatorsIn(terms).filter((it) => senseOf(it) === senseOf(operator));
  const twin = targetOf(operator)?.partner;
  // Its word was replaced, or it has none: it is enough that it stands as often as it did.
  if (!twin)
    return same(sentence.counterparts.flatMap(({ terms }) => terms)).length >= same(sentence.terms).length;
  const others = same(reaching(twin));
  if (others.some((it) => it.clause !== twin.clause || targetOf(it) === twin)) return true;
  // A noun and its pronoun may change clauses, so the last word of a condition will do too.
  if (opensClause(operator) && same(clause.findLast((it) => it.partner)?.partner?.clause ?? []).length > 0)
    return true;
  const hasMoved =
    (/^(?:only|not)$/.test(operator.key) || familyOf(operator) === 'number') && others.every(targetOf);
  // "You must sign it" and "Sign it" ask the same.
  return (
    (!hasMoved && others.length >= same(clause).length) || (senseOf(operator) === 'must' && isCommand(twin))
  );
}

function isCommand({ clause, at, text, sentence }: Term): boolean {
  const isFirst = clause.every(
    (it) => it.at >= at || /mark|filler/.test(it.kind) || /^(?:do|not|and|and-then|please)$/.test(it.key),
  );
  const takesObject = /^ (?:`|(?:the|an?|your|it|them|this|all)\b)/.test(
    sentence.text.slice(sentence.terms[at]?.end),
  );
  return isFirst && (isCommandVerb(text.toLowerCase()) || (takesObject && !/s$|ing$|ed$/.test(text)));
}

/** An operator that gave its place to a rival, or that came or went while the words around it stayed. */
export function checkOperators({ terms }: Sentence, ledger: Ledger): void {
  for (const operator of operatorsIn(terms)) {
    const twin = isLoose(operator) ? targetOf(operator)?.partner : undefined;
    if (!twin) continue;
    const rival = reaching(twin).find((it) => isLoose(it) && areRivals(operator, it));
    const [kind, own] = [familyOf(operator), () => quote([operator], operator.clause)];
    if (rival) ledger.fact(kind, own(), quote([rival], rival.clause));
    else if (!isSurelyGone(operator, twin)) continue;
    else if (kind === 'negation' && operator.clause.some(isContent))
      ledger.fact(kind, own(), quote([twin], twin.clause));
    else ledger.fact(kind, own());
  }
}

function areRivals(a: Term, b: Term): boolean {
  const senses = [senseOf(a), senseOf(b)].sort().join(' ');
  // "Unless" is "if not", and "at most" is "not over".
  const turns = ({ sentence }: Term): boolean => isDenied(sentence.terms.filter(isLoose));
  if (familyOf(a) !== 'modal' || familyOf(b) !== 'modal')
    return RIVALS.test(senses) && !turns(a) && !turns(b);
  // "Cannot", "may not" and "must not" all forbid.
  if (isDenied(a.clause) || isDenied(b.clause))
    return !a.weak && !b.weak && /^(?:must need|must should|need should)$/.test(senses);
  return !(a.weak && b.weak) && senseOf(a) !== senseOf(b) && senses !== 'can may';
}

/** Whether no other word could say what it said. */
function isSurelyGone(operator: Term, twin: Term): boolean {
  const { key, clause, sentence, text } = operator;
  const family = familyOf(operator);
  if (operator.weak || (operator.mayGo && key !== 'not' && !isRequirement(operator))) return false;
  // The order of sentences can stand for "before", a command for a modal, and a table's head for much.
  if (
    /^(?:before|after|until)$/.test(key) ||
    (key === 'can' ? !/^optionally$/i.test(text) : family === 'modal' && twin.clause.some(isCommand))
  )
    return false;
  if ((sentence.role === 'row') !== (twin.sentence.role === 'row')) return false;
  const adrift = operatorsIn(around(sentence)).filter(
    (it) => isLoose(it) && (opensClause(it) || !targetOf(it)),
  );
  const isKin = (it: Term): boolean =>
    familyOf(it) === family ||
    ([key, it.key].includes('not') &&
      ![family, familyOf(it)].includes('modal') &&
      (isLoose(it) || it.key === 'only'));
  if ([...reaching(twin), ...adrift].some(isKin)) return false;
  if (strays(clause).some((it) => it.at > operator.at && it.at < (twin.partner as Term).at)) return false;
  // A label or a question can stand for a condition: "Stuck? Restart it."
  const isLabel =
    twin.sentence.role === 'heading' ||
    /^ ?[:?—–]/.test(twin.sentence.text.slice(twin.clause.findLast(isContent)?.end));
  if (opensClause(operator) || family === 'number') return !isLabel && standsAlone(clause);
  if (/^optional$/i.test(text)) return twin.clause.some((it) => senseOf(it) === 'must');
  return !strays(twin.clause).some((it) => it.at < twin.at + (key === 'not' ? 4 : 0) && it.at > twin.at - 8);
}
