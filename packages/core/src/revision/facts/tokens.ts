import { straightenQuotes } from '../../document/masks.ts';
import { matchAt } from '../../formats/finder.ts';
import { foldCase } from '../../text/case.ts';
import { mergeRanges, overlapsAny, type Range } from '../../text/range.ts';
import { readDate } from './english/dates.ts';
import { groupMatched } from './english/match.ts';
import { OPERATORS } from './english/operators.ts';
import { type Quantity, readQuantity } from './english/quantities.ts';
import { deniedBy, FILLER, GLUE, IDIOMS, isVague, stem } from './english/words.ts';
import type { Statement } from './statements.ts';

/** What a rewrite must keep to the letter, or to the amount. */
const VALUE_KINDS = ['number', 'version', 'date', 'code', 'link'] as const;
export type ValueKind = (typeof VALUE_KINDS)[number];

/** A range of a statement's text. */
export interface Token extends Range {
  kind: ValueKind | 'word' | 'operator' | 'filler' | 'glue' | 'mark';
  text: string;
  /** Equal for tokens that say the same. */
  key: string;
  /** It may say little or have another sense, so its loss is no sure fact. */
  weak?: boolean;
  /** The "not" inside a word such as "unsupported". That word follows it, with the same range. */
  isPrefix?: boolean;
  mayGo?: boolean;
  quantity?: Quantity;
}

export function isValue<T extends Token>(token: T): token is T & { kind: ValueKind } {
  return (VALUE_KINDS as readonly string[]).includes(token.kind);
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
    /`[^`]{1,200}`|10\.\d{4,9}\/\S*\w|[A-Z]{1,10}(?:-\d+\w*)+|[a-z]{2,10}-(?=\w*\d[a-z])\w{3,12}\b/,
    /(?<![\w/])(?:~|\.{1,2})?\/[\w.@-]*\w(?:\/[\w.@{}:*-]*[\w}*])*\/?/,
    /(?<![\w-])--?[a-zA-Z][\w-]*(?<!-)(?:=\S*\w)?|(?<![\w.])\.[a-z][\w.-]*\w|[$@][A-Za-z_][\w/-]*/,
    /(?:[\w-]{1,60}\/){0,12}[\w-]{2,60}(?:\.[\w-]{1,60}){0,6}\.[a-z][a-z\d]{0,9}\b/,
    /[A-Za-z\d]{1,60}(?:_[A-Za-z\d]+)+|[a-z]{2,40}[A-Z][a-z]\w*|\w{1,60}\(\)|(?:Ctrl|Cmd|Alt|Shift)(?:\+\w+)+/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'y',
);
const WORD =
  /C\+\+|C#|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*?(?=[nN]'[tT])|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*|'(?:s|re|ve|d|m|ll)\b/uy;
const COMPOUND = /[a-z]{1,20}(?:-[a-z]{1,20}){1,3}\b/y;

/** Spellings that are read as another word. In a table, a tick or a cross is an answer. */
const READ_AS: [RegExp, string][] = [
  [/(?:e\.g\b\.?|for (?:example|instance)\b|such as\b)/y, 'example'],
  [/(?:due to the fact that|because of|due to|owing to)\b/y, 'because'],
  [/(?:in order to|so as to|by(?= [a-z]{2,}ing ))\b/y, 'to'],
  [/as a result\b(?! of)/y, 'so'],
  [/wo(?=n't)/y, 'will'],
  [/(?<=\| )[✅✓✔☑](?=\W*(?:\||$))/uy, 'yes'],
  [/(?<=\| )[❌✗✘](?=\W*(?:\||$))|(?<=\| )no(?= \||$)/uy, 'no'],
  [/[<>≤≥≠=+]=?(?= ?\d)|(?<=\d)\+/y, ''],
];

export function tokenize({ text, spans, role }: Statement): Token[] {
  if (role === 'verbatim') return [];
  const straight = straightenQuotes(text);
  const lower = foldCase(straight);
  const literals = spans.filter(({ kind }) => /code|url|math|template/.test(kind));
  const literalAt = new Map(literals.map((span) => [Math.max(0, span.start), span]));
  const tokens: Token[] = [];
  for (let start = 0; start < text.length; ) {
    const literal = literalAt.get(start);
    if (literal) {
      const written = text.slice(start, literal.end).replace(/^`|`$/g, '').trim();
      const kind = literal.kind === 'url' ? 'link' : 'code';
      tokens.push({ kind, text: written, key: literal.target ?? written, start, end: literal.end });
    } else if (text[start] !== ' ') tokens.push(...proseTokens(straight, lower, start));
    start = Math.max(start + 1, tokens.at(-1)?.end ?? 0);
  }
  // A link's target comes just after its text.
  for (const { kind, target, start, end } of spans) {
    if (kind === 'link' && target) tokens.push({ kind, text: target, key: target, start, end });
  }
  const cuts = mergeRanges(spans.filter(({ kind }) => kind === 'cut'));
  for (const token of tokens) token.mayGo = overlapsAny(cuts, token);
  return tokens.sort((a, b) => a.end - b.end);
}

function proseTokens(text: string, lower: string, start: number): Token[] {
  const token = (kind: Token['kind'], length: number, key: string, more?: Partial<Token>): Token[] => [
    { kind, text: text.slice(start, start + length), key, start, end: start + length, ...more },
  ];
  const word = (length: number, written: string): Token[] => {
    if (GLUE.has(written) || written.startsWith("'")) return token('glue', length, written);
    if (FILLER.has(written)) return token('filler', length, written);
    const not = token('operator', length, 'not', { isPrefix: true });
    if (written === 'optional') return [...not, ...token('operator', length, 'need', { weak: true })];
    const denied = deniedBy(written);
    if (denied) return [...not, ...token('word', length, stem(denied))];
    return token('word', length, stem(written), { weak: isVague(written) });
  };
  const date = readDate(lower, start);
  if (date) return token('date', date.end - start, date.key);
  const version = matchAt(VERSION, lower, start);
  if (version) return token('version', version[0].length, version[1] ?? version[0]);
  for (const [pattern, meaning] of READ_AS) {
    const found = matchAt(pattern, lower, start)?.[0];
    if (found) return word(found.length, meaning || found);
  }
  const identifier = matchAt(IDENTIFIER, text, start)?.[0];
  if (identifier && !/^[\d.]+[a-z]*$/.test(identifier))
    return token('code', identifier.length, identifier.replaceAll('`', ''));
  const idiom = matchAt(IDIOM, lower, start)?.[0];
  if (idiom) return token('filler', idiom.length, idiom, { weak: true });
  const compound = matchAt(COMPOUND, lower, start)?.[0] ?? '';
  if (FILLER.has(compound) || compound.startsWith('non-')) return word(compound.length, compound);
  const operator = matchAt(OPERATOR, lower, start);
  const [key, strength] = groupMatched(operator, OPERATORS) ?? [];
  if (operator && key) return token('operator', operator[0].length, key, { weak: strength === 'weak' });
  const quantity = readQuantity(text, lower, start);
  if (quantity) {
    // The number of a step or a section is layout.
    const isLabel = start <= 5 && /^(?:step )?\d+[.:)] /.test(lower);
    return token('number', quantity.end - start, quantity.key, { weak: quantity.weak || isLabel, quantity });
  }
  const length = matchAt(WORD, text, start)?.[0].length;
  if (length) return word(length, lower.slice(start, start + length));
  const mark = String.fromCodePoint(text.codePointAt(start) ?? 0);
  return token('mark', mark.length, mark);
}
