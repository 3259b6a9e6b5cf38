// Of the sentences that people really changed, how many did a run flag? real-edits.ts RUN AFTER_FOLDER
// The run is about the texts before the edit, and the folder has the edited texts under the same names.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Format, readDocument } from '@prosevet/core/formats';
import { splitSentences } from '@prosevet/core/language';
import { overlaps, type Range, toSource } from '@prosevet/core/text';
import { isConfirm } from '@prosevet/judgement/kinds';
import { finishedDocuments, openFinishedRun } from '@prosevet/judgement/run';

async function sentencesOf(source: string, format: Format): Promise<(Range & { text: string })[]> {
  const reading = await readDocument(source, format);
  if (reading.kind === 'unreadable') throw new Error(reading.reason);
  return reading.document.blocks.flatMap(({ prose, text, map }) =>
    splitSentences(prose).map((it) => ({ ...toSource(map, it), text: text.slice(it.start, it.end) })),
  );
}

const [folder = '', afterFolder = ''] = process.argv.slice(2);
const sentences: Record<'isChanged' | 'scan' | 'judge' | 'either', boolean>[] = [];
for (const { rows, load } of finishedDocuments(openFinishedRun(folder))) {
  const { path, source, format, result } = load().document;
  const after = await sentencesOf(readFileSync(join(afterFolder, basename(path)), 'utf8'), format);
  const kept = new Set(after.map(({ text }) => text));
  const gating = result.findings.filter(({ severity }) => severity !== 'suggestion');
  const confirms = rows.filter(isConfirm);
  for (const sentence of await sentencesOf(source, format)) {
    const [scan = false, judge = false] = [gating, confirms].map((all) =>
      all.some((it) => overlaps(it, sentence)),
    );
    sentences.push({ isChanged: !kept.has(sentence.text), scan, judge, either: scan || judge });
  }
}

const percent = (part: number, whole: number): string =>
  `${Math.round((100 * part) / whole)}% (${part} of ${whole})`;
const changed = sentences.filter(({ isChanged }) => isChanged).length;
console.log(`Changed, which is the precision of chance: ${percent(changed, sentences.length)}`);
for (const by of ['scan', 'judge', 'either'] as const) {
  const flagged = sentences.filter((it) => it[by]);
  const right = flagged.filter(({ isChanged }) => isChanged).length;
  console.log(`${by}: recall ${percent(right, changed)}, precision ${percent(right, flagged.length)}`);
}
