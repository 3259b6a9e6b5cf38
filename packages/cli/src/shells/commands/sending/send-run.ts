import { counted } from '@prosevet/core/text';
import type { Run } from '@prosevet/judgement/run';
import { dollars, type Sender, type SendOutcome, send } from '@prosevet/judgement/send';
import { ProgressLine } from '../progress.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Calls in flight are paid for, so after Ctrl-C they get this long to land. */
const GRACE_SECONDS = 3;

/** Sends with a progress line, and ends in good order on Ctrl-C. */
export async function sendWithProgress(run: Run, sender: Sender): Promise<SendOutcome> {
  const line = new ProgressLine('calls');
  const interrupt = new AbortController();
  const abandon = new AbortController();
  const onSignal = (): void => {
    if (interrupt.signal.aborted) abandon.abort();
    else {
      line.clear();
      process.stderr.write(`Stopping. Calls in flight have ${GRACE_SECONDS} s to end.\n`);
      setTimeout(() => abandon.abort(), GRACE_SECONDS * 1000).unref();
      interrupt.abort();
    }
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    return await send(run, sender, {
      interrupt: interrupt.signal,
      abandon: abandon.signal,
      onProgress(done, total, { inputTokens, outputTokens, costUsd }) {
        const cost = costUsd > 0 ? [dollars(costUsd)] : [];
        line.update(done, total, counted(inputTokens + outputTokens, 'token'), ...cost);
      },
    });
  } finally {
    line.clear();
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
