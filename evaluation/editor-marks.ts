// Measures a finished run against an editor's marks and grades: editor-marks.ts RUN MARKS_FOLDER
// The folder has NAME.json for each document NAME.md: { grade, marks: [{ quote, level }] }.
import { readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { overlaps, type Range } from '@prosevet/core/text';
import { isConfirm } from '@prosevet/judgement/kinds';
import { finishedDocuments, openFinishedRun } from '@prosevet/judgement/run';
import * as z from 'zod';

const markedSchema = z.object({
  grade: z.number(),
  marks: z.array(z.object({ quote: z.string(), level: z.string() })),
});

const [folder = '', marksFolder = ''] = process.argv.slice(2);
const run = openFinishedRun(folder);
const marks: { isFound: boolean; level: string }[] = [];
const confirms: { isOnMark: boolean; severity?: string }[] = [];
const scores: { grade: number; scan: number; adjusted: number }[] = [];

for (const { summary, rows, load } of finishedDocuments(run)) {
  const { source } = load().document;
  const file = join(marksFolder, `${parse(summary.path).name}.json`);
  const marked = markedSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  const places = marked.marks.map(({ quote, level }) => {
    const start = source.indexOf(quote);
    return { start, end: start + quote.length, level };
  });
  // An editor may mark either side of a contradiction. Of a long fault, only its first words count.
  const found = rows
    .filter(isConfirm)
    .filter(({ kind }) => kind === 'passage')
    .map(({ start, end, through, prose, against, severity }) => {
      const own: Range = { start, end: through ? start + prose.length : end };
      return { severity, ranges: against && !against.path ? [own, against] : [own] };
    });
  const meets = ({ ranges }: (typeof found)[number], mark: Range): boolean =>
    ranges.some((it) => overlaps(it, mark));
  marks.push(...places.map((mark) => ({ ...mark, isFound: found.some((it) => meets(it, mark)) })));
  confirms.push(...found.map((it) => ({ ...it, isOnMark: places.some((mark) => meets(it, mark)) })));
  scores.push({
    grade: marked.grade,
    scan: summary.deterministic_score,
    adjusted: summary.judgement_adjusted_score,
  });
}

function share<T>(name: string, all: readonly T[], holds: (item: T) => boolean): void {
  const count = all.filter(holds).length;
  console.log(`${name}: ${count} of ${all.length}, ${Math.round((100 * count) / all.length)}%`);
}

/** Spearman's, with tied values given their mean rank. */
function rankCorrelation(one: number[], other: number[]): number {
  const centred = (values: number[]): number[] =>
    values.map((value) => values.reduce((rank, it) => rank + Math.sign(value - it), 0));
  const dot = (a: number[], b: number[]): number =>
    a.reduce((sum, it, at) => sum + it * (b[at] as number), 0);
  const [a, b] = [centred(one), centred(other)];
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

share('Marks found', marks, (it) => it.isFound);
share(
  '"Must" marks found',
  marks.filter((it) => it.level === 'must'),
  (it) => it.isFound,
);
share('Confirms on a mark', confirms, (it) => it.isOnMark);
share(
  'Errors and warnings on a mark',
  confirms.filter((it) => it.severity !== 'suggestion'),
  (it) => it.isOnMark,
);
for (const score of ['scan', 'adjusted'] as const) {
  const correlation = rankCorrelation(
    scores.map((it) => it[score]),
    scores.map((it) => it.grade),
  );
  console.log(`Rank correlation of the ${score} score with the grades: ${correlation.toFixed(2)}`);
}
console.log('Quotes:', run.report.anchors, run.report.discarded);
