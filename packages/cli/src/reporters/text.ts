import { byPosition, counted, printable } from '@prosevet/core/text';
import type { ConfirmReport, DocumentReport, Report } from '../report/report.ts';
import { someOf } from '../report/some-of.ts';
import type { Colors } from './colors.ts';
import { partSuffix } from './part.ts';
import { describeFixes, openRules, ruleTableText } from './rule-table.ts';
import { sourceLines } from './source-line.ts';
import { briefLine, fullLines, type Group, groupedByRule } from './text-findings.ts';
import {
  describeConfirm,
  describeCounts,
  describeTotals,
  describeUnchecked,
  describeVerdict,
  NOT_CHECKED_LINE,
} from './wording.ts';

const SKIP_REASONS_NAMED = 10;
/** Above this many entries, each takes one line in place of five. */
const MOST_IN_FULL = 40;

/** `verbose` shows every file and finding. `grouped` joins a rule's repeats in a file, and `brief` drops the source lines too. */
type Detail = 'verbose' | 'grouped' | 'brief';

export function renderText(report: Report, colors: Colors, verbose = false): string {
  return [...textPieces(report, colors, verbose)].join('');
}

/** A document at a time, so that a long report is never in memory as a whole. */
export function* textPieces(report: Report, colors: Colors, verbose = false): Generator<string> {
  const { documents } = report;
  const fixes = new Map(report.rules.map(({ rule_id, fix }) => [rule_id, printable(fix)]));
  const entries = documents.reduce((sum, { findings }) => sum + groupedByRule(findings).length, 0);
  const detail = verbose ? 'verbose' : entries > MOST_IN_FULL && documents.length > 1 ? 'brief' : 'grouped';
  const shown = verbose || documents.length === 1 ? documents : documents.filter(hasSomethingToShow);
  const isShortened =
    detail === 'brief' || documents.reduce((sum, it) => sum + it.findings.length, 0) > entries;
  const opening = preamble(report, verbose, colors);
  if (opening) yield `${opening}\n\n`;
  for (const document of shown) yield `${documentSection(document, detail, fixes, colors)}\n\n`;
  const advice = [
    describeFixes(openRules(report)),
    !verbose && isShortened && 'Add --verbose to see every finding with its source line and advice.',
  ].filter(Boolean);
  for (const part of [ruleTableText(report, verbose, colors), advice.join('\n')])
    if (part) yield `${part}\n\n`;
  yield `${closing(report, colors)}\n`;
}

function hasSomethingToShow({
  passed,
  findings,
  confirms,
  unused_directives,
  blocks,
}: DocumentReport): boolean {
  return !passed || [findings, confirms, unused_directives, blocks].some((list) => list?.length);
}

function preamble({ unchecked, skipped, notes }: Report, verbose: boolean, colors: Colors): string {
  const byReason = new Map<string, string[]>();
  for (const { path, reason } of skipped) if (!byReason.get(reason)?.push(path)) byReason.set(reason, [path]);
  const skips = verbose
    ? skipped.map(({ path, reason }) => `${path}: ${reason}`)
    : [...byReason].slice(0, SKIP_REASONS_NAMED).map(([reason, paths]) => `${someOf(paths)}: ${reason}`);
  const unnamed = verbose ? 0 : [...byReason.values()].slice(SKIP_REASONS_NAMED).flat().length;
  return [
    ...unchecked.map((it) => `${colors.red('unchecked')} ${describeUnchecked(it)}`),
    ...skips.map((skip) => colors.dim(printable(`skipped ${skip}`))),
    ...(unnamed > 0 ? [colors.dim(`skipped ${unnamed} more, which --verbose names`)] : []),
    ...notes.map((note) => `${colors.yellow('note')} ${printable(note)}`),
  ].join('\n');
}

function documentSection(
  document: DocumentReport,
  detail: Detail,
  fixes: Map<string, string>,
  colors: Colors,
): string {
  // A CI runner takes a line that starts with "::" for a command.
  const path = printable(document.path).replace(/^(?=\s*::)/, './');
  const verdict = document.passed ? colors.green('PASS') : colors.red('FAIL');
  const groups =
    detail === 'verbose' ? document.findings.map((it): Group => [it]) : groupedByRule(document.findings);
  return [
    ...groups.map((group) =>
      detail === 'brief'
        ? briefLine(path, group, colors)
        : fullLines(path, group, fixes.get(group[0].rule_id), colors),
    ),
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

function confirmLines(path: string, confirm: ConfirmReport, colors: Colors): string {
  const place = colors.bold(`${path}:${confirm.line}:${confirm.column}:`);
  const head = `${place} ${colors.magenta(describeConfirm(confirm))} ${colors.dim(`[${printable(confirm.rule_id)}]`)}${partSuffix(confirm)}`;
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
