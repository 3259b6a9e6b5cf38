import type { Span } from '../../document/document.ts';
import { straightenQuotes } from '../../document/masks.ts';
import { matchAt } from '../../formats/finder.ts';
import { foldCase } from '../../text/case.ts';
import type { Range } from '../../text/range.ts';
import { readDate } from './english/dates.ts';
import { deniedBy } from './english/denials.ts';
import { EMPTY_WORDS, IDIOMS, isHype } from './english/filler.ts';
import { groupMatched } from './english/match.ts';
import { OPERATORS } from './english/operators.ts';
import { type Quantity, quantityKey, readQuantity } from './english/quantities.ts';
import { stem } from './english/stem.ts';
import { markNames } from './names.ts';
import type { Statement } from './statements.ts';

/** What a rewrite must keep to the letter, or to the amount. */
const VALUE_KINDS = ['number', 'version', 'date', 'code', 'link', 'name'] as const;
export type ValueKind = (typeof VALUE_KINDS)[number];

/** A range of a statement's text. */
export interface Token extends Range {
  kind: ValueKind | 'word' | 'hype' | 'empty' | 'operator' | 'mark';
  text: string;
  /** Equal for tokens that say the same. */
  key: string;
  /** It may be no fact at all, so it is not missed when it goes. */
  weak?: boolean;
  /** A word such as "unsupported". Its key is that of the word that it denies. */
  denies?: boolean;
  quantity?: Quantity;
}

export function isValue(token: Token): token is Token & { kind: ValueKind } {
  return (VALUE_KINDS as readonly string[]).includes(token.kind);
}

/** Whether a token says what its sentence is about. */
export function isContent(token: Token): boolean {
  return token.kind === 'word' || (isValue(token) && !(token.weak && token.quantity && !token.quantity.unit));
}

const IDIOM = new RegExp(`(?:${IDIOMS.join('|')})(?![\\w-])`, 'y');
const OPERATOR = new RegExp(
  `(?:${OPERATORS.map(([, , it]) => `(${it})`).join('|')})(?:(?![\\w-])|(?=n't|not\\b))`,
  'y',
);
const VERSION =
  /(?:v|(?<=version |release ))(\d+(?:\.(?:\d+|x))*(?:-[a-z]+[.\d]*\d)?)\b(?!\.\w)|(\d+(?:\.(?:\d+|x)){2,}(?:-[a-z]+[.\d]*\d)?|\d+\.x)\b/y;
