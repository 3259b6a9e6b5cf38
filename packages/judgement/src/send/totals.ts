import type { Reply } from './providers/provider.ts';

/** What one command did, whatever the folder held before. */
export interface Totals {
  /** Calls that got a reply, of use or not. */
  replies: number;
  answeredUnits: number;
  /** Units answered by the cache or a recording. */
  reusedUnits: number;
  inputTokens: number;
  outputTokens: number;
  costUsd: number;
  /** Replies that the cost leaves out, for want of a price or of their usage. */
  unpriced: number;
  /** Attempts that may have been billed though no reply came, and the most that they may cost. */
  lost: number;
  lostUsd: number;
}

export const NOTHING_YET: Totals = {
  replies: 0,
  answeredUnits: 0,
  reusedUnits: 0,
  inputTokens: 0,
  outputTokens: 0,
  costUsd: 0,
  unpriced: 0,
  lost: 0,
  lostUsd: 0,
};

export function countReply(
  totals: Totals,
  { usage }: Reply,
  cost: number | undefined,
  answered: number,
): void {
  totals.replies++;
  totals.answeredUnits += answered;
  totals.costUsd += cost ?? 0;
  if (cost === undefined) totals.unpriced++;
  if (!usage) return;
  totals.inputTokens +=
    usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens;
  totals.outputTokens += usage.output_tokens;
}
