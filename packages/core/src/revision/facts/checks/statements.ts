import { around } from '../alignment.ts';
import { CHATTER } from '../english/words.ts';
import type { Ledger } from '../ledger.ts';
import {
  isContent,
  isLoose,
  lowerText,
  read,
  type Sentence,
  standsAlone,
  strays,
  type Term,
  wording,
} from '../sentences.ts';
import { isValue } from '../tokens.ts';
import { isRequirement, isStrawMan } from './operators.ts';

/** Finds the sentence of a text that says all that some terms say. Only a text that is asked is read whole. */
export function repeatFinder(text: readonly Sentence[]): (terms: readonly Term[]) => Sentence | undefined {
  let holders: Map<string, Set<Sentence>> | undefined;
  const indexed = (): Map<string, Set<Sentence>> => {
    const index = new Map<string, Set<Sentence>>();
    for (const sentence of text) {
      const copy = { ...sentence };
      if (sentence.twin) read(copy);
      for (const { key } of copy.terms) index.set(key, (index.get(key) ?? new Set()).add(sentence));
    }
    return index;
  };
  return (terms) => {
    const index = holders ?? indexed();
    holders = index;
    const sets = terms
      .map(({ key }) => index.get(key) ?? new Set<Sentence>())
      .sort((a, b) => a.size - b.size);
    for (const candidate of sets[0] ?? []) if (sets.every((it) => it.has(candidate))) return candidate;
    return undefined;
  };
}

/** A sentence of which the other text has nothing in its place. It is a cut, a lost statement, or left to a reader. */
export function checkOrphan(
  sentence: Sentence,
  ledger: Ledger,
  findRepeat: ReturnType<typeof repeatFinder>,
): void {
  const { terms, role } = sentence;
  const said = terms.filter((it) => (isContent(it) || it.kind === 'operator') && isLoose(it));
  const stated = strays(terms);
  const settle = (list: 'facts' | 'cuts', kind: 'statement' | 'repeat'): void => {
    for (const term of terms) term.isSettled = true;
    ledger.sentences(list, kind, [sentence]);
  };
  if (stated.length === 0 || role === 'heading' || role === 'header-row' || stated.every((it) => it.mayGo))
    return;
  const repeat = findRepeat(said.filter((it) => !it.weak));
  const denies = ({ text }: Sentence): boolean => /\b(?:not?|never|cannot|without)\b|n['’]t/i.test(text);
  if (repeat && stated.length >= 2 && denies(repeat) === denies(sentence) && repeat.role !== 'heading') {
    if (ledger.isOld(sentence) && role !== 'row' && !sentence.step && !sentence.lead)
      settle('cuts', 'repeat');
    return;
  }
  const isBinding = terms.some(
    (it) => isRequirement(it) || (it.kind === 'operator' && !it.weak && /^(?:not|need)$/.test(it.key)),
  );
  const replacing = strays(sentence.facing.flatMap((it) => it.terms));
  const isReworded =
    replacing.length * 2 > stated.length || replacing.some((it) => stated.some(({ key }) => key === it.key));
  if (!repeat && (isBinding || stated.length >= 2) && !isReworded && !isLabel(sentence) && !isChatter(terms))
    settle('facts', 'statement');
}

/** A whole clause that went or came, in a sentence that is otherwise the same. */
export function checkClauses(sentence: Sentence, other: readonly Sentence[], ledger: Ledger): void {
  if (sentence.counterparts.length === 0 || sentence.role === 'heading') return;
  for (const clause of new Set(strays(sentence.terms).map((it) => it.clause))) {
    const stated = strays(clause);
    const isJoined =
      /^(?:and|but|;|because)$/.test(clause[0]?.text ?? '') && !clause.some((it) => it.partner || it.mayGo);
    if (!isJoined || stated.length < 2 || isChatter(clause) || !standsAlone(clause)) continue;
    const nearby = around(sentence, other).flatMap(({ terms }) => strays(terms));
    if (!stated.some(({ key }) => nearby.some((it) => it.key === key)))
      ledger.terms('facts', 'statement', clause);
  }
}

/** A question, a cry, a lead-in, or a line in bold. */
function isLabel({ text, spans }: Sentence): boolean {
  return (
    /[?!:]\W*$/.test(text) ||
    spans.some(({ kind, start, end }) => kind === 'strong' && start <= 0 && end >= text.length - 1)
  );
}

/** Praise, a straw man, or the writer's talk about the text and its reader. A figure or a requirement makes it more. */
function isChatter(terms: readonly Term[]): boolean {
  if (terms.some((it) => isRequirement(it) || (isValue(it) && !it.weak && /\d/.test(it.text)))) return false;
  const isPersonal = /\b(?:we|our|us|me|let['’]s|you['’]re|(?:here|that)['’]s)\b|^I\b/i.test(wording(terms));
  const isPadded = terms.some((it) => it.kind === 'filler' && (!it.weak || strays(terms).length < 4));
  return isPersonal || isPadded || terms.some((it) => CHATTER.has(lowerText(it)) || isStrawMan(it));
}
