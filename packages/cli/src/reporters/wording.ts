import { counted, cutPoint, framed, printable } from '@prosevet/core/text';
import type { ConfirmReport, DocumentReport, Report, Summary } from '../report/report.ts';

const QUOTE_LENGTH = 160;

export const NOT_CHECKED_LINE =
  'Not checked: whether the text is true, uses approved words and terms, keeps to its topic, or warns of the right risks.';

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
    ...(it.baselined ? [`${counted(it.baselined, '', '')}in the baseline`] : []),
  ].join(', ');
}

export function describeConfirm({ explanation, rewrite }: ConfirmReport): string {
  const proposal = rewrite === undefined ? '' : ` It proposes ${rewrite === '' ? 'a cut' : framed(rewrite)}.`;
  return `Model's opinion: ${framed(explanation)}${proposal}`;
}

export function shortened(text: string): string {
  return text.length > QUOTE_LENGTH ? `${text.slice(0, cutPoint(text, QUOTE_LENGTH))}…` : text;
}
