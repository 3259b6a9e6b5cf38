import { createContext, Script } from 'node:vm';

let runner: { script: Script; context: { task?: () => void } } | undefined;

/**
 * Gives each task the whole time. A timer starts a thread, which costs more than most tasks, so they share
 * one, and a task that it stops after others have had their turn starts again with a new one.
 */
export function eachWithin<T>(milliseconds: number, tasks: readonly (() => T)[]): (T | 'runaway')[] {
  const results: (T | 'runaway')[] = [];
  while (results.length < tasks.length) {
    const first = results.length;
    const finished = finishesWithin(milliseconds, () => {
      for (const task of tasks.slice(first)) results.push(task());
    });
    if (!finished && results.length === first) results.push('runaway');
  }
  return results;
}

/** Runs a task that may never end. False if it was stopped, which only a `vm` timeout can do to a regex. */
export function finishesWithin(milliseconds: number, task: () => void): boolean {
  runner ??= { script: new Script('task()'), context: createContext({}) };
  runner.context.task = task;
  try {
    runner.script.runInContext(runner.context, { timeout: Math.ceil(milliseconds) });
    return true;
  } catch (error) {
    const timedOut = (error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    // A regex can also run out of stack before it runs out of time.
    if (timedOut || error instanceof RangeError) return false;
    throw error;
  } finally {
    runner.context.task = undefined;
  }
}
