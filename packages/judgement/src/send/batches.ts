import { randomUUID } from 'node:crypto';
import { BatchLookup, type Ended } from './batch-lookup.ts';
import { BatchPlanner, QUEUE_IS_FULL } from './batch-planner.ts';
import { type BatchRecord, type BatchShelf, keysOf } from './batch-records.ts';
import { sized } from './call-sizes.ts';
import type { AskedUnit, Call } from './calls.ts';
import { BATCH_SHARE, costOf } from './pricing/price.ts';
import { CallFailure } from './providers/failure.ts';
import type { BatchClient } from './providers/provider.ts';
import { withinLimit, withRetries } from './retry.ts';
import type { Session } from './session.ts';

/** A folder's batches. Each is on disk before it is submitted, so no kill can make us forget one. */
export class Batches {
  pending: BatchRecord[] = [];
  readonly planner: BatchPlanner;
  private readonly lookup: BatchLookup;
  /** The cache keys in pending batches, and those that this command has had its one try at. */
  private readonly taken = new Set<string>();
  private readonly submittedNow = new Set<BatchRecord>();

  constructor(
    private readonly client: BatchClient,
    private readonly shelf: BatchShelf,
    private readonly session: Session,
  ) {
    this.lookup = new BatchLookup(client, shelf, session.patience);
    this.planner = new BatchPlanner(session, () => this.pending);
  }

  isTaken({ key }: AskedUnit): boolean {
    return this.taken.has(key);
  }

  /** Takes up the folder's pending batches, and those of other runs that ask what this one still needs. */
  resume(): void {
    const { ledger } = this.session;
    for (const batch of this.shelf.own()) if (batch.calls.length > 0) this.take(batch);
    for (const other of this.shelf.others()) {
      if (!keysOf(other).some((key) => ledger.isOwed(key) && !this.taken.has(key))) continue;
      const batch = { ...other, adopted: true };
      ledger.claim();
      this.shelf.save(batch);
      this.take(batch);
    }
    this.planner.recall(this.pending.at(-1)?.learned);
  }

  /** Looks once at each pending batch, and files those that have ended. Says whether any had. */
  async collect(): Promise<boolean> {
    const before = this.pending;
    const total = before.reduce((sum, { calls }) => sum + calls.length, 0);
    let done = 0;
    for (const batch of before) {
      if (this.session.patience.stop.aborted) break;
      const look = await this.lookup.look(batch);
      done += look?.kind === 'running' ? look.done : batch.calls.length;
      if (!look) this.forget(batch);
      else if (look.kind === 'ended') this.file(batch, look);
    }
    this.session.progress(done, total);
    return this.pending.length < before.length;
  }

  async submit(wanted: () => Iterable<Call>): Promise<void> {
    while (!this.session.patience.stop.aborted) {
      const { calls, most } = this.planner.next(wanted());
      if (calls.length === 0) return;
      await this.submitOne(calls, most).catch((error) => {
        const isFull =
          error instanceof CallFailure && this.planner.learnQueueCap(error.message, calls.map(sized));
        if (!isFull) throw error;
      });
    }
  }

  private async submitOne(calls: Call[], most_usd: number): Promise<void> {
    const { ledger, patience } = this.session;
    const rows = calls.map(({ row }) => row);
    const asked = calls.map((call) => ({ call_id: call.row.call_id, ...sized(call), units: call.units }));
    const { learned } = this.planner;
    await withRetries(async () => {
      if (patience.stop.aborted) return;
      const batch: BatchRecord = { token: randomUUID(), time: Date.now(), most_usd, learned, calls: asked };
      ledger.claim();
      this.shelf.save(batch);
      try {
        const id = await withinLimit((signal) => this.client.submit(rows, batch.token, signal), patience);
        this.lookup.name(batch, id);
      } catch (error) {
        if (!(error instanceof CallFailure)) throw error;
        // If it may have arrived, it stays on record without an id, and `collect` finds out.
        if (!error.facts.mayHaveRun) {
          this.shelf.remove(batch);
          // A full queue may answer 429, and the same batch would meet it again.
          throw QUEUE_IS_FULL.test(error.message) ? new CallFailure('call', error.message) : error;
        }
      }
      this.submittedNow.add(batch);
      this.take(batch);
    }, patience);
  }

  private file(batch: BatchRecord, { ending, replies }: Ended): void {
    const { ledger, rates, budget, maxTokens } = this.session;
    const isAlike = (batch.learned?.max_tokens ?? maxTokens) === maxTokens;
    const isOwnTry = this.submittedNow.delete(batch);
    this.release(batch);
    const isTooMuch = replies.size === 0 && this.planner.learnQueueCap(ending, batch.calls);
    const outcomes = batch.calls.map((call) => {
      const reply = replies.get(call.call_id) ?? {
        kind: 'unanswered',
        reason: `no result in the batch (${ending})`,
      };
      const cost = rates && reply.usage && costOf(reply.usage, rates) * BATCH_SHARE;
      budget.spend(cost ?? 0);
      const outcome = ledger.record(call.units, reply, cost);
      if (isAlike) this.session.learn(call, outcome);
      const canShrink = (outcome === 'cut-off' || outcome === 'too-long') && call.units.length > 1;
      if (isOwnTry && !canShrink && !isTooMuch) for (const { key } of call.units) this.taken.add(key);
      return { outcome, canShrink };
    });
    this.shelf.save({ ...batch, learned: undefined, calls: [] });
    if (isAlike && replies.size > 0) this.planner.weigh(outcomes, Boolean(batch.learned?.cut_off.length));
  }

  private forget(batch: BatchRecord): void {
    this.shelf.remove(batch);
    this.release(batch);
    for (const { units } of batch.calls) this.session.ledger.leaveOwed(units, 'their batch never arrived');
  }

  private take(batch: BatchRecord): void {
    this.pending = [...this.pending, batch];
    this.session.budget.spend(batch.most_usd);
    for (const key of keysOf(batch)) this.taken.add(key);
  }

  private release(batch: BatchRecord): void {
    this.pending = this.pending.filter((other) => other !== batch);
    this.session.budget.spend(-batch.most_usd);
    for (const key of keysOf(batch)) this.taken.delete(key);
  }
}
