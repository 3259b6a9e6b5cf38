// Sets a finished run's confirms beside the edits of the LAMP corpus's writers.
//   npx tsx evaluation/lamp.ts texts FOLDER    writes the passages, to be judged
//   npx tsx evaluation/lamp.ts score RUN
import { basename, join } from 'node:path';
import { overlaps, type Range } from '@prosevet/core/text';
import { writeAtomically } from '@prosevet/judgement/run';
import * as z from 'zod';
import { CORPUS, readJsonLines } from './corpus.ts';

const spanSchema = z.object({
  annotator: z.string(),
  start: z.number().nullable(),
  end: z.number().nullable(),
});
const passageSchema = z.object({ id: z.string(), text: z.string(), spans: z.array(spanSchema) });
const findingSchema = z.object({
  path: z.string(),
  counted: z.boolean(),
  start: z.number().nullable(),
  end: z.number().nullable(),
});

/** Two readers' spans on one passage. */
type Pair = [Range[], Range[]];

const passages = readJsonLines(join(CORPUS, 'lamp.jsonl'), passageSchema);
const [mode, folder = '.'] = process.argv.slice(2);

function placed(spans: readonly { start: number | null; end: number | null }[]): Range[] {
  return spans.flatMap(({ start, end }) => (start === null || end === null ? [] : [{ start, end }]));
}

/** The corpus counts code points, and prosevet UTF-16 units. */
function spansByWriter({ text, spans }: z.infer<typeof passageSchema>): Range[][] {
  const unitAt = (point: number): number => [...text].slice(0, point).join('').length;
  return [...new Set(spans.map(({ annotator }) => annotator))].map((writer) =>
    placed(spans.filter(({ annotator }) => annotator === writer)).map(({ start, end }) => ({
      start: unitAt(start),
      end: unitAt(end),
    })),
  );
}

function f1(pairs: readonly Pair[]): string {
  const share = (side: 0 | 1): number => {
    const matched = pairs.flatMap((pair) =>
      pair[side].map((span) => pair[1 - side]?.some((it) => overlaps(it, span))),
    );
    return matched.filter(Boolean).length / matched.length;
  };
  const [precision, recall] = [share(0), share(1)];
  return `F1 ${((2 * precision * recall) / (precision + recall)).toFixed(2)}, precision ${precision.toFixed(2)}, recall ${recall.toFixed(2)}`;
}

function byCharacter(pairs: readonly Pair[]): string {
  const units = (spans: Range[]): Set<number> =>
    new Set(
      spans.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, step) => start + step)),
    );
  let [shared, total] = [0, 0];
  for (const [ours, theirs] of pairs.map((pair) => [units(pair[0]), units(pair[1])] as const)) {
    shared += [...ours].filter((unit) => theirs.has(unit)).length;
    total += ours.size + theirs.size;
  }
  return `F1 ${((2 * shared) / total).toFixed(2)}`;
}

if (mode === 'texts') {
  for (const { id, text } of passages) writeAtomically(join(folder, `${id}.txt`), text);
} else {
  const confirms = readJsonLines(join(folder, 'findings.jsonl'), findingSchema).filter(
    ({ counted }) => counted,
  );
  const modelPairs = passages.flatMap((passage) => {
    const ours = placed(confirms.filter(({ path }) => basename(path, '.txt') === passage.id));
    return spansByWriter(passage).map((theirs): Pair => [ours, theirs]);
  });
  const writerPairs = passages
    .map(spansByWriter)
    .flatMap((writers) =>
      writers.flatMap((one) => writers.filter((other) => other !== one).map((other): Pair => [one, other])),
    );
  for (const [name, pairs] of [
    ['model and a writer', modelPairs],
    ['two writers', writerPairs],
  ] as const) {
    console.log(`${name}: spans that overlap ${f1(pairs)}; characters ${byCharacter(pairs)}`);
  }
}
