import { isCommandVerb } from '../../../language/verbs.ts';
import { around } from '../alignment.ts';
import { FAMILIES, type Operator } from '../english/operators.ts';
import type { Ledger } from '../ledger.ts';
import {
  isContent,
  isDenied,
  isLoose,
  lowerText,
  opensClause,
  type Sentence,
  standsAlone,
  strays,
  type Term,
  wording,
} from '../sentences.ts';

const DENIES_BEING = /(?:\b(?:is|are|was|were)|['’](?:s|re))(?: not?\b|n['’]t)/i;

const familyOf = ({ key }: Term) => FAMILIES[key as Operator];
const operatorsIn = (terms: readonly Term[]): Term[] => terms.filter(({ kind }) => kind === 'operator');
const isTemporal = ({ key }: Term): boolean => /^(?:before|after|until|and-then)$/.test(key);

/** "Have to" is "must", unless it is denied. */
function senseOf({ key, clause }: Term): string {
  return key === 'need' && !isDenied(clause) ? 'must' : key;
}

export function isRequirement(term: Term): boolean {
  if (term.kind !== 'operator' || term.weak) return false;
  return (
    /^(?:must|should)$/.test(senseOf(term)) || /^(?:do not|don['’]t|never)\b/i.test(wording(term.clause))
  );
}

/** The word that an operator bears on, if the other text has it too. That of "Do not:" is in its list. */
function targetOf(operator: Term, text: readonly Sentence[]): Term | undefined {
  const { clause, sentence, at } = operator;
  const later = clause.filter((it) => it.at > at && isContent(it));
  if (operator.isPrefix && later[0]?.start === operator.start) return later[0].partner && later[0];
  if (later.length > 0) return later.find((it) => it.partner);
  const item = text[sentence.index + 1];
  const led = item?.lead === sentence && !clause.some(isContent) ? item.content : [];
  return clause.findLast((it) => it.partner) ?? led.find((it) => it.partner);
}

/** The operators that bear on a term: its clause's, those of the clauses that it continues, and its lead-in's. */
function reaching(term: Term): Term[] {
  const { terms, lead } = term.sentence;
  const found = operatorsIn(term.clause);
  let clause: Term[] | undefined = term.clause;
  let isList = true;
  for (let steps = 0; clause && steps < 12; steps++) {
    const first: Term = clause[0] as Term;
    const joiner = lowerText(clause.findLast((it) => /^(?:and|or)$/.test(it.text)) ?? first);
    if (first.at > 0 && !/^(?:,|and|or|nor|then|:)$/.test(joiner)) break;
    // "Not A or B" denies both, and "not A, and B" does not.
    isList &&= joiner !== 'and';
    clause =
      first.at > 0
        ? terms[first.at - 1]?.clause
        : first.sentence === lead
          ? undefined
          : lead?.terms.at(-1)?.clause;
    const open = operatorsIn(clause ?? []).filter((it) => !it.isPrefix && (isList || it.key !== 'not'));
    found.push(...open.filter((it) => !found.some((own) => familyOf(own) === familyOf(it))));
    if (clause?.[0]?.sentence === lead) break;
  }
  return found;
}

/** Settles each denial, modal, condition and bound that the other text has on the same words. */
export function matchOperators(
  sentence: Sentence,
  text: readonly Sentence[],
  otherText: readonly Sentence[],
): void {
  for (const operator of operatorsIn(sentence.terms)) {
    const twin = targetOf(operator, text)?.partner;
    const same = (terms: readonly Term[]): Term[] =>
      operatorsIn(terms).filter((it) => senseOf(it) === senseOf(operator));
    if (!twin) {
      // Its word was replaced, or it has none: it is enough that it stands as often as it did.
      const others = sentence.facing.flatMap(({ terms }) => same(terms));
      operator.isSettled ||= others.length >= same(sentence.terms).length && sentence.counterparts.length > 0;
      continue;
    }
    const others = same(reaching(twin));
    const isExact = others.some((it) => it.clause !== twin.clause || targetOf(it, otherText) === twin);
    const isTight = operator.key === 'only' || operator.key === 'not' || familyOf(operator) === 'number';
    const hasMoved = isTight && others.every((it) => targetOf(it, otherText)?.partner);
    // A noun and its pronoun may change clauses, so the last word of a condition will do too.
    const last = opensClause(operator) ? operator.clause.findLast((it) => it.partner)?.partner : undefined;
    operator.isSettled ||= same(last?.clause ?? []).length > 0;
    operator.isSettled ||= isExact || (!hasMoved && others.length >= same(operator.clause).length);
    // "You must sign it" and "Sign it" ask the same.
    operator.isSettled ||= senseOf(operator) === 'must' && isCommand(twin);
  }
}

function isCommand(verb: Term): boolean {
  const lead = verb.clause.slice(0, verb.clause.indexOf(verb));
  const isBare = lead.every(
    (it) => /mark|filler/.test(it.kind) || /^(?:do|not|and|and-then|please)$/.test(it.key),
  );
  const next = verb.sentence.terms[verb.at + 1];
  const takesObject = next?.kind === 'code' || /^(?:the|an?|your|it|them|this|all)$/.test(next?.text ?? '');
  return (
    isBare &&
    verb.kind === 'word' &&
    (isCommandVerb(lowerText(verb)) || (takesObject && !/s$|ing$|ed$/.test(verb.text)))
  );
}

/** An operator that came or went is a fact where no new word around its target could say the same. */
export function checkOperators(
  sentence: Sentence,
  text: readonly Sentence[],
  otherText: readonly Sentence[],
  ledger: Ledger,
): void {
  for (const operator of operatorsIn(sentence.terms)) {
    if (!isLoose(operator)) continue;
    const kind = familyOf(operator);
    const target = targetOf(operator, text);
    const twin = target?.partner;
    const rival = twin && reaching(twin).find((it) => isLoose(it) && areRivals(operator, it));
    if (rival) {
      const reach = (it: Term, end: Term): Term[] =>
        it.clause === end.clause && it.at < end.at ? it.sentence.terms.slice(it.at, end.at + 1) : [it];
      ledger.terms('facts', kind, reach(operator, target), reach(rival, twin));
    } else if (operator.mayGo && operator.key !== 'not' && !isRequirement(operator)) continue;
    else if (twin ? isSurelyGone(operator, target, twin, otherText) : tookItsClause(operator, otherText)) {
      const isShown = twin && operator.key === 'not' && operator.clause.some(isContent);
      const quote = (clause: Term[]) => ({
        text: wording(clause),
        sentences: [(clause[0] as Term).sentence],
      });
      operator.isSettled = true;
      if (isShown) ledger.add('facts', kind, quote(operator.clause), quote(twin.clause));
      else ledger.terms('facts', kind, twin ? [operator] : operator.clause, [], wording(operator.clause));
    }
  }
}

function areRivals(a: Term, b: Term): boolean {
  const senses = [senseOf(a), senseOf(b)].sort().join(' ');
  if (familyOf(a) !== 'modal') {
    // "Unless" is "if not", and "at most" is "not over".
    const turns = ({ sentence }: Term): boolean =>
      operatorsIn(sentence.terms).some((it) => it.key === 'not' && isLoose(it));
    return (
      /^(?:at-least (?:at-most|under)|at-most over|over under|if unless|after (?:before|until))$/.test(
        senses,
      ) &&
      !turns(a) &&
      !turns(b)
    );
  }
  if (familyOf(b) !== 'modal' || (a.weak && b.weak) || senseOf(a) === senseOf(b) || senses === 'can may')
    return false;
  // "Cannot", "may not" and "must not" all forbid, and "can" lifts a need as "need not" does.
  return (
    !(isDenied(a.clause) || isDenied(b.clause)) ||
    (!a.weak && !b.weak && /^(?:must (?:need|should))$/.test(senses))
  );
}

function isSurelyGone(operator: Term, target: Term, twin: Term, otherText: readonly Sentence[]): boolean {
  const { key, clause, sentence, at } = operator;
  const family = familyOf(operator);
  if (operator.weak || isTemporal(operator) || isStrawMan(operator)) return false;
  // A table says much of this in its head.
  if ((sentence.role === 'row') !== (twin.sentence.role === 'row')) return false;
  const isKin = (it: Term): boolean =>
    familyOf(it) === family ||
    ((key === 'not' || it.key === 'not') &&
      (isLoose(it) || it.key === 'only') &&
      familyOf(it) !== 'modal' &&
      family !== 'modal');
  const adrift = around(sentence, otherText)
    .flatMap(({ terms }) => operatorsIn(terms))
    .filter((it) => isLoose(it) && (opensClause(it) || !targetOf(it, otherText)));
  if ([...reaching(twin), ...adrift].some(isKin)) return false;
  if (
    key === 'can'
      ? lowerText(operator) !== 'optionally'
      : family === 'modal' && twin.clause.some((it) => it.partner && isCommand(it))
  )
    return false;
  if (strays(clause.filter((it) => it.at > at && it.at < target.at)).length > 0) return false;
  // A label or a question can stand for a condition: "Stuck? Restart it."
  const isLabel =
    twin.sentence.role === 'heading' ||
    /^ ?[:?—–]/.test(twin.sentence.text.slice(twin.clause.findLast(isContent)?.end));
  if (family === 'number') return standsAlone(clause);
  if (opensClause(operator)) return !isLabel && standsAlone(clause);
  if (lowerText(operator) === 'optional')
    return operatorsIn(twin.clause).some((it) => senseOf(it) === 'must');
  const near = twin.clause.filter((it) => it.at < twin.at + (key === 'not' ? 4 : 0));
  return strays(family === 'modal' ? near : near.slice(-8)).length === 0;
}

/** A condition, denial or requirement that went with all its words, while the rest of the sentence stayed. */
function tookItsClause(operator: Term, otherText: readonly Sentence[]): boolean {
  const { clause, sentence, key } = operator;
  if (operator.mayGo) return isRequirement(operator) && !clause.some((it) => it.partner);
  const isBinding =
    key === 'if' ||
    key === 'unless' ||
    (key === 'not' && !operator.weak && !DENIES_BEING.test(wording(clause))) ||
    isRequirement(operator);
  if (!isBinding || operator.isPrefix || isStrawMan(operator) || strays(clause).length === 0) return false;
  const others = around(sentence, otherText)
    .flatMap(({ terms }) => terms)
    .filter(isLoose);
  const hasMoved = others.some((it) =>
    it.kind === 'operator'
      ? familyOf(it) === familyOf(operator)
      : strays(clause).some(({ key }) => key === it.key),
  );
  return (
    !hasMoved &&
    standsAlone(clause) &&
    !sentence.counterparts.some(({ terms }) => operatorsIn(terms).some(isLoose))
  );
}

/** It denies a thing only to assert another, as in "It isn't magic, it's a cron job" and "a job, not magic". */
export function isStrawMan({ key, clause, sentence, at, isPrefix }: Term): boolean {
  if (key !== 'not' || isPrefix || clause.some((it) => it.at > at && it.partner)) return false;
  const rest = sentence.text.slice(clause.at(-1)?.end);
  return (
    /^not\b/i.test(wording(clause)) ||
    (DENIES_BEING.test(wording(clause)) &&
      (/^\W*(?:(?:it|they|this)(?:['’]| is| are)|but|rather)/i.test(rest) ||
        /^(?:it|this)\b.* (?:an?|your|about) /i.test(wording(clause))))
  );
}
