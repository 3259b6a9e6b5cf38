import { BE, PREPOSITIONS } from '../../language/lexicon.ts';
import { isParticiple } from '../../language/verbs.ts';
import type { Side } from './side.ts';
import type { Statement } from './statements.ts';
import { isValue, type Token, tokenize } from './tokens.ts';

/** A statement, read. One that the other text has word for word is not read, and has no terms. */
export interface Sentence extends Statement {
  side: Side;
  /** Its place among its document's statements. */
  index: number;
  lead?: Sentence;
  heading?: Sentence;
  twin?: Sentence;
  /** The other text's sentences that have its words, best first. */
  counterparts: Sentence[];
  /** Those, or else what stands in its place. */
  facing: Sentence[];
  terms: Term[];
  /** Its words and values, in the order of the active voice. */
  content: Term[];
}

/** A token in its place. */
export interface Term extends Token {
  sentence: Sentence;
  /** Its place in the sentence's `terms`. */
  at: number;
  /** The terms between two marks or conjunctions. */
  clause: Term[];
  /** Its neighbours in the sentence's `content`. */
  previous?: Term;
  next?: Term;
  /** The term that it became, or came from. */
  partner?: Term;
  /** An equivalence or an entry accounts for it, so no later check looks at it. */
  isSettled?: boolean;
}

const BREAKS = new Set([...',;:—–()|', 'and', 'but', 'or', 'because', 'so', 'while', 'whereas']);
const OPENERS = new Set(['if', 'unless', 'before', 'after', 'until', 'and-then']);
// Longer runs are word lists, not clauses. The limit keeps every check inside a clause cheap.
const LONGEST_CLAUSE = 60;

export function isContent(token: Token): boolean {
  return token.kind === 'word' || isValue(token);
}

/** Nothing in the other text accounts for it. */
export function isLoose(term: Term): boolean {
  return !term.partner && !term.isSettled;
}

/** The loose terms that could make a statement. */
export function strays(terms: readonly Term[]): Term[] {
  return terms.filter((it) => isContent(it) && isLoose(it) && !it.weak);
}

/** Whether the sentence lost no words but these, and its counterparts gained none. Nothing else can then say what they said. */
export function standsAlone(terms: readonly Term[]): boolean {
  const { sentence } = terms[0] as Term;
  const others = sentence.counterparts.flatMap((it) => it.terms);
  return (
    others.length > 0 &&
    strays(others).length === 0 &&
    strays(sentence.terms).every((it) => terms.includes(it))
  );
}

export function isDenied(clause: readonly Term[]): boolean {
  return clause.some(({ kind, key }) => kind === 'operator' && key === 'not');
}

export function opensClause({ kind, key }: Token): boolean {
  return kind === 'operator' && OPENERS.has(key);
}

export function lowerText({ text }: Token): string {
  return text.toLowerCase();
}

/** Some terms of one sentence as they were written, without the marks at their ends. */
export function wording(terms: readonly Term[]): string {
  const words = terms.filter(({ kind }) => kind !== 'mark');
  return words[0]?.sentence.text.slice(words[0].start, words.at(-1)?.end) ?? '';
}

export function read(sentence: Sentence): void {
  const clauses: Term[][] = [[]];
  sentence.terms = tokenize(sentence).map((token, at, tokens) => {
    const open = clauses.at(-1) as Term[];
    const breaks = (token.kind !== 'code' && BREAKS.has(lowerText(token))) || opensClause(token);
    const next = tokens[at + 1];
    const isAside = next?.kind === 'filler' && tokens[at + 2]?.key === token.key;
    const endsAside = tokens[at - 1]?.kind === 'filler' && tokens[at - 2]?.key === token.key;
    // "After 5 seconds" is part of its clause.
    const isTime = opensClause(token) && /number|date/.test(next?.kind ?? '');
    const goesOn =
      !next || isTime || isAside || endsAside || (token.key === ',' && /^(?:which|who)$/.test(next.key));
    // A table cell may hold several sentences, and hyphens may stand for a dash.
    const isStop = /^[.-]$/.test(token.key) && sentence.text[token.end] === ' ';
    const isWhole = open.some(isContent) || token.key === '|' || token.key === ':';
    if (((breaks || isStop) && isWhole && !goesOn) || open.length >= LONGEST_CLAUSE) clauses.push([]);
    // On Node 20, fields added after a spread give each object a shape of its own, which slows every check.
    const term: Term = Object.assign(token, { sentence, at, clause: clauses.at(-1) as Term[] });
    term.clause.push(term);
    return term;
  });
  chain(sentence, clauses.flatMap(inActiveVoice));
}

export function chain(sentence: Sentence, content: Term[]): void {
  sentence.content = content;
  content.forEach((term, at) => {
    [term.previous, term.next] = [content[at - 1], content[at + 1]];
  });
}

/** Where "be" stands before a participle, or -1. */
export function auxiliaryOf(verb: Term): number {
  if (!isParticiple(lowerText(verb))) return -1;
  const earlier = verb.clause.slice(0, verb.clause.indexOf(verb));
  const at = earlier.findLastIndex((it) => BE.has(lowerText(it)));
  return earlier.length - at <= 4 ? at : -1;
}

/** "The file is read by the job" gives job, read, file. */
function inActiveVoice(clause: Term[]): Term[] {
  const by = clause.findIndex((it) => lowerText(it) === 'by');
  const verb = clause.slice(0, Math.max(0, by)).findLast((it) => auxiliaryOf(it) >= 0);
  const agent = clause.slice(by + 1);
  const first = agent.find(isContent);
  if (
    !verb ||
    clause.slice(clause.indexOf(verb), by).some(({ key }) => key === 'for') ||
    (first && /number|date/.test(first.kind)) ||
    /ing$|^default$/.test(agent[0]?.text ?? '')
  ) {
    return clause.filter(isContent);
  }
  (clause[by] as Term).kind = 'glue';
  const end = agent.findIndex((it) => PREPOSITIONS.has(it.text) && it.text !== 'of');
  const rest = end < 0 ? [] : agent.splice(end);
  const [be, after] = [auxiliaryOf(verb), clause.indexOf(verb) + 1];
  return [agent, clause.slice(be, after), clause.slice(0, be), clause.slice(after, by), rest]
    .flat()
    .filter(isContent);
}
