import { counted, framed } from '@prosevet/core/text';
import { worstFirst } from '../report/order.ts';
import type { DocumentReport, Excerpt, Report } from '../report/report.ts';
import { markdownTable, escapeMarkdown as text } from './markdown-syntax.ts';
import { partSuffix } from './part.ts';
import {
  describeConfirm,
  describeTotals,
  describeUnchecked,
  describeVerdict,
  NOT_CHECKED_LINE,
  shortened,
} from './wording.ts';

/** For a pull request's comment or a job's summary. */
export function renderMarkdown(report: Report): string {
  const documents = worstFirst(report.documents);
  const sections = [
    '# prosevet report',
    list([
      ...report.unchecked.map((it) => `**Unchecked:** ${text(describeUnchecked(it))}`),
      ...report.notes.map((note) => `**Note:** ${text(note)}`),
      ...report.skipped.map(({ path, reason }) => `Skipped ${text(`${path}: ${reason}`)}`),
    ]),
    `**${describeVerdict(report)}.** ${describeTotals(report.summary)}`,
    table(
      ['Document', 'Result', 'Score', 'Words', 'Errors', 'Warnings', 'Suggestions'],
      documents.map((it) => [
        text(it.path),
        it.passed ? 'pass' : '**fail**',
        it.score,
        it.words,
        it.errors,
        it.warnings,
        it.suggestions,
      ]),
    ),
    ...documents.flatMap(documentSection),
    table(
      ['Rule', 'Findings', 'Fix'],
      report.rules.map(({ rule_id, count, fix }) => [text(rule_id), count, text(fix)]),
      '## Rules\n\n',
    ),
    NOT_CHECKED_LINE,
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

function documentSection(document: DocumentReport): string[] {
  const { findings, confirms = [], findings_not_listed } = document;
  const row = (it: Excerpt & { rule_id: string }, level: string, message: string): string[] => [
    `${it.line}:${it.column}${partSuffix(it)}`,
    level,
    text(it.rule_id),
    text(framed(shortened(it.matched_text))),
    text(message),
  ];
  const parts = [
    list([
      ...document.failure_reasons.map(text),
      ...(findings_not_listed > 0 ? [`${counted(findings_not_listed, 'more finding')} not listed`] : []),
      ...document.unused_directives.map(({ line }) => `The directive on line ${line} is unused.`),
    ]),
    table(
      ['Line', 'Level', 'Rule', 'Text', 'Message'],
      [
        ...findings.map((it) => row(it, it.severity, it.message)),
        ...confirms.map((it) => row(it, 'model', describeConfirm(it))),
      ],
    ),
  ].filter(Boolean);
  return parts.length > 0 ? [`## ${text(document.path)}`, ...parts] : [];
}

function list(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

function table(head: string[], rows: (string | number)[][], heading = ''): string {
  return rows.length === 0 ? '' : heading + markdownTable(head, rows);
}
