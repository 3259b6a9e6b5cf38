import { counted, cutPoint, framed, printable } from '@prosevet/core/text';
import type { ConfirmReport, DocumentReport, Report, Summary } from '../report/report.ts';

const QUOTE_LENGTH = 160;
const MOST_NAMED = 5;

export const NOT_CHECKED_LINE =
  'Not checked: truth, approved words and meanings, noun clusters as terms, topic unity, warning content.';

export function describeUnchecked({ path, rule_id, reason }: Report['unchecked'][number]): string {
  return printable([path, rule_id, reason].filter(Boolean).join(': '));
}

/** An incomplete run never says "passed". */
export function describeVerdict({ summary, unchecked }: Report): string {
  const documents = counted(summary.documents, 'document');
  if (unchecked.length > 0)
    return `Incomplete: ${unchecked.length} unchecked, ${summary.failed} of ${documents} failed`;
  return summary.passed ? `Passed: ${documents}` : `Failed: ${summary.failed} of ${documents}`;
}

export function describeTotals(summary: Summary): string {
  if (summary.documents === 0) return 'Nothing was scored.';
  const rate = `${Math.round(summary.suppression_rate * 100)}% of findings`;
  const suppressed = summary.suppressed > 0 ? `, ${summary.suppressed} suppressed (${rate})` : '';
  return `Score ${summary.score}, ${describeCounts(summary)}${suppressed}.`;
}

export function describeCounts(it: Summary | DocumentReport): string {
  return [
    counted(it.words, 'word'),
    counted(it.errors, 'error'),
    counted(it.warnings, 'warning'),
    counted(it.suggestions, 'suggestion'),
    ...(it.baselined ? [`${it.baselined} in the baseline`] : []),
  ].join(', ');
}

export function describeConfirm({ explanation, rewrite }: ConfirmReport): string {
  const proposal = rewrite === undefined ? '' : ` It proposes ${rewrite === '' ? 'a cut' : framed(rewrite)}.`;
  return `Model's opinion: ${framed(explanation)}${proposal}`;
}

export function shortened(text: string): string {
  return text.length > QUOTE_LENGTH ? `${text.slice(0, cutPoint(text, QUOTE_LENGTH))}…` : text;
}

/** "a, b, c, d, e and 7 more". */
export function someOf(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
