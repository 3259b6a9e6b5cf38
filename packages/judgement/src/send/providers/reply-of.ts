import * as z from 'zod';
import { unwrap } from '../../replies/envelope.ts';
import { reportedUsage } from '../../replies/usage.ts';
import { asFailure, failureInside, wrongFormat } from './failure.ts';
import type { Reply } from './provider.ts';

const KINDS = {
  truncated: 'cut-off',
  refused: 'refused',
  unreadable: 'unreadable',
  failed: 'unanswered',
} as const;

const counted = z.object({ usage: reportedUsage });

/** Reads the body of a successful request as `finish` would read it. It throws if that holds an error. */
export function replyOf(body: unknown): Reply {
  const failure = failureInside(body);
  const layer = unwrap(body);
  if (failure || !layer) throw failure ?? wrongFormat();
  const usage = counted.safeParse(body).data?.usage;
  if (layer.kind === 'not-judged') return { kind: KINDS[layer.reason], reason: layer.cause, usage };
  const text = typeof layer.value === 'string' ? layer.value : JSON.stringify(layer.value);
  return { kind: 'answered', text, usage };
}

/** One bad result of a batch must not cost the others. */
export function batchedReplyOf(body: unknown): Reply {
  try {
    return replyOf(body);
  } catch (error) {
    return asFailure(error).reply;
  }
}
