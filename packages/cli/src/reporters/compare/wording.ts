import type { ComparisonReport, FactReport } from '@prosevet/core/revision';
import { counted } from '@prosevet/core/text';
import { type Compared, type CompareRun, comparisonStatus } from '../../report/comparison.ts';
import { EXIT } from '../../report/exit.ts';
import type { LeftOut } from '../../workspace/input.ts';

export const FACT_CHECK_LIMIT =
  'The fact check reads words, not meaning. It can miss a change, so read the diff too.';

export function describeOutcome(run: CompareRun): string {
  const reports = run.documents.map(({ report }) => report);
  const facts = reports.reduce((sum, report) => sum + report.facts.length, 0);
  const worse = reports.filter(({ before, after }) => after.weighted > before.weighted).length;
  const reasons = [
    facts > 0 ? `${counted(facts, 'fact')} lost, added or changed` : 'no changed fact was found',
    worse > 0
      ? `errors and warnings rose${reports.length > 1 ? ` in ${counted(worse, 'document')}` : ''}`
      : 'errors and warnings did not rise',
  ];
  const verdict = { [EXIT.passed]: 'Passed', [EXIT.failed]: 'Failed', [EXIT.incomplete]: 'Incomplete' };
  return `${verdict[comparisonStatus(run)]}: ${reasons.join('; ')}.`;
}

/** For a document that needs one line and no more. */
export function describeBriefly({ status, report, comparison }: Compared): string | undefined {
  if (status === 'added')
    return `added, with ${counted(report.after.words, 'word')} and a score of ${report.after.score}`;
  if (status === 'removed') return `removed, with ${counted(report.before.words, 'word')}`;
  const isSame =
    comparison.passages.every((it) => it.status === 'same') &&
    report.fixed.length + report.introduced.length + report.facts.length === 0;
  return isSame ? `no change (score ${report.after.score})` : undefined;
}

/** Each measure's name, and its value before and after. */
export function measuresOf({ before, after }: ComparisonReport): [string, number, number][] {
  return [
    ['Score', before.score, after.score],
    ['Errors', before.errors, after.errors],
    ['Warnings', before.warnings, after.warnings],
    ['Words', before.words, after.words],
  ];
}

export function describeEdit({ fixed, introduced, kept, new_words, after }: ComparisonReport): string {
  const share = after.words === 0 ? 0 : Math.min(100, Math.round((100 * new_words) / after.words));
  return `${counted(fixed.length, 'finding')} fixed, ${introduced.length} introduced, ${kept.length} kept. ${counted(new_words, 'new word')} (${share}%).`;
}

export function describePlace({ before_line, after_line }: FactReport): string {
  return after_line === null ? `old line ${before_line}` : `line ${after_line}`;
}

export function describeLeftOut({ kind, path, reason }: LeftOut): string {
  return `${kind === 'skipped' ? 'Skipped' : 'Not checked:'} ${path}: ${reason}`;
}
