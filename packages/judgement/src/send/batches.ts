import { randomUUID } from 'node:crypto';
import { BatchLookup, type Ended } from './batch-lookup.ts';
import { queueCapFrom, WAITS_FOR_QUEUE } from './batch-queue.ts';
import { type BatchRecord, type BatchShelf, keysOf } from './batch-records.ts';
import { overBudget } from './budget.ts';
import { rungsOf, sized } from './call-sizes.ts';
import type { AskedUnit, Call } from './calls.ts';
import { BATCH_SHARE, costOf, mostCostOf } from './pricing/price.ts';
import { CallFailure } from './providers/failure.ts';
import type { BatchClient } from './providers/provider.ts';
import { withinLimit, withRetries } from './retry.ts';
import type { Halt, Session } from './session.ts';
import type { Outcome } from './waste.ts';

/** Well inside both APIs' limits, and small enough to hold in memory. */
const MOST = { calls: 10_000, bytes: 32 * 1024 * 1024 };
/** A batch this large in which nothing could be read is no accident. */
const TELLING = 3;

const PROBING: Halt = {
  kind: 'queue',
  reason: 'every reply of a batch was cut off, so a few smaller calls go first to find a size that works',
};

const tokensOf = (calls: readonly { tokens: number }[]): number =>
  calls.reduce((sum, { tokens }) => sum + tokens, 0);

/** A folder's batches. Each is on disk before it is submitted, so no kill can make us forget one. */
export class Batches {
  pending: BatchRecord[] = [];
  /** Set while calls are held back until a batch ends. */
  heldBack: Halt | undefined;
  private readonly lookup: BatchLookup;
  /** The cache keys in pending batches, and those that this command has had its one try at. */
  private readonly taken = new Set<string>();
  private readonly submittedNow = new Set<BatchRecord>();
  private queueCap: number | undefined;
  private mustProbe = false;

  constructor(
    private readonly client: BatchClient,
    private readonly shelf: BatchShelf,
    private readonly session: Session,
  ) {
    this.lookup = new BatchLookup(client, shelf, session.patience);
  }

  isTaken({ key }: AskedUnit): boolean {
    return this.taken.has(key);
  }

  /** Takes up the folder's pending batches, and those of other runs that ask what this one still needs. */
  resume(): void {
    const { ledger, sizes, maxTokens } = this.session;
    for (const batch of this.shelf.own()) if (batch.calls.length > 0) this.take(batch);
    for (const other of this.shelf.others()) {
      if (!keysOf(other).some((key) => ledger.isOwed(key) && !this.taken.has(key))) continue;
      const batch = { ...other, adopted: true };
      ledger.claim();
      this.shelf.save(batch);
      this.take(batch);
    }
    const learned = this.pending.at(-1)?.learned;
    this.queueCap = learned?.queue_cap;
    if (learned?.max_tokens === maxTokens) sizes.recall(learned.cut_off);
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

  async submit(calls: () => Iterable<Call>): Promise<void> {
    this.heldBack = undefined;
    if (this.mustProbe && this.pending.length > 0) this.heldBack = PROBING;
    while (!this.heldBack && !this.session.patience.stop.aborted) {
      const next = this.nextBatch(calls());
      if (next.calls.length === 0) return;
      try {
        await this.submitOne(next.calls, next.most);
      } catch (error) {
        const asked = next.calls.map(sized);
        if (!(error instanceof CallFailure && this.learnQueueCap(error.message, asked))) throw error;
        this.heldBack = undefined;
      }
    }
  }

  private nextBatch(wanted: Iterable<Call>): { calls: Call[]; most: number } {
    const { rates, maxTokens, budget } = this.session;
    const next = { calls: [] as Call[], bytes: 0, most: 0, queued: this.queuedTokens() };
    for (const call of this.fitted(wanted)) {
      next.bytes += Buffer.byteLength(JSON.stringify([call.row.prompt, call.row.response_schema]));
      if (next.calls.length === MOST.calls || (next.calls.length > 0 && next.bytes > MOST.bytes)) break;
      const most = rates ? mostCostOf(call.row, rates, maxTokens) * BATCH_SHARE : 0;
      const { tokens } = sized(call);
      if (next.queued > 0 && next.queued + tokens > (this.queueCap ?? Number.POSITIVE_INFINITY))
        this.heldBack = WAITS_FOR_QUEUE;
      if (next.most + most > budget.left) this.heldBack = overBudget(most);
      if (this.heldBack) break;
      next.calls.push(call);
      next.most += most;
      next.queued += tokens;
    }
    return next;
  }

  private *fitted(wanted: Iterable<Call>): Generator<Call> {
    for (const call of wanted) {
      if (this.mustProbe && call.units.length === 1) continue;
      yield* this.mustProbe ? rungsOf(call) : this.session.sizes.fit(call);
      if (!this.mustProbe) continue;
      this.heldBack = PROBING;
      return;
    }
  }

  private async submitOne(calls: Call[], most_usd: number): Promise<void> {
    const { ledger, patience, sizes, maxTokens } = this.session;
    const rows = calls.map(({ row }) => row);
    const asked = calls.map((call) => ({ call_id: call.row.call_id, ...sized(call), units: call.units }));
    const learned = { queue_cap: this.queueCap, max_tokens: maxTokens, cut_off: sizes.lessons };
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
          const isFull = queueCapFrom(error.message, 0) !== undefined;
          throw isFull ? new CallFailure('call', error.message) : error;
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
    const isTooMuch = replies.size === 0 && this.learnQueueCap(ending, batch.calls);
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
    if (isAlike && replies.size > 0) this.weigh(outcomes, Boolean(batch.learned?.cut_off.length));
  }

  /** After a batch in which nothing was answered, to ask for all of it again could double the bill for nothing. */
  private weigh(outcomes: readonly { outcome: Outcome; canShrink: boolean }[], wasSmaller: boolean): void {
    const isInVain = !outcomes.some(({ outcome }) => outcome === 'answered');
    const wasted = isInVain
      ? outcomes.filter(({ outcome }) => ['cut-off', 'unreadable'].includes(outcome))
      : [];
    const stuck = wasted.filter(({ canShrink }) => !canShrink).length;
    this.mustProbe = stuck < wasted.length;
    if (wasSmaller ? stuck > 0 : !this.mustProbe && stuck >= TELLING)
      this.session.halt(this.session.waste.halt());
  }

  /** Says whether the calls were turned away for the cap on tokens in the queue. */
  private learnQueueCap(said: string, calls: readonly { tokens: number }[]): boolean {
    // A record of an earlier version has no sizes.
    const cap = queueCapFrom(said, this.queuedTokens() + (tokensOf(calls) || MOST.bytes));
    if (cap === undefined) return false;
    this.queueCap = Math.min(cap, this.queueCap ?? cap);
    if (calls.length === 1 && this.pending.length === 0) {
      const advice = 'Wait for your other batches to end, or leave out --batch';
      const reason = `the provider's queue has no room for even one call. ${advice} (${said})`;
      this.session.halt({ kind: 'queue', reason });
    }
    return true;
  }

  private queuedTokens(): number {
    return tokensOf(this.pending.flatMap(({ calls }) => calls));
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
