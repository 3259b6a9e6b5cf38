import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { digestOfText } from '@prosevet/core/text';
import type { ResponseRow } from '../replies/response-row.ts';
import { writeAtomically } from './atomic-write.ts';
import { answersOf, isFinished } from './finished-run.ts';
import { owedRows, readAnswers, responseLines, responsesFile } from './responses.ts';
import { openRun, type Run } from './run-folder.ts';
import { RunWriter } from './run-writer.ts';

/** Joins every shard of one run, with the answers that each has so far. Merging again adds no row twice. */
export function mergeShards(folders: readonly string[], out: string): Run {
  const shards = inOrder(folders.map(openRun));
  if (folders.some((folder) => followed(folder) === followed(out))) {
    throw new UserError(`${out} is one of the shards. Give --out a folder of its own.`);
  }
  const manifests = shards.map(({ manifest }) => manifest);
  const writer = new RunWriter(out);
  try {
    for (const shard of shards) writer.addRun(shard);
    writeAtomically(followed(responsesFile({ folder: out })), joinedResponses(out, shards));
    return writer.commit({
      shard: null,
      config: manifests[0]?.config,
      unchecked: manifests.flatMap(({ unchecked }) => unchecked),
      skipped: manifests.flatMap(({ skipped }) => skipped),
      notes: [...new Set(manifests.flatMap(({ notes }) => notes))],
    });
  } finally {
    writer.close();
  }
}

function followed(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}

function inOrder(runs: readonly Run[]): Run[] {
  const byIndex = new Map<number, Run>();
  const first = runs[0]?.manifest.shard;
  for (const run of runs) {
    const { shard } = run.manifest;
    if (!shard) throw new UserError(`${run.folder} is not a shard. Prepare each part with --shard I/N.`);
    if (shard.count !== first?.count || shard.inputs !== first.inputs) {
      throw new UserError(
        `${run.folder} and ${runs[0]?.folder} are shards of different runs. Give every shard the same files, packs and N.`,
      );
    }
    const twin = byIndex.get(shard.index);
    if (twin)
      throw new UserError(`${twin.folder} and ${run.folder} are both shard ${shard.index}/${shard.count}.`);
    byIndex.set(shard.index, run);
  }
  return Array.from({ length: first?.count ?? 0 }, (_, at) => {
    const run = byIndex.get(at + 1);
    if (!run)
      throw new UserError(`Shard ${at + 1}/${first?.count} is missing. Name the folder of every shard.`);
    return run;
  });
}

function* joinedResponses(out: string, shards: readonly Run[]): Generator<string> {
  const present = new Set<string>();
  for (const line of responseLines({ folder: out })) {
    present.add(digestOfText(line));
    yield `${line}\n`;
  }
  for (const shard of shards) {
    for (const lines of [responseLines(shard), answeredElsewhere(shard)]) {
      for (const line of lines) if (!present.has(digestOfText(line))) yield `${line}\n`;
    }
  }
}

/** Rows for what a shard was finished with from `--responses`, which its own responses file lacks. */
function* answeredElsewhere(shard: Run): Generator<string> {
  if (!isFinished(shard)) return;
  const sheet = readAnswers(shard);
  const answers = answersOf(shard.folder);
  for (const { call_id, unit_ids, cache_keys } of owedRows(shard, sheet)) {
    const found = unit_ids.flatMap((unit_id, index) => {
      const answer = sheet.isOwed(unit_id) && answers.get(cache_keys[index] as string);
      return answer ? { unit_id, ...answer } : [];
    });
    if (!found[0]) continue;
    const results = found.map(({ unit_id, findings }) => ({ unit_id, findings }));
    const { model, recorded } = found[0];
    yield JSON.stringify({ call_id, response: { results }, model, recorded } satisfies ResponseRow);
  }
}
