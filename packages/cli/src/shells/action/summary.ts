import type { Report } from '../../report/report.ts';
import { renderCard } from '../../reporters/card.ts';
import { renderMarkdown } from '../../reporters/markdown.ts';
import { describeVerdict } from '../../reporters/wording.ts';

// GitHub drops a summary of more than 1 MiB. Each of the two parts gets a little under half.
const PART_BYTES = 500_000;

/** The cards, and under them every finding, since GitHub shows only the first few annotations. */
export function renderSummary(report: Report): string {
  // Indented code has no closing mark that a document's text could imitate.
  const cards = renderCard(report).replace(/^(?=.)/gm, '    ');
  return [
    `## prosevet: ${describeVerdict(report)}\n`,
    capped(cards),
    '<details><summary>Full report</summary>\n',
    capped(renderMarkdown(report)),
    '</details>\n',
  ].join('\n');
}

function capped(text: string): string {
  const bytes = Buffer.from(text);
  if (bytes.length <= PART_BYTES) return text;
  const lines = bytes.subarray(0, bytes.lastIndexOf('\n', PART_BYTES) + 1).toString();
  return `${lines}\nThe rest does not fit a step summary. Run prosevet to see it.\n`;
}