const IDENTIFIER = new RegExp(
  [
    /`[^`]{1,200}`/,
    /(?<![\w/])(?:~|\.{1,2})?\/[\w.@-]*\w(?:\/[\w.@{}:*-]*[\w}*])*\/?/,
    /(?<![\w-])--?[a-zA-Z][\w-]*(?<!-)(?:=\S*\w)?|(?<![\w.])\.[a-z][\w.-]*\w|[$@][A-Za-z_][\w/-]*/,
    /(?:[\w-]{1,60}\/){0,12}[\w-]{2,60}(?:\.[\w-]{1,60}){0,6}\.[a-z][a-z\d]{0,9}\b(?<!\b(?:e\.g|i\.e))/,
    /[A-Za-z\d]{1,60}(?:_[A-Za-z\d]+)+|[a-z]{2,40}(?:[A-Z][a-z\d]*)+\b|\w{1,60}\(\)|(?:Ctrl|Cmd|Alt|Shift)(?:\+\w+)+/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'y',
);
const WORD =
  /[A-Z]{2,}(?:-\d+\w*)+|C\+\+|C#|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*?(?=n't)|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*|'(?:s|re|ve|d|m)\b/uy;
const COMPOUND = /[a-z]{1,20}(?:-[a-z]{1,20}){1,3}\b/y;

export function tokenize(statement: Statement): Token[] {
  const { text, spans, role } = statement;
  if (role === 'verbatim') return [];
  const straight = straightenQuotes(text);
  const lower = foldCase(straight);
  const literals = new Map(spans.filter(isLiteral).map((span) => [Math.max(0, span.start), span]));
  const tokens: Token[] = [];
  for (let at = 0; at < text.length; ) {
    const literal = literals.get(at);
    if (text[at] === ' ' && !literal) {
      at++;
      continue;
    }
    const token = literal ? literalToken(text, literal, at) : proseToken(straight, lower, at);
    tokens.push(token);
    at = token.end;
  }
  markNames(tokens, statement);
  if (role === 'row') markEmptyCells(tokens);
  const links = spans.flatMap(({ kind, target, start, end }): Token[] =>
    kind === 'link' && target ? [{ kind, text: target, key: addressKey(target), start, end }] : [],
  );
  // A link's target comes just after its text.
  return links.length === 0 ? tokens : tokens.concat(links).sort((a, b) => a.end - b.end);
}

/** A cell that holds only a dash or a cross says "none". A dash may also say nothing. */
function markEmptyCells(tokens: Token[]): void {
  tokens.forEach((token, at) => {
    const isAlone = tokens[at - 1]?.key === '|' && (tokens[at + 1]?.key ?? '|') === '|';
    if (isAlone && /^[-–—❌✗✘]$/.test(token.key))
      Object.assign(token, { kind: 'operator', key: 'not', weak: /[-–—]/.test(token.key) });
  });
}

function isLiteral({ kind }: Span): boolean {
  return kind === 'code' || kind === 'url' || kind === 'math' || kind === 'template';
}

function literalToken(statement: string, { kind, end }: Span, start: number): Token {
  const text = statement.slice(start, end).replace(/^`|`$/g, '').trim();
  return kind === 'url'
    ? { kind: 'link', text, key: addressKey(text), start, end }
    : { kind: 'code', text, key: text, start, end };
}

function addressKey(address: string): string {
  return address.replace(/^(?:mailto:|\.\/)/, '');
}

function proseToken(text: string, lower: string, start: number): Token {
  const token = (kind: Token['kind'], length: number, key: string, more?: Partial<Token>): Token => {
    return { kind, text: text.slice(start, start + length), key, start, end: start + length, ...more };
  };
  const date = readDate(lower, start);
  if (date) return token('date', date.end - start, date.key);
  const version = matchAt(VERSION, lower, start);
  if (version) return token('version', version[0].length, version[1] ?? version[0]);
  const identifier = matchAt(IDENTIFIER, text, start)?.[0];
  if (identifier && !/^[\d.]+[a-z]*$/.test(identifier))
    return token('code', identifier.length, identifier.replaceAll('`', ''));
  const idiom = matchAt(IDIOM, lower, start)?.[0];
  if (idiom) return token('empty', idiom.length, idiom);
  const compound = matchAt(COMPOUND, lower, start)?.[0];
  if (compound && isHype(compound)) return token('hype', compound.length, compound);
  if (compound?.startsWith('non-')) return wordToken(token('word', compound.length, compound));
  const operator = matchAt(OPERATOR, lower, start);
  const [key, strength] = groupMatched(operator, OPERATORS) ?? [];
  if (operator && key) return token('operator', operator[0].length, key, { weak: strength === 'weak' });
  const amount = readQuantity(text, lower, start);
  if (amount) {
    const { end, weak, ...quantity } = amount;
    // 3.10 is not 3.1 when it follows a product's name.
    const written = lower.slice(start, end);
    return token('number', end - start, /^\d+\.\d+0$/.test(written) ? written : quantityKey(quantity), {
      weak,
      quantity,
    });
  }
  const word = matchAt(WORD, text, start)?.[0];
  if (word) return wordToken(token('word', word.length, lower.slice(start, start + word.length)));
  return token('mark', 1, text.charAt(start));
}

function wordToken(token: Token): Token {
  const word = token.key;
  if (EMPTY_WORDS.has(word) || word.startsWith("'")) return { ...token, kind: 'empty' };
  const key = stem(word);
  if (isHype(word)) return { ...token, kind: 'hype', key };
  const denied = deniedBy(word);
  return denied ? { ...token, key: stem(denied), denies: true } : { ...token, key };
}
