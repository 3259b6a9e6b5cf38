import { CHATTER } from '../english/words.ts';
import type { Ledger } from '../ledger.ts';
import { isContent, isLoose, read, type Sentence, strays, type Term } from '../sentences.ts';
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
    const sets = terms.map(({ key }) => index.get(key) ?? new Set<Sentence>()).sort((a, b) => a.size - b.size);
    for (const candidate of sets[0] ?? []) if (sets.every((it) => it.has(candidate))) return candidate;
    return undefined;
  };
}

/** A sentence of which the other text has nothing in its place. It is a cut, a lost statement, or left to a reader. */
export function checkOrphan(sentence: Sentence, ledger: Ledger, findRepeat: ReturnType<typeof repeatFinder>): void {
  const { terms, role } = sentence;
  const said = terms.filter((it) => (isContent(it) || it.kind === 'operator') && isLoose(it));
  const stated = strays(terms);
  const settle = (list: 'facts' | 'cuts', kind: 'statement' | 'repeat'): void => {
    for (const term of terms) term.isSettled = true;
    ledger.sentences(list, kind, [sentence]);
  };
  if (stated.length === 0 || role === 'heading' || role === 'header-row' || stated.every((it) => it.mayGo)) return;
  const repeat = findRepeat(said.filter((it) => !it.weak));
  const denies = ({ text }: Sentence): boolean => /\b(?:not?|never|cannot|without)\b|n['’]t/i.test(text);
  if (repeat && stated.length >= 2 && denies(repeat) === denies(sentence) && repeat.role !== 'heading') {
    if (ledger.isOld(sentence) && role !== 'row' && !sentence.step && !sentence.lead) settle('cuts', 'repeat');
    return;
  }
  const isBinding = terms.some((it) => isRequirement(it) || (it.key === 'not' && !it.weak && !isStrawMan(it)));
  const replacing = strays(sentence.facing.flatMap((it) => it.terms)).length;
  if (!repeat && (isBinding || stated.length >= 2) && !isChatter(sentence) && replacing * 2 < stated.length + 1) settle('facts', 'statement');
}

/** Praise, a question, a lead-in, a straw man, or talk about the text. */
function isChatter({ text, terms }: Sentence): boolean {
  const words = text.toLowerCase().replaceAll('’', "'").match(/[a-z']+/g) ?? [];
  if (/[?!:]\W*$/.test(text) || words.some((it) => CHATTER.has(it))) return true;
  return terms.some((it) => (it.kind === 'filler' && !it.weak) || isStrawMan(it));
}
