import { counted, printable } from '@prosevet/core/text';
import { dollars, nameOf, type Sender, type SendOutcome, type Totals } from '@prosevet/judgement/send';

const MOST_REASONS = 8;
const CALLS_NAMED = 3;

/** What this command got, and what it cost. */
export function describeSpending({ totals, owedCalls }: SendOutcome, sender: Sender): string {
  const { replies, answeredUnits, reusedUnits, inputTokens, outputTokens } = totals;
  const lines = [
    sender.recording
      ? `Replayed recorded answers to ${counted(reusedUnits, 'unit')}. No model was asked.`
      : `${nameOf(sender.judge)}: ${counted(replies, 'call')} answered ${counted(answeredUnits, 'unit')}, ` +
        `and the cache answered ${counted(reusedUnits, 'unit')}.`,
  ];
  if (inputTokens + outputTokens > 0) {
    lines.push(`Used ${counted(inputTokens, 'input token')} and ${counted(outputTokens, 'output token')}.`);
  }
  if (replies > 0) lines.push(describeCost(totals, sender));
  if (totals.lost > 0 && sender.judge.provider !== 'command') lines.push(describeLost(totals));
  if (owedCalls === 0) lines.push('Every call is answered.');
  return asText(lines);
}

/** What is still owed and why. Empty when all went well. */
export function describeTrouble(outcome: SendOutcome, { cache }: Sender): string {
  const { halt, owedCalls, owedUnits, pendingBatches } = outcome;
  const lines = cache?.problem
    ? [`Answers could not be cached, and are only in the run folder: ${cache.problem}`]
    : [];
  if (owedCalls === 0) return asText(lines);
  if (halt) lines.push(`Stopped: ${halt.reason}.`);
  lines.push(`${counted(owedCalls, 'call')} still owed:`);
  const reasons = [...owedUnits].sort(([, a], [, b]) => b.units - a.units);
  for (const [reason, { units, calls }] of reasons.slice(0, MOST_REASONS)) {
    const others = calls.size - CALLS_NAMED;
    const named = [...calls].slice(0, CALLS_NAMED).join(', ') + (others > 0 ? ` and ${others} more` : '');
    lines.push(`  ${counted(units, 'unit')}: ${reason}`, `    in ${named}`);
  }
  const others = reasons.slice(MOST_REASONS).reduce((sum, [, { units }]) => sum + units, 0);
  if (others > 0) lines.push(`  ${counted(others, 'unit')}: other reasons`);
  lines.push(
    pendingBatches > 0
      ? 'A batch can take 24 hours. Run the same command later to collect it, or add --wait SECONDS.'
      : 'Running it again asks only for what is owed.',
  );
  return asText(lines);
}

function describeCost({ replies, unpriced, costUsd }: Totals, { price, judge }: Sender): string {
  if (judge.provider === 'command') return 'Cost: unknown, since a command reports no usage.';
  if (!price) return `Cost: unknown, since no price is known for ${judge.model}. Give one with --prices.`;
  if (unpriced === replies) return 'Cost: unknown, since the server reported no usage.';
  const gap = unpriced > 0 ? `, without ${counted(unpriced, 'call')} that reported no usage` : '';
  return `Cost: ${dollars(costUsd)} at the prices ${price.source}${gap}.`;
}

function describeLost({ lost, lostUsd }: Totals): string {
  const bound = lostUsd > 0 ? `, at most ${dollars(lostUsd)} in all` : '';
  return `${counted(lost, 'attempt')} got no reply and may have been billed${bound}.`;
}

function asText(lines: string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join('');
}
