import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { writeAtomically } from './atomic-write.ts';
import { holdingFolder } from './folder-lock.ts';
import { DELETE_ADVICE, RUN_VERSION, readVersioned } from './manifest.ts';

const FILE = 'accepted.json';

const acceptanceSchema = z.object({
  path: z.string(),
  id: z.string(),
  /** The digest of the text that the edits are of. A later run of another text does not inherit them. */
  source: z.string(),
  /** What the person saw or typed, whatever a later `finish` offers. */
  edits: z.array(z.object({ start: z.int(), end: z.int(), text: z.string() })),
  applied: z.boolean().optional(),
});

/** A rewrite that a person chose. */
export type Acceptance = z.infer<typeof acceptanceSchema>;

export interface Acceptances {
  read(): Acceptance[];
  update(change: (all: Acceptance[]) => Acceptance[]): Promise<void>;
}

export function acceptancesIn(folder: string): Acceptances {
  const file = join(folder, FILE);
  const schema = z.object({ accepted: z.array(acceptanceSchema) });
  const read = (): Acceptance[] =>
    existsSync(file) ? readVersioned(file, schema, DELETE_ADVICE).accepted : [];
  return {
    read,
    update: (change) =>
      holdingFolder(folder, () => {
        const before = read();
        const accepted = change(before);
        if (before.length + accepted.length === 0) return;
        writeAtomically(file, `${JSON.stringify({ version: RUN_VERSION, accepted }, null, 2)}\n`);
      }),
  };
}

export function acceptancesInMemory(): Acceptances {
  let accepted: Acceptance[] = [];
  return {
    read: () => accepted,
    async update(change) {
      accepted = change(accepted);
    },
  };
}
