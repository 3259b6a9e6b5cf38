import { isMarker, splitAtBreaks } from './breaks.ts';
import { NEGATIVE_IN_SENSE } from './english/denials.ts';
import type { Statement } from './statements.ts';
import { isContent, type Token, tokenize } from './tokens.ts';

/** A statement, read. */
export interface Sentence extends Statement {
  /** Its place among its document's statements. */
  index: number;
  lead?: Sentence;
  tokens: Token[];
  /** Of its content tokens. */
  keys: Set<string>;
  allKeys: Set<string>;
  clauses: Clause[];
}

/** A stretch between punctuation marks and conjunctions, or a table cell with its row's and column's labels. */
export interface Clause {
  sentence: Sentence;
  tokens: Token[];
  keys: Set<string>;
  /** The "if", "before" or the like that opens it. */
  marker?: Token;
  /** The clause whose "must" or "not" may reach this one: the previous one, or the one that opens its list. */
  previous?: Clause;
  /** It denies something only to assert another thing, as in "It isn't magic, it's a cron job". */
  isStrawMan: boolean;
}

const DENIES_BEING =
  /(?:\b(?:is|are|was|were)|['’](?:s|re))(?: not\b|n['’]t| no\b)|^not\b|(?:n['’]t| not) (?:about|mean)\b/i;
const ASSERTS_INSTEAD =
  /^(?:(?:it|they|this|that|we|you)(?:['’](?:s|re)| is| are| was| means)|but|rather|instead)\b/i;

/** With `denialMayGo`, every denial that binds nobody is taken for a straw man, whatever its wording. */
export function readSentences(statements: readonly Statement[], denialMayGo: boolean): Sentence[] {
  const read = new Map<Statement | undefined, Sentence>();
  const sentences = statements.map((statement, index) => {
    const tokens = tokenize(statement);
    const keys = statement.role === 'verbatim' ? new Set(statement.text.match(/\w+/g)) : keysOf(tokens);
    const sentence: Sentence = {
      ...statement,
      index,
      lead: read.get(statement.lead),
      tokens,
      keys,
      allKeys: new Set(tokens.map(({ key }) => key)),
      clauses: [],
    };
    sentence.clauses = readClauses(sentence);
    read.set(statement, sentence);
    return sentence;
  });
  sentences.forEach((sentence, index) => {
    sentence.clauses.forEach((clause, at) => {
      const next = sentence.clauses[at + 1] ?? sentences[index + 1]?.clauses[0];
      clause.isStrawMan = isStrawMan(clause, next, denialMayGo);
    });
  });
  return sentences;
}

function keysOf(tokens: readonly Token[]): Set<string> {
  return new Set(tokens.filter(isContent).map(({ key }) => key));
}

function readClauses(sentence: Sentence): Clause[] {
  const { role, lead } = sentence;
  const clauses: Clause[] = [];
  let column = 0;
  for (const tokens of splitAtBreaks(sentence.tokens)) {
    column += tokens.filter(({ key }) => key === '|').length;
    const labels =
      role === 'row' && column > 0
        ? [...cell(sentence, 0), ...cell(lead, column)]
        : carriedOver(tokens, clauses.at(-1));
    clauses.push({
      sentence,
      tokens,
      keys: keysOf([...tokens, ...labels]),
      marker: tokens.find(isMarker),
      previous: clauses.at(-1) ?? lead?.clauses.at(-1),
      isStrawMan: false,
    });
  }
  return clauses;
}

/** What a clause takes from the last: the label of "Adults: $14" or "Adults pay most, at $14", or the name in "Solo has a seat and costs $5". */
function carriedOver([joiner, verb, ...rest]: Token[], previous: Clause | undefined): Token[] {
  const isFigure = [verb, ...rest].some((it) => it?.kind === 'number') || rest.length <= 2;
  if (joiner?.key === ':' && previous && previous.keys.size <= 3 && isFigure) return previous.tokens;
  const isBareFigure = joiner?.key === ',' && verb?.kind === 'empty' && rest.filter(isContent).length === 1;
  if (previous && isBareFigure && rest[0]?.kind === 'number') return previous.tokens;
  const subject = previous?.tokens.find(isContent);
  return subject?.kind === 'name' && joiner?.key === 'and' && /^[a-z]+s$/.test(verb?.text ?? '')
    ? [subject]
    : [];
}

function cell(row: Sentence | undefined, column: number): Token[] {
  let at = 0;
  return (row?.tokens ?? []).filter(({ key }) => (key === '|' ? ++at < 0 : at === column));
}

function isStrawMan(clause: Clause, next: Clause | undefined, denialMayGo: boolean): boolean {
  if (!operatorIn(clause, 'not')) return false;
  const text = wording(clause);
  if (denialMayGo) return !operatorIn(clause, 'must', 'should');
  if (/^not\b/i.test(text) && clause.tokens[0]?.kind === 'mark') return true;
  if (/\b(?:this|that|it)(?: is not| isn['’]t|['’]s not) (?:your|some|another|about)\b/i.test(text))
    return true;
  if (!next || !DENIES_BEING.test(text)) return false;
  return ASSERTS_INSTEAD.test(wording(next)) && !/^but (?:it|they|you|we|the)\b/i.test(wording(next));
}

/** The clause as written, without the marks at its ends. */
export function wording({ sentence, tokens }: Clause): string {
  const words = tokens.filter(({ kind }) => kind !== 'mark');
  return sentence.text.slice(words[0]?.start, words.at(-1)?.end);
}

export function operatorIn({ tokens }: { tokens: Token[] }, ...keys: string[]): Token | undefined {
  return tokens.find(({ kind, key }) => kind === 'operator' && keys.includes(key));
}

export function isNegative(clause: Clause): boolean {
  return operatorIn(clause, 'not') !== undefined || clause.tokens.some(({ denies }) => denies);
}

/** Whether anything in the clause could carry the sense of a "not". */
export function soundsNegative({ tokens }: Clause): boolean {
  return tokens.some(({ key, denies }) => denies || NEGATIVE_IN_SENSE.has(key));
}

export function shared(a: ReadonlySet<string>, b: ReadonlySet<string>): string[] {
  return [...a].filter((key) => b.has(key));
}
