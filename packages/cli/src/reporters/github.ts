import { SEVERITIES } from '@prosevet/core/ruleset';
import { printable } from '@prosevet/core/text';
import { worstFirst } from '../report/order.ts';
import type { Place, Report } from '../report/report.ts';
import { partSuffix } from './part.ts';
import { describeConfirm, describeTotals, describeUnchecked, describeVerdict } from './wording.ts';

const LEVELS = { error: 'error', warning: 'warning', suggestion: 'notice' } as const;

/** Workflow commands. GitHub shows only the first ten of each level, so the worst go first. */
export function renderGithub(report: Report, fromRoot: (path: string) => string): string {
  const documents = worstFirst(report.documents).map((it) => ({ ...it, path: fromRoot(it.path) }));
  const lines = [
    ...report.unchecked.map((it) =>
      workflowCommand('error', { title: 'prosevet unchecked' }, describeUnchecked(it)),
    ),
    ...report.notes.map((note) => workflowCommand('notice', { title: 'prosevet' }, note)),
    ...report.skipped.map(({ path, reason }) => logLine(`skipped ${path}: ${reason}`)),
    ...SEVERITIES.flatMap((severity) =>
      documents.flatMap(({ path, findings }) =>
        findings
          .filter((finding) => finding.severity === severity)
          .map((it) =>
            workflowCommand(
              LEVELS[severity],
              { ...located(path, it), title: it.rule_id },
              it.message + partSuffix(it),
            ),
          ),
      ),
    ),
    ...documents.flatMap(({ path, confirms = [] }) =>
      confirms.map((it) =>
        workflowCommand(
          'notice',
          { ...located(path, it), title: `${it.rule_id} (model)` },
          describeConfirm(it) + partSuffix(it),
        ),
      ),
    ),
    ...documents.flatMap(({ path, failure_reasons }) =>
      failure_reasons.map((reason) => logLine(`FAIL ${path}: ${reason}`)),
    ),
    logLine(`${describeVerdict(report)}. ${describeTotals(report.summary)}`),
  ];
  return `${lines.join('\n')}\n`;
}

function located(file: string, place: Place): Record<string, string | number> {
  const { line, column, end_line, end_column } = place;
  return { file, line, col: column, endLine: end_line, endColumn: end_column };
}

export function workflowCommand(
  level: 'error' | 'warning' | 'notice',
  properties: Record<string, string | number>,
  message: string,
): string {
  const fields = Object.entries(properties).map(
    ([key, value]) => `${key}=${escaped(String(value), /[%\r\n:,]/g)}`,
  );
  return `::${level} ${fields.join(',')}::${escaped(message, /[%\r\n]/g)}`;
}

function escaped(text: string, special: RegExp): string {
  return printable(text.replace(special, encodeURIComponent));
}

/** The runner still obeys an older form of command, `##[name]`, wherever it stands in a plain line. */
function logLine(text: string): string {
  return printable(text)
    .replaceAll('##[', '## [')
    .replace(/:(?=:)/g, ': ');
}
