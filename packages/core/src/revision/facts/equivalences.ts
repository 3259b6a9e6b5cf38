import { distance } from 'fastest-levenshtein';
import { isFunctionWord } from '../../language/lexicon.ts';
import { correctionsOf } from '../../language/misspellings.ts';
import { auxiliaryOf, chain, isContent, isLoose, lowerText, type Sentence, type Term } from './sentences.ts';
import { anchor, join } from './tiling.ts';
import { isValue } from './tokens.ts';

const LONGEST_RESPELLING = 8;
const PRONOUN = /^(?:it|its|they|them|their|this|these|that|those|which|who|he|she|his|her)$/;

/** Accounts for the terms that differ only in spelling, voice, or how often a sentence repeats them. */
export function explain(changed: readonly Sentence[]): void {
  const loose = changed.flatMap(({ content }) => content).filter(isLoose);
  for (const step of [respell, mendTypo]) for (const term of loose) if (isLoose(term)) step(term);
  for (const term of loose) if (isLoose(term) && isRestated(term)) term.isSettled = true;
  for (const sentence of changed) turnPassives(sentence);
  // A word that kept its "un" is a word like any other.
  const kept = changed
    .flatMap(({ content }) => content)
    .filter((it) => it.partner && prefixOf(it.partner).length > 0);
  for (const prefix of kept.flatMap(prefixOf)) prefix.kind = 'glue';
}

/** The terms of the other text that stand where a loose one would. */
export function inPlaceOf(term: Term): Term[] {
  const [before, after] = [anchor(term, 'previous')?.partner, anchor(term, 'next')?.partner];
  const found = new Set<Term>();
  const walk = (from: Term | undefined, side: 'previous' | 'next'): void => {
    for (let it = from; it && !it.partner && found.size < 2 * LONGEST_RESPELLING; it = it[side])
      found.add(it);
  };
  if (before) walk(before.next, 'next');
  if (after) walk(after.previous, 'previous');
  if (!before && !after) for (const { content } of term.sentence.facing) walk(content[0], 'next');
  return [...found].filter(isLoose);
}

/** "Login" is "log in", and code is the same words without their backticks. "FileGuard" is not "File Guard". */
function respell(term: Term): void {
  if (isValue(term) && term.kind !== 'code') return;
  const squeeze = (text: string): string =>
    text.toLowerCase().replace(term.kind === 'code' ? /\s/g : /[\s'’-]/g, '');
  const goal = squeeze(term.text);
  for (const { terms, text } of term.sentence.facing) {
    const near = terms.length > 200 ? inPlaceOf(term) : terms;
    for (const first of near.filter((it) => !it.partner && goal.startsWith(squeeze(it.text)))) {
      const run = terms.slice(first.at, first.at + LONGEST_RESPELLING);
      const last = run.findIndex(({ end }) => squeeze(text.slice(first.start, end)) === goal);
      const spelled = run.slice(0, last + 1);
      const isOperator = last === 0 && first.kind === 'operator' && term.kind !== 'code';
      const splitsName = last > 0 && term.kind === 'word' && /\p{Ll}\p{Lu}/u.test(term.text);
      if (last < 0 || isOperator || splitsName || spelled.some((it) => it.partner || it.kind === 'code'))
        continue;
      for (const it of [...spelled, ...prefixOf(term)]) it.isSettled = true;
      const head = spelled.find(isContent);
      term.isSettled = true;
      if (head) join(term, head);
      return;
    }
  }
}

function prefixOf({ sentence, at, start }: Term): Term[] {
  return sentence.terms.slice(Math.max(0, at - 1), at).filter((it) => it.isPrefix && it.start === start);
}

function mendTypo(term: Term): void {
  if (term.kind !== 'word' || /^\p{Lu}/u.test(term.text.slice(term.at === 0 ? 1 : 0))) return;
  const mended = inPlaceOf(term).find((it) => it.kind === 'word' && isTypo(lowerText(term), lowerText(it)));
  if (mended) join(term, mended);
}

/** A known misspelling, or a slip that seldom makes another word: one letter in a long word, or a doubled one. */
function isTypo(a: string, b: string): boolean {
  if (!/^[a-z]+$/.test(a + b) || distance(a, b) > 3) return false;
  const [one = '', other = ''] = [a, b].map((it) => it.replace(/(.)\1/g, '$1'));
  const isLong = Math.min(a.length, b.length) >= 8 && a.slice(0, 2) === b.slice(0, 2);
  return one === other || (isLong && distance(one, other) === 1) || correctionsOf(a).includes(b);
}

/** A split repeats a subject, a merge says it once, and a pronoun stands for it. A figure is never spare. */
function isRestated(term: Term): boolean {
  const { sentence, key } = term;
  const others = sentence.counterparts;
  const isRecast = others.length > 1 || others.some((it) => it.counterparts.length > 1);
  const pronouns = ({ terms }: Sentence): number => terms.filter((it) => PRONOUN.test(it.key)).length;
  if (
    term.quantity ||
    isFunctionWord(lowerText(term)) ||
    inPlaceOf(term).some((it) => !it.weak) ||
    sentence.terms.length > 200
  )
    return false;
  const hasPronoun = others.some((it) => pronouns(it) > pronouns(sentence));
  const said = others.flatMap((it) => [...it.content, ...(it.lead?.content ?? [])]);
  return (isRecast || hasPronoun) && said.some((it) => it.key === key && it.partner);
}

/** "The form must be signed" is read as "sign the form" where the other text puts it so. */
function turnPassives(sentence: Sentence): void {
  for (const verb of sentence.content.filter((it) => it.partner && auxiliaryOf(it) >= 0)) {
    const subject = verb.clause.slice(0, auxiliaryOf(verb)).filter(isContent);
    const [twin, object] = [verb.partner as Term, subject.findLast((it) => it.partner)?.partner];
    const from = sentence.content.indexOf(subject[0] as Term);
    const to = sentence.content.indexOf(verb) + 1;
    if (object?.clause !== twin.clause || object.at < twin.at || from >= to) continue;
    const verbs = sentence.content.slice(from + subject.length, to);
    chain(sentence, sentence.content.toSpliced(from, to - from, ...verbs, ...subject));
  }
}
