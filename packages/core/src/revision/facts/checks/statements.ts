import { around } from '../alignment.ts';
import { CHATTER } from '../english/words.ts';
import { type Ledger, quote, whole } from '../ledger.ts';
import { isLoose, lowerText, type Sentence, standsAlone, strays, type Term, wording } from '../sentences.ts';
import { isValue } from '../tokens.ts';
import { isRequirement, operatorsIn, targetOf } from './operators.ts';

const DENIES = /\b(?:not?|never|cannot|without)\b|n['’]t/i;
const DENIES_BEING = /(?:\b(?:is|are|was|were)|['’](?:s|re))(?: not?\b|n['’]t)/i;
const ASSERTS_INSTEAD = /^\W*(?:(?:it|they|this)(?:['’]| is| are)|but|rather)/i;
const PERSONAL = /\b(?:we|our|us|me|let['’]s|you['’]re|(?:here|that)['’]s)\b|^I\b/i;

/** A denial of what nobody claimed may go with its clause, as in "It isn't magic, it's a cron job". */
export function freeStrawMen({ terms, text }: Sentence, denialMayGo: boolean): void {
  for (const { clause, at } of terms.filter((it) => it.key === 'not' && !it.isPrefix)) {
    const isStrawMan =
      DENIES_BEING.test(wording(clause)) && ASSERTS_INSTEAD.test(text.slice(clause.at(-1)?.end));
    const isGone = !clause.some((it) => (it.at > at && it.partner) || isRequirement(it));
    if (isGone && (denialMayGo || isStrawMan)) for (const term of clause) term.mayGo = true;
  }
}

/** A sentence of which the other text has nothing in its place. It is a cut, a lost statement, or left to a reader. */
export function checkOrphan(sentence: Sentence, ledger: Ledger): void {
  const { terms, role, text, side, spans } = sentence;
  const stated = strays(terms);
  if (sentence.counterparts.length > 0 || role.startsWith('head') || stated.every((it) => it.mayGo)) return;
  const said = [...stated, ...operatorsIn(terms).filter((it) => !it.weak)].map((it) => it.text).join(' ');
  if (side.other.find(said, (it) => it.role !== 'heading' && DENIES.test(it.text) === DENIES.test(text))) {
    const isSpare = side.isOld && stated.length >= 2 && !sentence.step && !sentence.lead;
    if (isSpare) ledger.add('cuts', 'repeat', quote(terms), [null]);
    return;
  }
  const isBinding = terms.some((it) => isRequirement(it) || (!it.weak && /^(?:not|need)$/.test(it.key)));
  const replacing = strays(sentence.facing.flatMap((it) => it.terms));
  const isReworded = replacing.length * 2 > stated.length || sharesWords(stated, replacing);
  const isLabel =
    /[?!:]\W*$/.test(text) ||
    spans.some((it) => it.kind === 'strong' && it.end - it.start >= text.length - 1);
  if ((!isBinding && stated.length < 2) || isReworded || isLabel || isChatter(terms)) return;
  quote(terms);
  ledger.fact('statement', whole(sentence));
}

/** A condition, denial, requirement or further statement that went or came, in a sentence that is otherwise the same. */
export function checkClauses(sentence: Sentence, ledger: Ledger): void {
  for (const clause of new Set(strays(sentence.terms).map((it) => it.clause))) {
    const stated = strays(clause);
    const operators = operatorsIn(clause).filter((it) => isLoose(it) && !targetOf(it));
    if (stated.every((it) => it.mayGo)) {
      if (operators.some(isRequirement)) ledger.fact('modal', quote(clause));
      continue;
    }
    const denies = operators.some(
      (it) => it.key === 'not' && !it.weak && !it.isPrefix && it.clause.indexOf(it) > 1,
    );
    const isJoined =
      clause.slice(0, 2).some(({ text }) => /^(?:and|but|;|because|\()$/.test(text)) &&
      !clause.some((it) => it.partner);
    const kind =
      (operators.some(({ key }) => key === 'if' || key === 'unless') && 'condition') ||
      (denies && !DENIES_BEING.test(wording(clause)) && 'negation') ||
      (operators.some(isRequirement) && 'modal') ||
      (isJoined && stated.length >= 2 && 'statement');
    if (!kind || sentence.role === 'heading' || isChatter(clause) || !standsAlone(clause)) continue;
    const nearby = around(sentence).filter(isLoose);
    if (!sharesWords(stated, nearby) && (operators.length === 0 || operatorsIn(nearby).length === 0))
      ledger.fact(
        kind,
        quote(
          clause.filter((it) => !it.partner),
          clause,
        ),
      );
  }
}

function sharesWords(a: readonly Term[], b: readonly Term[]): boolean {
  const keys = new Set(a.map(({ key }) => key));
  return b.some(({ key }) => keys.has(key));
}

/** Praise, or the writer's talk about the text and its reader. A figure or a requirement makes it more. */
function isChatter(terms: readonly Term[]): boolean {
  if (terms.some((it) => isRequirement(it) || (isValue(it) && !it.weak && /\d/.test(it.text)))) return false;
  const isPadded = terms.some((it) => it.kind === 'filler' && (!it.weak || strays(terms).length < 4));
  return (
    isPadded ||
    PERSONAL.test(wording(terms)) ||
    (/^(?:it|this)\b/i.test(wording(terms)) &&
      DENIES_BEING.test(wording(terms)) &&
      terms.some(({ key }) => /^(?:an?|your|about)$/.test(key))) ||
    terms.some((it) => CHATTER.has(lowerText(it)))
  );
}
