import { parseJson } from '@prosevet/core/text';
import { jsonrepair } from 'jsonrepair';

/** Repair is slow on long text, and no model writes this much in one reply. */
const LONGEST_REPAIR = 500_000;

const STRING = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"?|'[^'\\]*(?:\\[^][^'\\]*)*'?|“[^”]*”?`;
const COMMENT = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)`;
const TOKEN = String.raw`${COMMENT}|([{}[\]:])|(${STRING}|[^\s{}[\]:,"'“/]+|\/)`;

/**
 * Reads JSON, or text that differs from it only in spelling: quote marks, commas, comments, escapes and Python's
 * constants. A repair that adds, drops or joins anything is a guess, and gives undefined.
 */
export function parseNearJson(text: string): unknown {
  const strict = parseJson(text);
  if (strict !== undefined || text.length > LONGEST_REPAIR) return strict;
  // The library guesses anew where a string ends if it holds a bracket, so it sees only a number for each.
  const strings: string[] = [];
  const masked = text.replace(new RegExp(TOKEN, 'g'), (token) =>
    /^(?:".*"|'.*'|“.*”)$/s.test(token) ? `"§${strings.push(token) - 1}"` : token,
  );
  try {
    const repaired = jsonrepair(masked);
    if (shapeOf(repaired) !== shapeOf(masked)) return undefined;
    return parseJson(repaired.replace(/"§(\d+)"/g, (_, index) => asJsonString(strings[index] ?? '')));
  } catch {
    return undefined;
  }
}

/** A backslash that starts no escape was copied from the passage, so it stays. */
function asJsonString(token: string): string {
  const spelled = token
    .slice(1, -1)
    .replace(/(\\(?:["\\/bfnrt]|u[\da-fA-F]{4}))|\\'|["\\\p{Cc}]/gu, (it, valid) =>
      valid ? it : JSON.stringify(it.at(-1)).slice(1, -1),
    );
  return `"${spelled}"`;
}

/** Where the object or list that opens at `start` closes. Undefined if the text ends first. */
export function endOfValue(text: string, start: number): number | undefined {
  const tokens = new RegExp(TOKEN, 'g');
  tokens.lastIndex = start;
  let depth = 0;
  for (const { 1: mark, index } of text.matchAll(tokens)) {
    if (mark === '{' || mark === '[') depth++;
    else if ((mark === '}' || mark === ']') && --depth === 0) return index + 1;
  }
  return undefined;
}

/** The brackets and colons, with a dot for each key and value. */
function shapeOf(text: string): string {
  const tokens = text.matchAll(new RegExp(TOKEN, 'g'));
  return Array.from(tokens, ([, mark, value]) => mark ?? (value ? '.' : '')).join('');
}
