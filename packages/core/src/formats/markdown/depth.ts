import { checkDepth, Unreadable } from '../../document/document-builder.ts';
import { LIMITS } from '../../limits.ts';
import { counted } from '../../text/excerpt.ts';
import type { Range } from '../../text/range.ts';
import { finderIn } from '../finder.ts';
import type { Dialect } from './tree.ts';

// The native parser recurses, and a stack that overflows there ends the process. So depth is checked first.

const DEEP_PREFIX = new RegExp(
  String.raw`^(?:[ \t]{0,4}(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])){${LIMITS.nesting + 1}}(?![-* \t]*$)|^[ \t]{${LIMITS.nesting * 5}}[ \t]*[-+*>\d]`,
  'm',
);
const BRACKET = /\\.|[[\]]|\n\r?\n|\r\r/g;
const MDX_MARK =
  /\\.|[[\]{}()]|<\/?[A-Za-z>]|\/>|^[ \t>]*(?:`{3,}(?!.*`)|~{3,})|`[^`\r\n]+`|^(?=export )|\n\r?\n|\r\r/gm;
// A bracket in a string, comment or regular expression closes nothing.
const QUOTED =
  /(?<!\w)(["'])(?:(?!\1)[^\\\r\n]|\\.){0,500}\1|\/\*[^*]{0,500}\*\/|\/\/ .*|(?<=[[(,=] ?)\/[^/\r\n]{1,200}\//g;
const OPERATOR = /[-+*/%^!~?=.&|<([{`]|\b(?:new|void|typeof|await|delete|yield|in|instanceof)\b/g;
const MAX_OPERATORS = 4000;
// Code may hold brackets that never close, so these get more room than other nesting.
const MAX_OPEN_BRACKETS = 1000;

export function checkNesting(text: string, dialect: Dialect): void {
  const prefix = DEEP_PREFIX.exec(text);
  if (prefix) checkDepth(Number.POSITIVE_INFINITY, prefix.index);
  if (dialect === 'mdx') checkMdx(text);
  // Few files have this many brackets in all, and counting them costs far less than pairing them.
  if (text.split('[', MAX_OPEN_BRACKETS + 2).length <= MAX_OPEN_BRACKETS + 1) return;
  let depth = 0;
  BRACKET.lastIndex = 0;
  while (BRACKET.test(text)) {
    const at = BRACKET.lastIndex - 1;
    if (text[at - 1] === '\\') continue;
    if (text[at] === '[') depth++;
    else depth = text[at] === ']' ? Math.max(depth - 1, 0) : 0;
    if (depth > MAX_OPEN_BRACKETS)
      throw new Unreadable(
        `a paragraph has more than ${counted(MAX_OPEN_BRACKETS, 'open square bracket')}`,
        at,
      );
  }
}

function checkMdx(text: string): void {
  let depth = 0;
  let braces = 0;
  let inModule = false;
  let scriptStart = 0;
  let fence: string | undefined;
  const find = finderIn(text);
  let quoted: Range | undefined = { start: 0, end: 0 };
  for (const { 0: found, index } of text.matchAll(MDX_MARK)) {
    const inScript = braces > 0 || inModule;
    const edge = /^[ \t>]*(```+|~~~+)$/.exec(found)?.[1];
    if (edge && !inScript) fence = fence ? (edge.startsWith(fence) ? undefined : fence) : edge;
    if (fence || edge) continue;
    while (quoted && quoted.end <= index) quoted = find(QUOTED, quoted.end);
    if (inScript && quoted && scriptStart < quoted.start && quoted.start < index) continue;
    if (!inScript) scriptStart = index;
    if (found === '') inModule = true;
    else if (/^[\r\n]/.test(found)) {
      inModule &&= depth > 0;
      // A bracket in prose need not close.
      if (!inScript) depth = Math.max(depth - 1, 0);
    } else if (/^(?:[\])}/]|<\/)/.test(found)) depth = Math.max(depth - 1, 0);
    else if (/^[[({<]/.test(found)) checkDepth(++depth, index);
    if (found === '{') braces++;
    if (found === '}') braces = Math.max(braces - 1, 0);
    if (inScript && braces === 0 && !inModule) checkOperators(text, scriptStart, index);
  }
  if (braces > 0 || inModule) checkOperators(text, scriptStart, text.length);
}

/** A chain of operators or calls nests as brackets do. Only a parser could tell its depth, so its length is capped. */
function checkOperators(text: string, start: number, end: number): void {
  if (end - start <= MAX_OPERATORS) return;
  const operators = text.slice(start, end).match(OPERATOR)?.length ?? 0;
  if (operators > MAX_OPERATORS) {
    throw new Unreadable(`an MDX expression has more than ${counted(MAX_OPERATORS, 'operator')}`, start);
  }
}
