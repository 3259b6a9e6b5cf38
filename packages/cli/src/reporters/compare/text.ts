import { type ComparedFinding, describeFact, type FactReport } from '@prosevet/core/revision';
import { framed, printable } from '@prosevet/core/text';
import { type Compared, type CompareRun, comparisonStatus } from '../../report/comparison.ts';
import { EXIT } from '../../report/exit.ts';
import type { Colors } from '../colors.ts';
import { shortened } from '../wording.ts';
import {
  adviceFor,
  describeBriefly,
  describeEdit,
  describeLeftOut,
  describeOutcome,
  describePlace,
  describeReview,
  diffLine,
  measuresOf,
} from './wording.ts';

export function renderComparisonText(run: CompareRun, colors: Colors): string {
  const paint = comparisonStatus(run) === EXIT.passed ? colors.green : colors.red;
  const confirms = run.review?.confirms.flatMap(({ path, line, rule_id, quote, explanation }) => [
    `  ${printable(path)}:${line}  ${rule_id}  ${framed(shortened(quote))}`,
    `    ${printable(explanation)}`,
  ]);
  const sections = [
    run.review ? [colors.bold(describeReview(run.review)), ...(confirms ?? [])] : [],
    ...run.documents.map((it) => documentLines(it, colors)),
    run.leftOut.map((it) => printable(describeLeftOut(it))),
    [paint(describeOutcome(run)), ...adviceFor(run).map((it) => colors.dim(it))],
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

function documentLines(compared: Compared, colors: Colors): string[] {
  const { report } = compared;
  const title = colors.bold(printable(report.path));
  const brief = describeBriefly(compared);
  if (brief) return [`${title}: ${brief}`];
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', `  ${heading}`, ...lines.map((line) => `    ${line}`)] : [];
  const finding =
    (place: string) =>
    (it: ComparedFinding): string =>
      `${colors.dim(`${place} ${it.line}`)}  ${it.severity}  ${it.rule_id}  ${framed(shortened(it.matched_text))}`;
  const placeOf = (it: FactReport): string => colors.dim(`${it.id}  ${describePlace(it)}`);
  const paints = { same: String, removed: colors.red, added: colors.green };
  const diff = (it: FactReport): string =>
    `${placeOf(it)}  ⟦${diffLine(it, (kind, text) => paints[kind](text))}⟧`;
  return [
    title,
    `  ${measuresOf(report)
      .map(([name, before, after]) => `${name} ${before} -> ${after}`)
      .join('   ')}`,
    `  ${describeEdit(report)}`,
    ...section(
      colors.red('Facts'),
      report.facts.map((it) => `${placeOf(it)}  ${describeFact(it)}`),
    ),
    ...section(colors.yellow('Unexplained'), report.unexplained.map(diff)),
    ...section('Cuts', report.cuts.map(diff)),
    ...section(
      colors.yellow('Introduced'),
      report.introduced.map((it) => `${finding('line')(it)}  ${it.message}`),
    ),
    ...section(colors.green('Fixed'), report.fixed.map(finding('old line'))),
  ];
}
