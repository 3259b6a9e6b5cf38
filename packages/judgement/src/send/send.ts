import { setMaxListeners } from 'node:events';
import { owedRows } from '../run/responses.ts';
import { promptRows, type Run } from '../run/run-folder.ts';
import type { AnswerCache } from './answer-cache.ts';
import { BatchShelf } from './batch-records.ts';
import { Batches } from './batches.ts';
import { Budget } from './budget.ts';
import { CallSizes } from './call-sizes.ts';
import { type AskedUnit, type Call, unitsOf } from './calls.ts';
import { sendDirectly } from './direct.ts';
import { fitToShow, Ledger } from './ledger.ts';
import type { Price } from './pricing/price.ts';
import { CallFailure } from './providers/failure.ts';
import type { Judge } from './providers/judge.ts';
import type { Provider } from './providers/provider.ts';
import { pause, waitBefore } from './retry.ts';
import { answerFromCache, answerFromRecording, answerFromTwins, distinctCalls } from './reuse.ts';
import type { Halt, Session } from './session.ts';
import type { Totals } from './totals.ts';
import { Waste } from './waste.ts';

/** A judge and the terms on which it is asked. It has a provider or a recording. */
export interface Sender {
  judge: Judge;
  provider?: Provider;
  recording?: string;
  cache?: AnswerCache;
  /** Run folders whose pending batches may ask what this run needs. */
  otherRuns?: readonly string[];
  price?: Price;
  /** With this, calls go in batches, and the command waits this long for them. */
  batchWaitSeconds?: number;
  concurrency: number;
  /** In US dollars, for this command. */
  maxCost: number;
  maxTokens: number;
  retries: number;
  timeoutSeconds: number;
}

export interface Controls {
  /** Starts nothing more, and lets the calls in flight end. */
  interrupt: AbortSignal;
  abandon: AbortSignal;
  onProgress(done: number, total: number, totals: Totals): void;
}

export interface SendOutcome {
  totals: Totals;
  /** Calls of the run with a unit that has no answer. */
  owedCalls: number;
  /** By the reason, how many units are owed and in which calls. */
  owedUnits: Map<string, { units: number; calls: Set<string> }>;
  /** What counts against the budget: the cost, and the most that lost replies and pending batches may cost. */
  chargedUsd: number;
  pendingBatches: number;
  halt: Halt | undefined;
}

const INTERRUPTED: Halt = { kind: 'interrupted', reason: 'interrupted' };

/** Asks for whatever is neither answered nor cached. The caller holds the folder's lock. */
export async function send(run: Run, sender: Sender, controls: Controls): Promise<SendOutcome> {
  const { provider, recording, retries, timeoutSeconds } = sender;
  const ledger = new Ledger(run, sender.judge, sender.cache);
  const stop = new AbortController();
  controls.interrupt.addEventListener('abort', () => stop.abort(INTERRUPTED));
  setMaxListeners(0, stop.signal, controls.abandon);
  const sizes = new CallSizes(provider?.longestPrompt);
  const waste = new Waste(sender.judge.provider);
  const session: Session = {
    run,
    ledger,
    budget: new Budget(sender.maxCost),
    rates: sender.price,
    maxTokens: sender.maxTokens,
    patience: { retries, timeoutSeconds, stop: stop.signal, abandon: controls.abandon },
    sizes,
    waste,
    learn(call, outcome) {
      waste.note(outcome);
      if (outcome === 'answered') sizes.noteAnswer(call);
      if (outcome === 'cut-off' || outcome === 'too-long') sizes.noteFailure(call, outcome);
    },
    halt: ({ kind, reason }) => stop.abort({ kind, reason: fitToShow(reason) }),
    progress: (done, total) => controls.onProgress(done, total, ledger.totals),
  };
  const batches =
    provider?.batches && new Batches(provider.batches, new BatchShelf(run.folder, sender), session);
  try {
    if (recording) answerFromRecording(run, ledger, recording);
    if (provider) await askProvider(provider, batches, sender, session);
  } catch (error) {
    if (!(error instanceof CallFailure)) throw error;
    session.halt({ kind: error.reach === 'passing' ? 'outage' : 'refused', reason: error.message });
  }
  for (const { id = '(id not yet known)', calls } of batches?.pending ?? []) {
    for (const { units } of calls) ledger.leaveOwed(units, `pending in batch ${id}`);
  }
  const halt: Halt | undefined = stop.signal.reason ?? batches?.planner.heldBack;
  return {
    totals: ledger.totals,
    chargedUsd: session.budget.spent,
    ...whatIsOwed(session),
    pendingBatches: batches?.pending.length ?? 0,
    halt,
  };
}

async function askProvider(
  provider: Provider,
  batches: Batches | undefined,
  { cache, concurrency, batchWaitSeconds }: Sender,
  session: Session,
): Promise<void> {
  const { run, ledger, patience } = session;
  const isWanted = (unit: AskedUnit): boolean => ledger.sheet.isOwed(unit.id) && !batches?.isTaken(unit);
  const wantedCalls = (): Iterable<Call> => distinctCalls(() => promptRows(run), isWanted);
  const useCache = (): void => cache && answerFromCache(run, ledger, cache);
  answerFromTwins(run, ledger);
  useCache();
  batches?.resume();
  await batches?.collect();
  if (!batches || batchWaitSeconds === undefined)
    return sendDirectly(wantedCalls, provider, session, concurrency);
  await batches.submit(wantedCalls);
  const deadline = Date.now() + batchWaitSeconds * 1000;
  for (
    let polls = 0;
    batches.pending.length > 0 && Date.now() < deadline && !patience.stop.aborted;
    polls++
  ) {
    await pause(Math.min(waitBefore(polls), deadline - Date.now()), patience.stop);
    if (!(await batches.collect())) continue;
    // A batch that ends can leave calls to split, and frees what it held of the budget and the queue.
    useCache();
    await batches.submit(wantedCalls);
  }
}

function whatIsOwed({ run, ledger }: Session): Pick<SendOutcome, 'owedCalls' | 'owedUnits'> {
  const owedUnits = new Map<string, { units: number; calls: Set<string> }>();
  let owedCalls = 0;
  for (const row of owedRows(run, ledger.sheet)) {
    owedCalls++;
    for (const { key } of unitsOf(row).filter(({ id }) => ledger.sheet.isOwed(id))) {
      const reason = ledger.reasons.get(key) ?? 'not asked';
      const { units = 0, calls = new Set<string>() } = owedUnits.get(reason) ?? {};
      owedUnits.set(reason, { units: units + 1, calls: calls.add(row.call_id) });
    }
  }
  return { owedCalls, owedUnits };
}
