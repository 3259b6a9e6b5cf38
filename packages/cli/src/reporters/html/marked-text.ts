import type { Severity } from '@prosevet/core/ruleset';
import { byPosition, contains, cutPoint, type Range } from '@prosevet/core/text';
import type { Place } from '../../report/report.ts';
import { type Html, html } from './page.ts';

/** What is said about some words of the source. */
export interface Remark extends Place {
  level: Severity | 'model';
  ruleId: string;
  message: string;
  fix?: string;
}

const CONTEXT_LENGTH = 160;
// Keeps each remark near its words, even in a text with a fault on every line.
const REMARKS_PER_PASSAGE = 6;
const GAP = /(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]/;

interface Passage extends Range {
  remarks: Remark[];
}

/** Each passage that has a remark, with the words marked and the remarks under it. */
export function markedText(source: string, remarks: readonly Remark[]): Html[] {
  const passages: Passage[] = [];
  for (const remark of remarks.toSorted(byPosition)) {
    const { start, end } = withContext(source, remark);
    const last = passages.at(-1);
    if (last && start < last.end && last.remarks.length < REMARKS_PER_PASSAGE) {
      last.end = Math.max(last.end, end);
      last.remarks.push(remark);
    } else passages.push({ start, end, remarks: [remark] });
  }
  return passages.map(
    (passage) =>
      html`<div class="passage"><blockquote>${marked(source, passage)}</blockquote><ul>${passage.remarks.map(item)}</ul></div>\n`,
  );
}

/** Out to the edges of the paragraph, or as far as the context reaches. */
function withContext(source: string, { start, end }: Range): Range {
  const before = source.slice(cutPoint(source, Math.max(0, start - CONTEXT_LENGTH)), start);
  const after = source.slice(end, cutPoint(source, end + CONTEXT_LENGTH));
  return {
    start: start - (before.split(GAP).at(-1) ?? '').trimStart().length,
    end: end + (after.split(GAP)[0] ?? '').trimEnd().length,
  };
}

/** Remarks overlap and elements cannot, so the text is cut at every edge. The narrowest remark gives the colour. */
function marked(source: string, { start, end, remarks }: Passage): Html {
  const edges = [...new Set([start, end, ...remarks.flatMap((it) => [it.start, it.end])])].sort(
    (a, b) => a - b,
  );
  const narrowestFirst = remarks.toSorted((a, b) => a.end - a.start - (b.end - b.start));
  const pieces = edges.slice(1).map((to, index) => {
    const piece = { start: edges[index] ?? start, end: to };
    const text = source.slice(piece.start, piece.end).replace(/\r\n?/g, '\n');
    const over = narrowestFirst.filter((remark) => contains(remark, piece));
    if (!over[0]) return text;
    return html`<mark class="${over[0].level}" data-remarks="${over.map((it) => remarks.indexOf(it)).join(' ')}">${text}</mark>`;
  });
  const isCut = (neighbours: string): boolean => /\S/.test(neighbours) && !GAP.test(neighbours);
  return html`${isCut(source.slice(Math.max(0, start - 4), start)) && '…'}${pieces}${isCut(source.slice(end, end + 4)) && '…'}`;
}

function item({ level, ruleId, line, column, message, fix }: Remark): Html {
  return html`<li data-level="${level}" data-rule="${ruleId}"><b class="${level}">${level}</b> ${line}:${column} ${message} <code>${ruleId}</code>${fix && html`<br><span class="muted">Fix: ${fix}</span>`}</li>`;
}
