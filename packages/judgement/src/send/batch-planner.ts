import type { BatchRecord } from './batch-records.ts';
import { overBudget } from './budget.ts';
import { rungsOf, sized } from './call-sizes.ts';
import type { Call } from './calls.ts';
import { BATCH_SHARE, mostCostOf } from './pricing/price.ts';
import type { Halt, Session } from './session.ts';
import type { Outcome } from './waste.ts';

/** Well inside both APIs' limits, and small enough to hold in memory. */
const MOST = { calls: 10_000, bytes: 32 * 1024 * 1024 };
/** The provider counts with its own tokenizer, so our estimate stays this far below its cap. */
const MARGIN = 0.8;
/** A batch this large in which nothing could be read is no accident. */
const TELLING = 3;

export const QUEUE_IS_FULL = /enqueued[ _-]token|token_limit_exceeded/i;

const WAITS_FOR_QUEUE: Halt = {
  kind: 'queue',
  reason: 'the provider limits the tokens that may wait in batches, so the rest follows as they end',
};
const PROBING: Halt = {
  kind: 'queue',
  reason: 'every reply of a batch was cut off, so a few smaller calls go first to find a size that works',
};

const tokensOf = (calls: readonly { tokens: number }[]): number =>
  calls.reduce((sum, { tokens }) => sum + tokens, 0);

/** Chooses the calls of the next batch, by the budget and by what earlier batches have shown. */
export class BatchPlanner {
  /** Why the last choice left calls out until a batch ends. */
  heldBack: Halt | undefined;
  private queueCap: number | undefined;
  private mustProbe = false;

  constructor(
    private readonly session: Session,
    private readonly pending: () => readonly BatchRecord[],
  ) {}

  get learned(): BatchRecord['learned'] {
    const { sizes, maxTokens } = this.session;
    return { queue_cap: this.queueCap, max_tokens: maxTokens, cut_off: sizes.lessons };
  }

  recall(learned: BatchRecord['learned']): void {
    this.queueCap = learned?.queue_cap;
    if (learned?.max_tokens === this.session.maxTokens) this.session.sizes.recall(learned.cut_off);
  }

  /** `most` is the most that the calls could cost. */
  next(wanted: Iterable<Call>): { calls: Call[]; most: number } {
    const { rates, maxTokens, budget } = this.session;
    const next = { calls: [] as Call[], bytes: 0, most: 0, queued: this.queuedTokens() };
    this.heldBack = undefined;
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

  /** After a batch in which nothing was answered, to ask for all of it again could double the bill for nothing. */
  weigh(outcomes: readonly { outcome: Outcome; canShrink: boolean }[], wasSmaller: boolean): void {
    const isInVain = !outcomes.some(({ outcome }) => outcome === 'answered');
    const wasted = outcomes.filter(({ outcome }) => isInVain && ['cut-off', 'unreadable'].includes(outcome));
    const stuck = wasted.filter(({ canShrink }) => !canShrink).length;
    this.mustProbe = stuck < wasted.length;
    if (wasSmaller ? stuck > 0 : !this.mustProbe && stuck >= TELLING)
      this.session.halt(this.session.waste.halt());
  }

  /** Says whether the calls were turned away for a cap on the tokens that may wait in batches. */
  learnQueueCap(said: string, calls: readonly { tokens: number }[]): boolean {
    if (!QUEUE_IS_FULL.test(said)) return false;
    // A record of an earlier version has no sizes.
    const queued = this.queuedTokens() + (tokensOf(calls) || MOST.bytes);
    const stated = Number(/Limit:? ([\d,]+)/i.exec(said)?.[1]?.replaceAll(',', '')) * MARGIN;
    // Below the stated cap, other batches fill the queue, or the text takes more tokens than most.
    const cap = stated < queued ? stated : queued / 2;
    this.queueCap = Math.min(cap, this.queueCap ?? cap);
    if (calls.length === 1 && this.pending().length === 0) {
      const advice = 'Wait for your other batches to end, or leave out --batch';
      const reason = `the provider's queue has no room for even one call. ${advice} (${said})`;
      this.session.halt({ kind: 'queue', reason });
    }
    return true;
  }

  private *fitted(wanted: Iterable<Call>): Generator<Call> {
    for (const call of wanted) {
      if (!this.mustProbe) yield* this.session.sizes.fit(call);
      else if (call.units.length > 1) {
        if (this.pending().length === 0) yield* rungsOf(call);
        this.heldBack = PROBING;
        return;
      }
    }
  }

  private queuedTokens(): number {
    return tokensOf(this.pending().flatMap(({ calls }) => calls));
  }
}
