import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { writeAtomically } from '../run/atomic-write.ts';
import { DELETE_ADVICE, FILES, RUN_VERSION, readVersioned } from '../run/manifest.ts';
import type { AnswerCache } from './answer-cache.ts';
import { earlierJudge } from './folder-judge.ts';
import type { Judge } from './providers/judge.ts';

const batchRecord = z.object({
  token: z.string().regex(/^[\w-]+$/),
  time: z.number(),
  /** Missing from just before the submission until the provider's reply has been saved. */
  id: z.string().optional(),
  most_usd: z.number(),
  /** Another run submitted it, and it asks something that this one needs. */
  adopted: z.boolean().optional(),
  /** What was known when it was submitted, since a later command submits the next one. */
  learned: z
    .object({
      queue_cap: z.number().optional(),
      max_tokens: z.number(),
      cut_off: z.array(z.object({ units: z.number(), length: z.number() })),
    })
    .optional(),
  /** Emptied once the batch is collected. The record stays, so that its id is never taken for a lost batch. */
  calls: z.array(
    z.object({
      call_id: z.string(),
      units: z.array(z.object({ id: z.string(), key: z.string(), origin: z.string() })),
      kind: z.string().default(''),
      length: z.number().default(0),
      tokens: z.number().default(0),
    }),
  ),
});
export type BatchRecord = z.infer<typeof batchRecord>;

/** Where the batches of other runs may be on record. */
export interface BatchPlaces {
  judge: Judge;
  cache?: AnswerCache;
  otherRuns?: readonly string[];
}

/** A run folder's batches. A pending one has a copy in the cache, where a run in any other folder finds it. */
export class BatchShelf {
  constructor(
    private readonly folder: string,
    private readonly places: BatchPlaces,
  ) {}

  fileOf({ token }: BatchRecord, folder = this.folder): string {
    return join(folder, FILES.batches, `${token}.json`);
  }

  own(): BatchRecord[] {
    return filesIn(this.folder)
      .map((file) => readVersioned(file, batchRecord, DELETE_ADVICE))
      .sort((a, b) => a.time - b.time);
  }

  /** The pending batches of the same judge that other runs submitted. */
  others(): BatchRecord[] {
    const { judge, cache, otherRuns = [] } = this.places;
    const runs = otherRuns.filter((folder) => orNothing(() => earlierJudge(folder))?.id === judge.id);
    const files = [...(cache ? [cache.folder] : []), ...runs].flatMap(
      (it) => orNothing(() => filesIn(it)) ?? [],
    );
    const records = files.flatMap((file) => orNothing(() => readVersioned(file, batchRecord)) ?? []);
    const seen = new Set(this.own().map(({ token }) => token));
    return records.filter(({ token, calls }) => calls.length > 0 && !seen.has(token) && seen.add(token));
  }

  /** The cache keys of the units that a batch not yet collected asks about. */
  pendingKeys(): Set<string> {
    return new Set([...this.own(), ...this.others()].flatMap(keysOf));
  }

  save(batch: BatchRecord): void {
    const text = JSON.stringify({ version: RUN_VERSION, ...batch });
    writeAtomically(this.fileOf(batch), text);
    if (batch.adopted && batch.calls.length > 0) return;
    this.inCache(batch, (file) =>
      batch.calls.length > 0 ? writeAtomically(file, text) : rmSync(file, { force: true }),
    );
  }

  /** For a batch that never arrived. */
  remove(batch: BatchRecord): void {
    rmSync(this.fileOf(batch));
    this.inCache(batch, (file) => rmSync(file, { force: true }));
  }

  private inCache(batch: BatchRecord, change: (file: string) => void): void {
    const { cache } = this.places;
    cache?.tryWriting(() => change(this.fileOf(batch, cache.folder)));
  }
}

export function keysOf({ calls }: BatchRecord): string[] {
  return calls.flatMap(({ units }) => units.map(({ key }) => key));
}

function filesIn(folder: string): string[] {
  const shelf = join(folder, FILES.batches);
  const names = existsSync(shelf) ? readdirSync(shelf) : [];
  return names.filter((name) => name.endsWith('.json')).map((name) => join(shelf, name));
}

/** Damage in another run's files is that run's to report. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
