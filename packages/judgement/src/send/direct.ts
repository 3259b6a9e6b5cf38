import pLimit from 'p-limit';
import { overBudget } from './budget.ts';
import { type Call, countOf, halvesOf } from './calls.ts';
import { costOf, mostCostOf } from './pricing/price.ts';
import { CallFailure } from './providers/failure.ts';
import type { Provider, Reply } from './providers/provider.ts';
import { withinLimit, withRetries } from './retry.ts';
import type { Session } from './session.ts';

/** After this many calls fail in a row, each with all its retries, the fault is not in the calls. */
const FAILURES_IN_A_ROW = 10;
/** After this many single units of a call are too long, splitting the rest would only cost money. */
const TOO_LONG_IN_A_ROW = 5;
/** Calls are read from the folder only this far ahead of each slot, so that a run of any size fits in memory. */
const READ_AHEAD = 4;

export interface Pace {
  concurrency: number;
  /** Let each pack's first call end before its others start, so that they read its prompt from the cache. */
  warmsCache: boolean;
}

export async function sendDirectly(
  calls: () => Iterable<Call>,
  provider: Provider,
  session: Session,
  { concurrency, warmsCache }: Pace,
): Promise<void> {
  const { ledger, patience } = session;
  const limit = pLimit(concurrency);
  const total = countOf(calls());
  const firstCalls = new Map<string, Promise<void>>();
  const underWay = new Set<Promise<void>>();
  const errors: unknown[] = [];
  let done = 0;
  let failures = 0;

  async function settle(call: Call): Promise<void> {
    const parts = [call];
    let hopeless = 0;
    for (let part = parts.shift(); part; part = parts.shift()) {
      const reply = await ask(part, provider, session);
      if (!reply) return;
      if (reply.kind === 'too-long') {
        parts.unshift(...halvesOf(part));
        if (part.units.length > 1 || ++hopeless < TOO_LONG_IN_A_ROW) continue;
        for (const { units } of parts.splice(0)) ledger.leaveOwed(units, reply.reason);
      }
      hopeless = 0;
      failures = reply.kind === 'answered' || reply.kind === 'refused' ? 0 : failures + 1;
      if (failures >= FAILURES_IN_A_ROW)
        session.halt({ kind: 'outage', reason: `${failures} calls failed in a row` });
    }
  }

  const start = (call: Call): Promise<void> =>
    limit(async () => {
      // Halting inside the slot keeps the next call from starting when an answer could not be saved.
      await settle(call).catch((error) => {
        errors.push(error);
        session.halt({ kind: 'refused', reason: String(error) });
      });
      session.progress(++done, total);
    });

  try {
    for (const call of total > 0 ? calls() : []) {
      if (patience.stop.aborted) break;
      const first = firstCalls.get(call.row.pack_id);
      const task = first ? first.then(() => start(call)) : start(call);
      if (warmsCache && !first) firstCalls.set(call.row.pack_id, task);
      underWay.add(task);
      void task.then(() => underWay.delete(task));
      if (underWay.size >= concurrency * READ_AHEAD) await Promise.race(underWay);
    }
  } finally {
    await Promise.all(underWay);
  }
  if (errors.length > 0) throw errors[0];
}

/** The last word on a call, after any retries. Undefined if the run has stopped. */
async function ask(call: Call, provider: Provider, session: Session): Promise<Reply | undefined> {
  try {
    return await withRetries(() => attempt(call, provider, session), session.patience);
  } catch (error) {
    if (!(error instanceof CallFailure)) throw error;
    if (error.reach === 'run') session.halt({ kind: 'refused', reason: error.message });
    else session.ledger.leaveOwed(call.units, error.message);
    return error.reply;
  }
}

/** Asks once and records the reply. Undefined if the run has stopped, or stops here for the budget. */
async function attempt(
  { row, units }: Call,
  provider: Provider,
  session: Session,
): Promise<Reply | undefined> {
  const { rates, patience } = session;
  const most = rates ? mostCostOf(row, rates, session.maxTokens) : 0;
  const release = await session.budget.hold(most);
  if (!release) session.halt(overBudget(most));
  if (!release || patience.stop.aborted) {
    release?.(0);
    return undefined;
  }
  const reply = await withinLimit((signal) => provider.ask(row, signal), patience).catch(
    (failure: CallFailure) => {
      // An error status is not billed, but a call whose reply was lost may have been.
      release(failure.facts.mayHaveRun && failure.facts.status === undefined ? most : 0);
      throw failure;
    },
  );
  const cost = rates && reply.usage && costOf(reply.usage, rates);
  release(cost ?? most);
  session.ledger.record(units, reply, cost);
  return reply;
}
