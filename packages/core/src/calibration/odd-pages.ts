import type { ScanResult } from '../engine/result.ts';
import { type Concession, concessionsOf } from './concessions.ts';
import { fitTo, type Start, settingsOf } from './fit.ts';

// A setting that this share of the documents need, and at least two, is the team's style.
const COMMON_SHARE = 0.1;
// Among fewer documents, half of which fail, none stands out.
const FEWEST_TO_COMPARE = 5;

/**
 * Says for each result whether it is odd: it needs a setting that few others need, or twice as much of it as
 * those do. Such a document gets an override, so that it loosens nothing for the rest.
 */
export function oddOnes(start: Start, results: readonly ScanResult[]): boolean[] {
  const settings = settingsOf(start);
  const needs = results.map((it) =>
    it.verdict.failureReasons.length > 0 ? concessionsOf(fitTo(start, [it], []), settings) : [],
  );
  const failing = needs.filter(({ length }) => length > 0).length;
  if (results.length < FEWEST_TO_COMPARE && failing >= results.length / 2) return needs.map(() => false);

  const common = Math.max(2, Math.ceil(COMMON_SHARE * results.length));
  const steps = new Map<string, number[]>();
  for (const need of needs.flat())
    steps.set(need.setting, [...(steps.get(need.setting) ?? []), stepOf(need)]);
  for (const list of steps.values()) list.sort((a, b) => b - a);
  return needs.map((own) =>
    own.some((need) => stepOf(need) > 2 * (steps.get(need.setting)?.[common - 1] ?? 0)),
  );
}

/** How far a limit moves. A severity moves one step. */
function stepOf({ from, to }: Concession): number {
  return typeof from === 'number' && typeof to === 'number' ? Math.abs(to - from) : 1;
}
