import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import type { PromptRow } from '../prompts/row.ts';
import { type BatchRecord, batchFile, readBatches, saveBatch } from './batch-records.ts';
import { overBudget } from './budget.ts';
import { type AskedUnit, type Call, halvesOf } from './calls.ts';
import { BATCH_SHARE, costOf, mostCostOf } from './pricing/price.ts';
import { CallFailure } from './providers/failure.ts';
import type { BatchClient, Reply } from './providers/provider.ts';
import { withinLimit, withRetries } from './retry.ts';
import type { Halt, Session } from './session.ts';

/** Well inside both APIs' limits, and small enough to hold in memory. */
const MOST = { calls: 10_000, bytes: 32 * 1024 * 1024 };
/** A new batch may not be found at once, by its id or in a list. */
const SETTLING_MS = { byId: 5 * 60_000, inList: 2000 };

type Look =
  { kind: 'running'; done: number } | { kind: 'ended'; ending: string; replies: Map<string, Reply> };

/** A folder's batches. Each is on disk before it is submitted, so no kill can make us forget one. */
export class Batches {
  pending: BatchRecord[];
  /** Set while the budget holds calls back. */
  heldBack: Halt | undefined;
  private readonly knownIds: Set<string | undefined>;
  /** The cache keys in pending batches, and those that this command has had its one try at. */
  private readonly taken = new Set<string>();
  /** For a key whose call was too long, the most units that its next call may have. */
  private readonly ceilings = new Map<string, number>();
  private readonly submittedNow = new Set<BatchRecord>();

  constructor(
    private readonly client: BatchClient,
    private readonly session: Session,
  ) {
    const all = readBatches(session.run.folder);
    this.knownIds = new Set(all.map(({ id }) => id));
    this.pending = all.filter(({ calls }) => calls.length > 0);
    for (const batch of this.pending) this.take(batch);
  }

  isTaken({ key }: AskedUnit): boolean {
    return this.taken.has(key);
  }

  /** Looks once at each pending batch, and files those that have ended. Says whether any had. */
  async collect(): Promise<boolean> {
    const before = this.pending;
    const total = before.reduce((sum, { calls }) => sum + calls.length, 0);
    let done = 0;
    for (const batch of before) {
      if (this.session.patience.stop.aborted) break;
      const look = batch.id ? await this.lookAt(batch.id, batch) : await this.lookFor(batch);
      done += look?.kind === 'running' ? look.done : batch.calls.length;
      if (!look) this.forget(batch);
      else if (look.kind === 'ended') this.file(batch, look);
    }
    this.session.progress(done, total);
    return this.pending.length < before.length;
  }

  async submit(calls: Iterable<Call>): Promise<void> {
    const { rates, maxTokens, budget, patience } = this.session;
    let next = { calls: [] as Call[], bytes: 0, most: 0 };
    this.heldBack = undefined;
    for (const call of this.underCeilings(calls)) {
      const bytes = Buffer.byteLength(
        JSON.stringify(call.row.prompt) + JSON.stringify(call.row.response_schema),
      );
      if (next.calls.length === MOST.calls || next.bytes + bytes > MOST.bytes) {
        await this.submitOne(next.calls, next.most);
        next = { calls: [], bytes: 0, most: 0 };
      }
      const most = rates ? mostCostOf(call.row, rates, maxTokens) * BATCH_SHARE : 0;
      if (next.most + most > budget.left) this.heldBack = overBudget(most);
      if (this.heldBack || patience.stop.aborted) break;
      next.calls.push(call);
      next.bytes += bytes;
      next.most += most;
    }
    await this.submitOne(next.calls, next.most);
  }

  private *underCeilings(calls: Iterable<Call>): Generator<Call> {
    for (const call of calls) {
      const fits = call.units.every(({ key }) => call.units.length <= (this.ceilings.get(key) ?? Infinity));
      yield* fits ? [call] : this.underCeilings(halvesOf(call));
    }
  }

  private async submitOne(calls: Call[], most_usd: number): Promise<void> {
    const { run, ledger, patience } = this.session;
    const rows: PromptRow[] = calls.map(({ row }) => row);
    const asked = calls.map(({ row, units }) => ({ call_id: row.call_id, units }));
    await withRetries(async () => {
      if (rows.length === 0 || patience.stop.aborted) return;
      const batch: BatchRecord = { token: randomUUID(), time: Date.now(), most_usd, calls: asked };
      ledger.claim();
      saveBatch(run.folder, batch);
      try {
        this.name(
          batch,
          await withinLimit((signal) => this.client.submit(rows, batch.token, signal), patience),
        );
      } catch (error) {
        if (!(error instanceof CallFailure)) throw error;
        // If it may have arrived, it stays on record without an id, and `collect` finds out.
        if (!error.facts.mayHaveRun) {
          rmSync(batchFile(run.folder, batch));
          throw error;
        }
      }
      this.pending = [...this.pending, batch];
      this.submittedNow.add(batch);
      this.take(batch);
    }, patience);
  }

