import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { digestOfText, parseJson } from '@prosevet/core/text';
import { holdingFolder } from '@prosevet/judgement/run/folder-lock';
import * as z from 'zod';
import { cacheFolder } from '../../workspace/cache-folder.ts';
import { readTextFile } from '../../workspace/read-text.ts';
import { entriesOf } from '../../workspace/scanning/cache-upkeep.ts';
import { replaceFile } from '../../workspace/write-file.ts';
import { FIRST_REMINDER_STATE } from './reminder.ts';
import { EMPTY_TALLY, MEASURES } from './status.ts';

const STATE_VERSION = 1;
const SESSIONS_KEPT = 100;

const sessionSchema = z.object({
  tally: z.object({ measured: z.int(), failed: z.int(), last: z.enum(MEASURES) }),
  reminder: z.object({ mark: z.number().nullable(), round: z.string().nullable(), forced: z.boolean() }),
  /** The size of the context window, once the host has told it. */
  budget: z.number().optional(),
  warned: z.array(z.string()),
});

export type Session = z.infer<typeof sessionSchema>;

const NEW_SESSION: Session = { tally: EMPTY_TALLY, reminder: FIRST_REMINDER_STATE, warned: [] };

/** What the hooks of one project remember, in a file for each session. */
export class SessionStore {
  private readonly folder: string;

  constructor(projectRoot: string) {
    this.folder = join(cacheFolder(), 'agent', digestOfText(projectRoot));
  }

  /** With no id, the session that changed last. */
  read(id?: string): Session {
    const file = id === undefined ? this.newestFirst()[0] : this.fileOf(id);
    return file === undefined ? NEW_SESSION : readSession(file);
  }

  /** Parallel hooks take turns, and each sees what the one before it wrote. */
  async update(id: string, change: (session: Session) => Partial<Session>): Promise<void> {
    const file = this.fileOf(id);
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    if (!existsSync(file))
      for (const old of this.newestFirst().slice(SESSIONS_KEPT)) rmSync(old, { force: true });
    await holdingFolder(this.folder, () => {
      const session = readSession(file);
      replaceFile(file, JSON.stringify({ version: STATE_VERSION, ...session, ...change(session) }));
    });
  }

  isPaused(): boolean {
    return existsSync(join(this.folder, 'paused'));
  }

  setPaused(paused: boolean): void {
    if (paused) replaceFile(join(this.folder, 'paused'), '');
    else rmSync(join(this.folder, 'paused'), { force: true });
  }

  private fileOf(id: string): string {
    return join(this.folder, `${digestOfText(id)}.json`);
  }

  private newestFirst(): string[] {
    const files = entriesOf(this.folder).filter((file) => file.endsWith('.json'));
    return files.sort((a, b) => changedAt(b) - changedAt(a));
  }
}

/** A damaged file costs only its counts. */
function readSession(file: string): Session {
  const read = readTextFile(file);
  const value = read.kind === 'text' ? parseJson(read.text) : undefined;
  const version = z.object({ version: z.number() }).safeParse(value).data?.version ?? STATE_VERSION;
  if (version > STATE_VERSION) {
    throw new UserError(
      `${file}: a newer prosevet wrote this state (version ${version}). Upgrade, or delete it.`,
    );
  }
  return sessionSchema.safeParse(value).data ?? NEW_SESSION;
}

function changedAt(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
