import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '@prosevet/core/errors';
import { lock } from 'proper-lockfile';

/** A holder touches its lock more often than this, so an older one was left by a process that was killed. */
const STALE_MS = 5000;
// Long enough to outlast such a lock.
const PATIENCE_MS = STALE_MS + 2000;

/** Does the work as the folder's only writer. It waits a little for another to end. */
export async function holdingFolder<T>(folder: string, work: () => Promise<T> | T): Promise<T> {
  const unlock = await acquire(folder);
  try {
    return await work();
  } finally {
    await unlock();
  }
}

async function acquire(folder: string): Promise<() => Promise<void>> {
  const busy = `${folder}: another prosevet command is at work here.`;
  const options = {
    lockfilePath: join(folder, '.prosevet.lock'),
    stale: STALE_MS,
    onCompromised(): never {
      throw new UserError(`${busy} This one stalled and has stopped.`);
    },
  };
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
    try {
      return await lock(folder, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
  }
  throw new UserError(`${busy} Try again when it is done.`);
}
