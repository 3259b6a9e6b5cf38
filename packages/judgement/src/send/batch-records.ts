import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { writeAtomically } from '../run/atomic-write.ts';
import { DELETE_ADVICE, FILES, RUN_VERSION, readVersioned } from '../run/manifest.ts';

const batchRecord = z.object({
  token: z.string().regex(/^[\w-]+$/),
  time: z.number(),
  /** Missing from just before the submission until the provider's reply has been saved. */
  id: z.string().optional(),
  most_usd: z.number(),
  /** Emptied once the batch is collected. The record stays, so that its id is never taken for a lost batch. */
  calls: z.array(
    z.object({
      call_id: z.string(),
      units: z.array(z.object({ id: z.string(), key: z.string(), origin: z.string() })),
    }),
  ),
});
export type BatchRecord = z.infer<typeof batchRecord>;

export function batchFile(folder: string, { token }: BatchRecord): string {
  return join(folder, FILES.batches, `${token}.json`);
}

export function readBatches(folder: string): BatchRecord[] {
  const names = existsSync(join(folder, FILES.batches)) ? readdirSync(join(folder, FILES.batches)) : [];
  return names
    .filter((name) => name.endsWith('.json'))
    .map((name) => readVersioned(join(folder, FILES.batches, name), batchRecord, DELETE_ADVICE))
    .sort((a, b) => a.time - b.time);
}

export function saveBatch(folder: string, batch: BatchRecord): void {
  writeAtomically(batchFile(folder, batch), JSON.stringify({ version: RUN_VERSION, ...batch }));
}

/** The cache keys of the units that a batch not yet collected asks about. */
export function pendingKeys(folder: string): Set<string> {
  const units = readBatches(folder).flatMap(({ calls }) => calls.flatMap((call) => call.units));
  return new Set(units.map(({ key }) => key));
}
