import type { Halt } from './session.ts';

/** The provider counts with its own tokenizer, so our estimate stays this far below its cap. */
const MARGIN = 0.8;
const QUEUE_IS_FULL = /enqueued[ _-]token|token_limit_exceeded/i;

export const WAITS_FOR_QUEUE: Halt = {
  kind: 'queue',
  reason: 'the provider limits the tokens that may wait in batches, so the rest follows as they end',
};

/**
 * The tokens that may wait in batches, learned from what a provider said when `queued` tokens were too many.
 * Undefined if it failed for another reason.
 */
export function queueCapFrom(said: string, queued: number): number | undefined {
  if (!QUEUE_IS_FULL.test(said)) return undefined;
  const stated = Number(/Limit:? ([\d,]+)/i.exec(said)?.[1]?.replaceAll(',', '')) * MARGIN;
  // Below the stated cap, other batches fill the queue, or the text takes more tokens than most.
  return stated < queued ? stated : queued / 2;
}
