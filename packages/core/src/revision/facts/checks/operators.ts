import { isParticiple } from '../../../language/verbs.ts';
import { FAMILIES, type Operator } from '../english/operators.ts';
import type { Ledger } from '../ledger.ts';
import { isContent, isLoose, lowerText, opensClause, type Sentence, strays, type Term, wording } from '../sentences.ts';

const familyOf = ({ key }: Term) => FAMILIES[key as Operator];
const operatorsIn = (terms: readonly Term[]): Term[] => terms.filter(({ kind }) => kind === 'operator');
const isDenied = (clause: readonly Term[]): boolean => operatorsIn(clause).some(({ key }) => key === 'not');
const isTemporal = ({ key }: Term): boolean => /^(?:before|after|until|then)$/.test(key);

/** "Have to" is "must", unless it is denied. */
function senseOf({ key, clause }: Term): string {
  return key === 'need' && !isDenied(clause) ? 'must' : key;
}

export function isRequirement(term: Term): boolean {
  if (term.kind !== 'operator' || term.weak) return false;
  return /^(?:must|should)$/.test(senseOf(term)) || /^(?:do not|don['’]t|never)\b/i.test(wording(term.clause));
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
    clause = first.at > 0 ? terms[first.at - 1]?.clause : first.sentence === lead ? undefined : lead?.terms.at(-1)?.clause;
    const open = operatorsIn(clause ?? []).filter((it) => !it.isPrefix && (isList || it.key !== 'not'));
    found.push(...open.filter((it) => !found.some((own) => familyOf(own) === familyOf(it))));
    if (clause?.[0]?.sentence === lead) break;
  }
  return found;
}

/** Settles each denial, modal, condition and bound that the other text has on the same words. */
export function matchOperators(sentence: Sentence, text: readonly Sentence[], otherText: readonly Sentence[]): void {
  for (const operator of operatorsIn(sentence.terms)) {
    const twin = targetOf(operator, text)?.partner;
    const same = (terms: readonly Term[]): Term[] => operatorsIn(terms).filter((it) => senseOf(it) === senseOf(operator));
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
    operator.isSettled ||= isExact || (!hasMoved && others.length >= same(operator.clause).length);
    // "You must sign it" and "Sign it" ask the same.
    operator.isSettled ||= senseOf(operator) === 'must' && isCommand(twin);
  }
}

function isCommand(verb: Term): boolean {
  const lead = verb.clause.slice(0, verb.clause.indexOf(verb));
  const isBare = lead.every((it) => it.kind === 'mark' || it.kind === 'filler' || /^(?:do|not|and|then|please)$/.test(it.key));
  return isBare && verb.kind === 'word' && !/[^s]s$|ing$/.test(verb.text) && !isParticiple(lowerText(verb));
}

/** An operator that came or went is a fact where no new word around its target could say the same. */
export function checkOperators(sentence: Sentence, text: readonly Sentence[], ledger: Ledger): void {
  for (const operator of operatorsIn(sentence.terms)) {
    if (!isLoose(operator)) continue;
    const kind = familyOf(operator);
    const target = targetOf(operator, text);
    const twin = target?.partner;
    const rival = twin && reaching(twin).find((it) => isLoose(it) && areRivals(operator, it));
    if (rival) {
      const reach = (it: Term, end: Term): Term[] => (it.clause === end.clause && it.at < end.at ? it.sentence.terms.slice(it.at, end.at + 1) : [it]);
      ledger.terms('facts', kind, reach(operator, target), reach(rival, twin));
    } else if (operator.mayGo && operator.key !== 'not' && !isRequirement(operator)) continue;
    else if (twin ? isSurelyGone(operator, target, twin) : tookItsClause(operator)) {
      const isShown = twin && operator.key === 'not' && operator.clause.some(isContent);
      const quote = (clause: Term[]) => ({ text: wording(clause), sentences: [(clause[0] as Term).sentence] });
      operator.isSettled = true;
      if (isShown) ledger.add('facts', kind, quote(operator.clause), quote(twin.clause));
      else ledger.terms('facts', kind, twin ? [operator] : operator.clause, [], wording(operator.clause));
    }
  }
}

function areRivals(a: Term, b: Term): boolean {
  const senses = [senseOf(a), senseOf(b)].sort().join(' ');
  if (familyOf(a) === 'number') return /^(?:at-least (?:at-most|under)|at-most over|over under)$/.test(senses);
  if (familyOf(a) === 'condition') return /^(?:if unless|after (?:before|until))$/.test(senses);
  if (familyOf(b) !== 'modal' || a.weak || b.weak || senseOf(a) === senseOf(b) || senses === 'can may') return false;
  // "Cannot", "may not" and "must not" all forbid.
  return familyOf(a) === 'modal' && !(isDenied(a.clause) && isDenied(b.clause) && /^(?:can|may) must$/.test(senses));
}

function isSurelyGone(operator: Term, target: Term, twin: Term): boolean {
  const { key, clause, sentence, at } = operator;
  if (operator.weak || key === 'can' || isStrawMan(operator)) return false;
  const others = sentence.counterparts.flatMap(({ terms }) => operatorsIn(terms));
  const isKin = (it: Term): boolean => familyOf(it) === familyOf(operator) || (key === 'only' && it.key === 'not') || (key === 'not' && /only|unless|until/.test(it.key));
  if ([...reaching(twin), ...others.filter(isLoose)].some(isKin)) return false;
  if (isTemporal(operator) || (familyOf(operator) === 'modal' && twin.clause.some((it) => it.partner && isCommand(it)))) return false;
  if (strays(clause.filter((it) => it.at > at && it.at < target.at)).length > 0) return false;
  const around = opensClause(operator) ? twin.sentence.terms : twin.clause;
  return strays(around).length === 0;
}

/** A condition, denial or requirement that went with all its words, while the rest of the sentence stayed. */
function tookItsClause(operator: Term): boolean {
  const { clause, sentence, key } = operator;
  const isBinding = key === 'if' || key === 'unless' || key === 'not' || isRequirement(operator);
  if (operator.mayGo && isRequirement(operator)) return !clause.some((it) => it.partner);
  if (!isBinding || operator.weak || operator.isPrefix || operator.mayGo || isStrawMan(operator)) return false;
  const others = sentence.counterparts.flatMap(({ terms }) => terms);
  const isReplaced = strays(others).length > 0 || operatorsIn(others).some(isLoose);
  return others.length > 0 && !isReplaced && strays(clause).length > 0;
}

/** It denies a thing only to assert another, as in "It isn't magic, it's a cron job" and "a job, not magic". */
export function isStrawMan({ key, clause, sentence, at, isPrefix }: Term): boolean {
  if (key !== 'not' || isPrefix || clause.some((it) => it.at > at && it.partner)) return false;
  const rest = sentence.text.slice(clause.at(-1)?.end);
  const deniesBeing = /(?:\b(?:is|are|was|were)|['’](?:s|re))(?: not?\b|n['’]t)/i.test(wording(clause));
  return /^not\b/i.test(wording(clause)) || (deniesBeing && (/^\W*(?:(?:it|they|this)(?:['’]| is| are)|but|rather)/i.test(rest) || /^(?:it|this)\b.* (?:an?|your|about) /i.test(wording(clause))));
}
