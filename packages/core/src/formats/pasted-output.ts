import type { Island } from '../document/document-builder.ts';
import { matchAt } from './finder.ts';

const LEVEL = String.raw`(?:\[?(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL)\]?:? +)?`;
const DAY = String.raw`\d{4}[-/]\d\d[-/]\d\d`;
const STAMP = String.raw`\[?(?:${DAY}[T ]\d\d:\d\d|(?:[A-Z][a-z]{2} [ \d]?\d |[IWEF]\d{4} )?\d\d:\d\d:\d\d)`;
const LOG_LINE = new RegExp(
  String.raw`(?<=^[ \t]{0,40}${LEVEL})${STAMP}(?![\d:]* (?:is|was|and|or) ).*`,
  'gm',
);
const DIFF_START =
  /^(?:diff --git |--- \S.*(?:\r\n?|\n)\+\+\+ \S|@@ -\d+(?:,\d+)? \+\d+(?:,\d+)? @@|[-+](?![-+]).+(?=(?:\r\n?|\n)\+(?!1 )[^\s+]))/gm;
const DIFF_HEADER =
  /^(?:diff --git |index \w+\.\.|(?:new|deleted) file mode |(?:old|new) mode |similarity index |rename (?:from|to) |--- |\+\+\+ |\\ )/;
const HUNK_HEADER = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const LINE = /([^\r\n]*)(?:\r\n?|\n)?/y;

/** Timestamped log lines and unified diffs, pasted with no fence around them. */
export function findPastedOutput(source: string): Island[] {
  const islands: Island[] = [];
  if (/\d\d:\d\d/.test(source)) {
    for (const { 0: line, index } of source.matchAll(LOG_LINE)) {
      const start = index - (/\S.*$/.exec(lineBefore(source, index))?.[0].length ?? 0);
      islands.push({ start, end: index + line.length, kind: 'log', as: 'break' });
    }
  }
  if (!/\+(?<=[\r\n].)/.test(source) && !source.includes('@@ -') && !source.includes('diff --git '))
    return islands;
  DIFF_START.lastIndex = 0;
  for (let found = DIFF_START.exec(source); found; found = DIFF_START.exec(source)) {
    const end = endOfDiff(source, found.index);
    islands.push({ start: found.index, end, kind: 'log', as: 'break' });
    DIFF_START.lastIndex = Math.max(end, DIFF_START.lastIndex);
  }
  return islands;
}

function lineBefore(source: string, offset: number): string {
  return /[^\r\n]*$/.exec(source.slice(Math.max(0, offset - 60), offset))?.[0] ?? '';
}

function endOfDiff(source: string, start: number): number {
  let end = start;
  // Lines that the hunk still owes, on both sides together. While it owes some, an empty line is context.
  let owed = 0;
  for (let offset = start; offset < source.length; offset = LINE.lastIndex) {
    const line = matchAt(LINE, source, offset)?.[1] ?? '';
    const hunk = HUNK_HEADER.exec(line);
    if (/^\s*(?:```|~~~)/.test(line)) break;
    if (hunk) owed = Number(hunk[1] ?? 1) + Number(hunk[2] ?? 1);
    else if (/^[-+]/.test(line)) owed--;
    else if (line.startsWith(' ') || (line === '' && owed > 1)) owed -= 2;
    else if (!DIFF_HEADER.test(line)) break;
    if (line !== '') end = offset + line.length;
  }
  return end;
}
