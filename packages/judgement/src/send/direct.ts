import pLimit from 'p-limit';
import { overBudget } from './budget.ts';
import { rungsOf, sized } from './call-sizes.ts';
import { type Call, countOf, halvesOf, shorterThan } from './calls.ts';
import { costOf, mostCostOf } from './pricing/price.ts';
import { CallFailure } from './providers/failure.ts';
import type { Provider } from './providers/provider.ts';
import { withinLimit, withRetries } from './retry.ts';
import type { Session } from './session.ts';
import type { Outcome } from './waste.ts';

/** After this many calls fail in a row, each with all its retries, the fault is not in the calls. */
const FAILURES_IN_A_ROW = 10;
const TOO_LONG =
  "the prompt is too long for the model. Raise --context-size or the server's context, or lower --max-tokens: ";
/** Calls are read from the folder only this far ahead of each slot, so that a run of any size fits in memory. */
const READ_AHEAD = 4;

export async function sendDirectly(
  calls: () => Iterable<Call>,
  provider: Provider,
  session: Session,
  concurrency: number,
): Promise<void> {
  const { patience, sizes, waste } = session;
  const limit = pLimit(concurrency);
  const total = countOf(calls());
  const firstCalls = new Map<string, Promise<void>>();
  const underWay = new Set<Promise<void>>();
  const errors: unknown[] = [];
  let done = 0;
  let failures = 0;

  async function settle(call: Call): Promise<void> {
    const parts = [call];
    while (parts.length > 0 && !patience.stop.aborted) await waste.inTurn(() => askFirstOf(parts));
  }

  /** A part is sized only now, since other calls may have ended while it waited. */
  async function askFirstOf(parts: Call[]): Promise<void> {
    const whole = parts.shift() as Call;
    const [part = whole, ...rest] = waste.isNearStop ? rungsOf(whole) : sizes.fit(whole);
    const outcome = await ask(part, provider, session);
    if (!outcome) return;
    session.learn(sized(part), outcome);
    const smaller = outcome === 'cut-off' ? halvesOf(part) : outcome === 'too-long' ? shorterThan(part) : [];
    parts.unshift(...smaller, ...rest);
    if (waste.isSpent) session.halt(waste.halt());
    if (smaller.length > 0) return;
    failures = outcome === 'unanswered' || outcome === 'too-long' ? failures + 1 : 0;
    if (failures < FAILURES_IN_A_ROW) return;
    session.halt({ kind: 'outage', reason: `${failures} calls failed in a row` });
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
      // A pack's first call ends before its others start, so that they read its prompt from the cache.
      if (provider.cachesPrompts && !first) firstCalls.set(call.row.pack_id, task);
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
async function ask(call: Call, provider: Provider, session: Session): Promise<Outcome | undefined> {
  try {
    return await withRetries(() => attempt(call, provider, session), session.patience);
  } catch (error) {
    if (!(error instanceof CallFailure)) throw error;
    if (error.reach === 'run') session.halt({ kind: 'refused', reason: error.message });
    else session.ledger.leaveOwed(call.units, (error.reach === 'too-long' ? TOO_LONG : '') + error.message);
    return error.reply.kind;
  }
}

/** Asks once and records the reply. Undefined if the run has stopped, or stops here for the budget. */
async function attempt(
  { row, units }: Call,
  provider: Provider,
  session: Session,
): Promise<Outcome | undefined> {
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
      release(failure.facts.mayHaveRun ? most : 0);
      if (failure.facts.mayHaveRun) {
        session.ledger.totals.lost++;
        session.ledger.totals.lostUsd += most;
      }
      throw failure;
    },
  );
  const cost = rates && reply.usage && costOf(reply.usage, rates);
  release(cost ?? most);
  return session.ledger.record(units, reply, cost);
}
