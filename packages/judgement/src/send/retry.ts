import { setTimeout as sleep } from 'node:timers/promises';
import { asFailure, CallFailure } from './providers/failure.ts';

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 60_000;

export interface Patience {
  retries: number;
  timeoutSeconds: number;
  /** Once this fires, nothing new starts. What is in flight has been paid for, so it goes on. */
  stop: AbortSignal;
  /** Drops what is in flight too. */
  abandon: AbortSignal;
}

/** Repeats a step while its failures may pass, and throws the last one. */
export async function withRetries<T>(step: () => Promise<T>, { retries, stop }: Patience): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof CallFailure) || error.reach !== 'passing' || attempt >= retries) throw error;
      await pause(waitAfter(error, attempt), stop);
      if (stop.aborted) throw error;
    }
  }
}

/** Rate limits are by the minute, so where a server names no wait, the default retries must outlast one. */
export function waitAfter({ facts }: CallFailure, attempt: number): number {
  const unasked = facts.status === 429 ? 1000 * 3 ** attempt * (1 + Math.random() / 4) : 0;
  return waitBefore(attempt, facts.retryAfterMs ?? unasked);
}

/** The jitter keeps calls that failed together from coming back together. */
export function waitBefore(attempt: number, retryAfterMs = 0): number {
  const backOff = FIRST_WAIT_MS * 2 ** attempt * (0.75 + Math.random() / 2);
  return Math.min(Math.max(backOff, retryAfterMs), LONGEST_WAIT_MS);
}

/** One exchange with a provider, under the time limit. Whatever goes wrong is thrown as a `CallFailure`. */
export async function withinLimit<T>(
  exchange: (signal: AbortSignal) => Promise<T>,
  { timeoutSeconds, abandon }: Patience,
): Promise<T> {
  const limit = new AbortController();
  const giveUp = (reason: string): void =>
    limit.abort(new CallFailure('passing', reason, { mayHaveRun: true }));
  const timer = setTimeout(giveUp, timeoutSeconds * 1000, `no reply within ${timeoutSeconds} s (--timeout)`);
  const drop = (): void => giveUp('dropped in flight');
  abandon.addEventListener('abort', drop);
  try {
    return await exchange(limit.signal);
  } catch (error) {
    throw asFailure(limit.signal.reason ?? error);
  } finally {
    clearTimeout(timer);
    abandon.removeEventListener('abort', drop);
  }
}

/** Ends early, and without an error, when the signal fires. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await sleep(milliseconds, undefined, { signal }).catch(() => {});
}
