import type { ComparedFinding, FactReport } from '@prosevet/core/revision';
import { printable } from '@prosevet/core/text';
import type { Compared, CompareRun, MeaningReview } from '../../report/comparison.ts';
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

/** For a pull request's comment or a job's summary. */
export function renderComparisonMarkdown(run: CompareRun): string {
  const sections = [
    '# Before and after',
    `**${describeOutcome(run)}**`,
    ...run.leftOut.map((it) => quoted(describeLeftOut(it))),
    ...(run.review
      ? ['## Meaning', describeReview(run.review), run.review.confirms.map(confirmItem).join('\n')].filter(
          Boolean,
        )
      : []),
    ...run.documents.flatMap(documentSections),
    ...adviceFor(run),
  ];
  return `${sections.join('\n\n')}\n`;
}

function documentSections(compared: Compared): string[] {
  const { report } = compared;
  const brief = describeBriefly(compared);
  if (brief) return [`${quoted(report.path)}: ${brief}`];
  const list = (heading: string, items: string[]): string[] =>
    items.length > 0 ? [`### ${heading}`, items.map((item) => `- ${item}`).join('\n')] : [];
  const finding =
    (place: string) =>
    (it: ComparedFinding): string =>
      `${quoted(it.rule_id)} (${it.severity}, ${place} ${it.line}): ${quoted(shortened(it.matched_text))}`;
  return [
    `## ${quoted(report.path)}`,
    ...list('Changed facts', report.facts.map(factItem)),
    ...list('Unexplained', report.unexplained.map(diffItem)),
    ...list('Cuts', report.cuts.map(diffItem)),
    [
      '| | Before | After |',
      '| --- | ---: | ---: |',
      ...measuresOf(report).map((row) => `| ${row.join(' | ')} |`),
    ].join('\n'),
    describeEdit(report),
    ...list('Introduced', report.introduced.map(finding('line'))),
    ...list('Fixed', report.fixed.map(finding('old line'))),
  ];
}

function confirmItem({ path, line, rule_id, quote, explanation }: MeaningReview['confirms'][number]): string {
  return `- ${quoted(`${path}:${line}`)} ${rule_id}: ${quoted(shortened(quote))} ${quoted(explanation)}`;
}

function diffItem(entry: FactReport): string {
  return `${describePlace(entry)}, id ${entry.id}: ${quoted(diffLine(entry))}`;
}

function factItem(fact: FactReport): string {
  const sides = [fact.before, fact.after].filter((side) => side !== null).map(quoted);
  return `**${fact.kind} ${fact.change}** (${describePlace(fact)}, id ${fact.id}): ${sides.join(' to ')}`;
}

/** A code span shows a user's text to the letter, and no link, mention or tag can start inside it. */
function quoted(raw: string): string {
  const text = printable(raw);
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = '`'.repeat(longest + 1);
  return longest > 0 ? `${fence} ${text} ${fence}` : `${fence}${text || ' '}${fence}`;
}
