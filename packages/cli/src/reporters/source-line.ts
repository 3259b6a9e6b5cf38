import { cutPoint, printable } from '@prosevet/core/text';
import type { FindingReport } from '../report/report.ts';
import type { Colors } from './colors.ts';

export type Marked = Pick<FindingReport, 'line' | 'column' | 'before' | 'matched_text' | 'after'>;

const CONTEXT_SHOWN = 40;
const MATCH_SHOWN = 90;
const ZERO_WIDTH = /[\p{M}\p{Cf}]/u;
const DOUBLE_WIDTH =
  /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/u;

/** Two lines, as a compiler prints them: the source, and carets under the words. */
export function sourceLines(marked: Marked, colors: Colors, paint: (text: string) => string): string {
  const [firstLine = ''] = marked.matched_text.split(/[\r\n]/, 1);
  const isWhole = firstLine.length === marked.matched_text.length && firstLine.length <= MATCH_SHOWN;
  const match = clean(firstLine.slice(0, cutPoint(firstLine, MATCH_SHOWN)));
  const from = cutPoint(marked.before, Math.max(0, marked.before.length - CONTEXT_SHOWN));
  const before = (from > 0 ? '…' : '') + clean(marked.before.slice(from));
  const to = isWhole ? cutPoint(marked.after, CONTEXT_SHOWN) : 0;
  const after = clean(marked.after.slice(0, to)) + (!isWhole || to < marked.after.length ? '…' : '');
  const gutter = String(marked.line).padStart(4);
  const carets = ' '.repeat(width(before)) + paint('^'.repeat(Math.max(1, width(match))));
  return `${colors.dim(`${gutter} |`)} ${before}${paint(match)}${after}\n${colors.dim(`${' '.repeat(gutter.length)} |`)} ${carets}`;
}

function clean(text: string): string {
  return printable(text).replace(/[⟦⟧]/g, '');
}

/** In terminal cells. */
function width(text: string): number {
  if (/^[ -~…—–]*$/.test(text)) return text.length;
  let cells = 0;
  for (const character of text)
    cells += ZERO_WIDTH.test(character) ? 0 : DOUBLE_WIDTH.test(character) ? 2 : 1;
  return cells;
}
