import { byPosition, counted, printable } from '@prosevet/core/text';
import type { ConfirmReport, DocumentReport, FindingReport, Report } from '../report/report.ts';
import type { Colors } from './colors.ts';
import { sourceLines } from './source-line.ts';
import {
  describeConfirm,
  describeCounts,
  describeTotals,
  describeUnchecked,
  describeVerdict,
  NOT_CHECKED_LINE,
} from './wording.ts';

const SKIPS_NAMED = 10;

export function renderText(report: Report, colors: Colors): string {
  return [...textPieces(report, colors)].join('');
}

/** A document at a time, so that a long report is never in memory as a whole. */
export function* textPieces(report: Report, colors: Colors): Generator<string> {
  const fixes = new Map(report.rules.map(({ rule_id, fix }) => [rule_id, printable(fix)]));
  const opening = preamble(report, colors);
  if (opening) yield `${opening}\n\n`;
  for (const document of report.documents) yield `${documentSection(document, fixes, colors)}\n\n`;
  yield `${closing(report, colors)}\n`;
}

function preamble({ unchecked, skipped, notes }: Report, colors: Colors): string {
  const unnamed = skipped.length - SKIPS_NAMED;
  return [
    ...unchecked.map((it) => `${colors.red('unchecked')} ${describeUnchecked(it)}`),
    ...skipped
      .slice(0, SKIPS_NAMED)
      .map(({ path, reason }) => colors.dim(printable(`skipped ${path}: ${reason}`))),
    ...(unnamed > 0 ? [colors.dim(`skipped ${unnamed} more, which --format json names`)] : []),
    ...notes.map((note) => `${colors.yellow('note')} ${printable(note)}`),
  ].join('\n');
}

function documentSection(document: DocumentReport, fixes: Map<string, string>, colors: Colors): string {
  // A CI runner takes a line that starts with "::" for a command.
  const path = printable(document.path).replace(/^(?=\s*::)/, './');
  const verdict = document.passed ? colors.green('PASS') : colors.red('FAIL');
  return [
    ...document.findings.map((finding) => findingLines(path, finding, fixes.get(finding.rule_id), colors)),
    ...(document.confirms ?? []).map((confirm) => confirmLines(path, confirm, colors)),
    ...statsLines(path, document),
    ...document.unused_directives.map(({ line, column }) => {
      return `${path}:${line}:${column}: ${colors.yellow('note')}: this directive is unused. Remove it.\n`;
    }),
    `${colors.bold(verdict)} ${colors.bold(path)}  score ${document.score}  (${document.profile}, ${describeCounts(document)})`,
    ...document.failure_reasons.map((reason) => `  ${colors.red('✗')} ${reason}`),
    ...(document.excused_reasons ?? []).map((reason) => colors.dim(`  excused by the baseline: ${reason}`)),
  ].join('\n');
}

function findingLines(path: string, finding: FindingReport, fix: string | undefined, colors: Colors): string {
  const paint = { error: colors.red, warning: colors.yellow, suggestion: colors.cyan }[finding.severity];
  const level =
    finding.class && finding.class !== finding.severity
      ? `${finding.severity} (${finding.class})`
      : finding.severity;
  const place = colors.bold(`${path}:${finding.line}:${finding.column}:`);
  const head = `${place} ${paint(level)}: ${finding.message} ${colors.dim(`[${finding.rule_id}]`)}`;
  return `${head}\n${sourceLines(finding, colors, paint)}\n${fix ? `     ${colors.dim('=')} fix: ${fix}\n` : ''}`;
}

function confirmLines(path: string, confirm: ConfirmReport, colors: Colors): string {
  const place = colors.bold(`${path}:${confirm.line}:${confirm.column}:`);
  const head = `${place} ${colors.magenta(describeConfirm(confirm))} ${colors.dim(`[${printable(confirm.rule_id)}]`)}`;
  return `${head}\n${sourceLines(confirm, colors, colors.magenta)}\n`;
}

function statsLines(path: string, { blocks = [], blanked = [] }: DocumentReport): string[] {
  return [...blocks, ...blanked].sort(byPosition).map((it) => {
    const what =
      'role' in it
        ? `${it.role}, ${counted(it.words, 'word')}, ${counted(it.sentences, 'sentence')}`
        : `blanked ${it.kind}`;
    return `${path}:${it.line}:${it.column}-${it.end_line}:${it.end_column}: ${what}`;
  });
}

function closing(report: Report, colors: Colors): string {
  const verdict = (report.summary.passed ? colors.green : colors.red)(describeVerdict(report));
  return `${colors.bold(verdict)}. ${describeTotals(report.summary)}\n${colors.dim(NOT_CHECKED_LINE)}`;
}
