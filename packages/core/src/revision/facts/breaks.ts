import { AUXILIARIES, PREPOSITIONS } from '../../language/lexicon.ts';
import { isContent, isValue, type Token } from './tokens.ts';

const MARKERS = new Set(['if', 'unless', 'before', 'after', 'until', 'then']);
const BREAKS = new Set([...',;:—–()|', ...'and but whereas so because although though yet'.split(' ')]);

// Longer runs are word lists, not clauses. The limit keeps every pairwise check cheap.
const MOST_TOKENS = 60;
const LONGEST_ASIDE = 7;

/** A sentence's tokens, clause by clause. An interrupted clause is put together again, with the aside after it. */
export function splitAtBreaks(sentence: Token[]): Token[][] {
  const tokens = withCommaAsidesLast(withDashAsideLast(sentence));
  const runs: Token[][] = [];
  let open: Token[] = [];
  tokens.forEach((token, index) => {
    const ends = open.length >= MOST_TOKENS || breaksAt(tokens, index) || markerOpens(tokens, index, open);
    if (ends && hasWords(open)) {
      runs.push(open);
      open = [];
    }
    open.push(token);
  });
  return hasWords(open) ? [...runs, open] : runs;
}

export function isMarker(token: Token | undefined): boolean {
  return token?.kind === 'operator' && MARKERS.has(token.key);
}

function hasWords(tokens: readonly Token[]): boolean {
  return tokens.some(({ kind }) => kind !== 'mark');
}

function breaksAt(tokens: readonly Token[], index: number): boolean {
  const { kind, key } = tokens[index] as Token;
  const [previous, next] = [tokens[index - 1], tokens[index + 1]];
  if (key === '.') return /^\p{Lu}/u.test(next?.text ?? '') && (previous?.text.length ?? 0) > 3;
  if (kind === 'code' || !BREAKS.has(key)) return false;
  // "Not yet" and "never so much as" go on to what they deny.
  if (key === 'yet' || key === 'so') return previous?.key !== 'not';
  return key !== ',' || !/^(?:which|who)$/.test(next?.key ?? '');
}

/** "Only if" is one marker. */
function markerOpens(tokens: readonly Token[], index: number, open: readonly Token[]): boolean {
  const token = tokens[index] as Token;
  if (token.key === 'only') return isMarker(tokens[index + 1]);
  if (!isMarker(token) || tokens[index - 1]?.key === 'only') return false;
  return token.key !== 'then' || !awaitsVerb(open, tokens[index + 1]);
}

/** "You must then sign", "it is then signed" and "the clerk then signs" are one clause each. */
function awaitsVerb(open: readonly Token[], next: Token | undefined): boolean {
  const isInflected = ({ text }: Token): boolean => /(?:[^s]s|ed)$/.test(text);
  if (!open.some(isContent) || AUXILIARIES.has(open.at(-1)?.text ?? '')) return true;
  return next !== undefined && isInflected(next) && !open.some(isInflected);
}

function withDashAsideLast(tokens: Token[]): Token[] {
  const [open, close] = tokens.flatMap(({ key }, index) => (key === '—' ? index : []));
  if (open === undefined || close === undefined || BREAKS.has(tokens[close + 1]?.key ?? ',')) return tokens;
  const moved = [...tokens];
  moveAside(moved, open, close);
  return moved;
}

function withCommaAsidesLast(sentence: Token[]): Token[] {
  const tokens = [...sentence];
  const seen = new Set<Token>();
  for (let open = 1; open < tokens.length; open++) {
    const comma = tokens[open] as Token;
    if (comma.key !== ',' || seen.has(comma)) continue;
    seen.add(comma);
    const length = tokens.slice(open + 1, open + 2 + LONGEST_ASIDE).findIndex(({ key }) => key === ',');
    if (length > 0 && interrupts(tokens, open, open + 1 + length)) moveAside(tokens, open, open + 1 + length);
  }
  return tokens;
}

/** Whether the words between two commas stand inside one clause, as "by contrast" and "as a rule" do. */
function interrupts(tokens: readonly Token[], open: number, close: number): boolean {
  const aside = tokens.slice(open + 1, close);
  const earlier = tokens.slice(Math.max(0, open - MOST_TOKENS), open);
  const clause = earlier.slice(earlier.findLastIndex(({ key }) => BREAKS.has(key)) + 1);
  const last = clause.at(-1);
  if (!last || BREAKS.has(tokens[close + 1]?.key ?? ',') || isMarker(tokens[close + 1])) return false;
  if (last.key === 'not' || AUXILIARIES.has(last.text)) return true;
  if (clause.some(isMarker) || aside.some((it) => isValue(it) || it.kind === 'operator')) return false;
  const opening = aside[0]?.text ?? '';
  return PREPOSITIONS.has(opening) || opening.endsWith('ly') || aside.every(({ kind }) => kind === 'empty');
}

/** The aside and its first mark go to the end of the clause that they interrupt. */
function moveAside(tokens: Token[], open: number, close: number): void {
  const rest = tokens.slice(close + 1, close + 1 + MOST_TOKENS);
  const length = rest.findIndex((it) => BREAKS.has(it.key) || isMarker(it));
  const resumed = length < 0 ? rest : rest.slice(0, length);
  tokens.splice(open, close + 1 + resumed.length - open, ...resumed, ...tokens.slice(open, close));
}
