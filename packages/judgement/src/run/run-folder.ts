import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '@prosevet/core/errors';
import { parseJson } from '@prosevet/core/text';
import * as z from 'zod';
import { CALL_KINDS, type PromptRow } from '../prompts/row.ts';
import type { UnitRow } from '../units/prepared.ts';
import { readLines } from './lines.ts';
import { damaged, FILES, type Manifest, readManifest } from './manifest.ts';
import { refuseUsersFiles } from './own-files.ts';

export interface Run {
  folder: string;
  manifest: Manifest;
}

/** The two files that keep their names from run to run, since users' scripts read them. */
export const LISTS = ['prompts', 'units'] as const;
export type List = (typeof LISTS)[number];

const promptRowSchema = z.object({
  call_id: z.string(),
  unit_ids: z.array(z.string()),
  pack_id: z.string(),
  kind: z.enum(CALL_KINDS),
  cache_keys: z.array(z.string()),
  prompt: z.object({ system: z.string(), user: z.string() }),
  response_schema: z.record(z.string(), z.unknown()),
}) satisfies z.ZodType<PromptRow>;

/** Makes sure that the run folder which the user named exists, and that no file of theirs is in a run's way. */
export function makeRunFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UserError(
      `${folder} cannot be a run folder: ${messageOf(error)}. Name a folder that you can write to.`,
    );
  }
  refuseUsersFiles(folder);
}

/** Throws a `UserError` if the folder holds no run, a damaged one, or one of a newer format. */
export function openRun(folder: string): Run {
  const run = { folder, manifest: readManifest(folder) };
  for (const list of LISTS) {
    const file = join(folder, FILES[list]);
    // A list takes its name only after its manifest is in place. This completes that step, also after a kill.
    if (existsSync(waitingFile(run, list))) renameSync(waitingFile(run, list), file);
    const size = statSync(file, { throwIfNoEntry: false })?.size;
    if (size === undefined) throw damaged(file, 'the file is missing');
    if (size < run.manifest[list].bytes) throw damaged(file, 'the file was cut short');
  }
  return run;
}

/** Where a new list waits until its manifest is in place. */
export function waitingFile({ folder, manifest }: Run, list: List): string {
  return join(folder, `.waiting-${manifest.run_id}-${manifest.prompts.digest}-${FILES[list]}`);
}

/** Every call of the run, those that `finish --verify` added too, read one at a time. */
export function* promptRows({ folder, manifest }: Run): Generator<PromptRow> {
  const file = join(folder, FILES.prompts);
  const ids = new CallDigest();
  let number = 0;
  for (const line of readLines(file)) {
    number++;
    const { data: row } = promptRowSchema.safeParse(parseJson(line));
    if (!row) throw damaged(`${file}:${number}`, 'this line is not a prompt row');
    ids.add(row);
    yield row;
  }
  if (ids.value() !== manifest.prompts.digest) throw damaged(file, 'its calls are not those of the manifest');
}

/** Whether `prepare --reuse` took over any answer. No call of the run asks about such a unit. */
export function hasReusedUnits({ folder }: Run): boolean {
  for (const line of readLines(join(folder, FILES.units))) {
    if ((parseJson(line) as UnitRow | undefined)?.reused) return true;
  }
  return false;
}

export class CallDigest {
  private readonly hash = createHash('sha256');

  add({ call_id, unit_ids }: PromptRow): void {
    this.hash.update(`${call_id} ${unit_ids.join(' ')}\n`);
  }

  value(): string {
    return this.hash.digest('hex').slice(0, 32);
  }
}
