import { tally } from '@prosevet/core/scoring';
import { counted } from '@prosevet/core/text';
import type { Reported } from '../../report/document-report.ts';

/** One more gate, which any new error or warning breaks. In a scan of a diff, every finding is on a new line. */
export function failingOnNew(outcome: Reported): Reported {
  const { result, fresh = result.findings } = outcome;
  const { error, warning } = tally(fresh);
  if (error + warning === 0) return outcome;
  const counts = [error > 0 && counted(error, 'new error'), warning > 0 && counted(warning, 'new warning')];
  const reason = `fail-on-new: ${counts.filter(Boolean).join(' and ')}, and the limit is 0`;
  const verdict = { ...result.verdict, failureReasons: [...result.verdict.failureReasons, reason] };
  return { ...outcome, result: { ...result, verdict } };
}