  private async lookAt(id: string, batch: BatchRecord): Promise<Look> {
    try {
      return await this.ask(async (signal): Promise<Look> => {
        const status = await this.client.status(id, signal);
        if (status.kind === 'running') return status;
        const replies = new Map<string, Reply>();
        for await (const { callId, reply } of status.results(signal)) replies.set(callId, reply);
        return { kind: 'ended', ending: status.ending, replies };
      });
    } catch (error) {
      if (!(error instanceof CallFailure) || error.facts.status !== 404) throw error;
      if (Date.now() - batch.time < SETTLING_MS.byId) return { kind: 'running', done: 0 };
      throw this.lost(batch, `the provider does not know batch ${id}, or has dropped its results`);
    }
  }

  /** For a batch whose id was never saved. Undefined if it never arrived. */
  private async lookFor(batch: BatchRecord): Promise<Look | undefined> {
    const submission = { ...batch, size: batch.calls.length };
    const candidates = await this.ask((signal) => this.client.find(submission, signal)).catch(
      (failure: CallFailure) => {
        throw this.lost(batch, `cannot learn whether a batch arrived: ${failure.message}`);
      },
    );
    let mayYetShow = Date.now() - batch.time < SETTLING_MS.inList;
    for (const id of candidates.filter((it) => !this.knownIds.has(it))) {
      const look = await this.lookAt(id, batch);
      if (look.kind === 'running') mayYetShow = true;
      // Another run's batch can have the same size. Only the ids in its results tell.
      else if (look.replies.size === 0 || batch.calls.some(({ call_id }) => look.replies.has(call_id))) {
        this.name(batch, id);
        return look;
      } else this.knownIds.add(id);
    }
    return mayYetShow ? { kind: 'running', done: 0 } : undefined;
  }

  private file(batch: BatchRecord, { ending, replies }: Look & { kind: 'ended' }): void {
    const { ledger, rates, budget, run } = this.session;
    this.release(batch);
    for (const { call_id, units } of batch.calls) {
      const reply = replies.get(call_id) ?? {
        kind: 'unanswered',
        reason: `no result in the batch (${ending})`,
      };
      const cost = rates && reply.usage && costOf(reply.usage, rates) * BATCH_SHARE;
      budget.spend(cost ?? 0);
      ledger.record(units, reply, cost);
      const canShrink = reply.kind === 'too-long' && units.length > 1;
      for (const { id, key } of units) {
        if (canShrink) this.ceilings.set(key, Math.ceil(units.length / 2));
        else if (this.submittedNow.has(batch) && ledger.sheet.isOwed(id)) this.taken.add(key);
      }
    }
    saveBatch(run.folder, { ...batch, calls: [] });
    this.submittedNow.delete(batch);
  }

  private forget(batch: BatchRecord): void {
    rmSync(batchFile(this.session.run.folder, batch));
    this.release(batch);
    for (const { units } of batch.calls) this.session.ledger.leaveOwed(units, 'their batch never arrived');
  }

  private name(batch: BatchRecord, id: string): void {
    batch.id = id;
    this.knownIds.add(id);
    saveBatch(this.session.run.folder, batch);
  }

  private take({ calls, most_usd }: BatchRecord): void {
    this.session.budget.spend(most_usd);
    for (const { units } of calls) for (const { key } of units) this.taken.add(key);
  }

  private release(batch: BatchRecord): void {
    this.pending = this.pending.filter((other) => other !== batch);
    this.session.budget.spend(-batch.most_usd);
    for (const { units } of batch.calls) for (const { key } of units) this.taken.delete(key);
  }

  private ask<T>(exchange: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { patience } = this.session;
    return withRetries(() => withinLimit(exchange, patience), patience);
  }

  private lost(batch: BatchRecord, cause: string): CallFailure {
    const file = batchFile(this.session.run.folder, batch);
    return new CallFailure('run', `${cause}. To give it up and ask for its calls again, delete ${file}`);
  }
}
