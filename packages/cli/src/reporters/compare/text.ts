import { type ComparedFinding, describeFact } from '@prosevet/core/revision';
import { framed, printable } from '@prosevet/core/text';
import { type Compared, type CompareRun, comparisonStatus } from '../../report/comparison.ts';
import { EXIT } from '../../report/exit.ts';
import type { Colors } from '../colors.ts';
import { shortened } from '../wording.ts';
import {
  describeBriefly,
  describeEdit,
  describeLeftOut,
  describeOutcome,
  describePlace,
  FACT_CHECK_LIMIT,
  measuresOf,
} from './wording.ts';

export function renderComparisonText(run: CompareRun, colors: Colors): string {
  const paint = comparisonStatus(run) === EXIT.passed ? colors.green : colors.red;
  const sections = [
    ...run.documents.map((it) => documentLines(it, colors)),
    run.leftOut.map((it) => printable(describeLeftOut(it))),
    [paint(describeOutcome(run)), colors.dim(FACT_CHECK_LIMIT)],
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
  return [
    title,
    `  ${measuresOf(report)
      .map(([name, before, after]) => `${name} ${before} -> ${after}`)
      .join('   ')}`,
    `  ${describeEdit(report)}`,
    ...section(
      colors.red('Facts'),
      report.facts.map((it) => `${colors.dim(describePlace(it))}  ${describeFact(it)}`),
    ),
    ...section(
      colors.yellow('Introduced'),
      report.introduced.map((it) => `${finding('line')(it)}  ${it.message}`),
    ),
    ...section(colors.green('Fixed'), report.fixed.map(finding('old line'))),
  ];
}
