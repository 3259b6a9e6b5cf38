import { parseJson } from '@prosevet/core/text';
import { embeddedReply } from './embedded-json.ts';
import { type Failure, unwrap } from './envelope.ts';

/** One unit's result as the model wrote it. Each finding is checked later, so that a bad one costs only itself. */
export interface UnitResult {
  unit_id: string;
  findings: unknown[];
}

type Reading =
  { kind: 'answered'; results: UnitResult[]; badResults: number } | { kind: 'not-judged'; reason: Failure };

// A message as a JSON string, whose text is a fenced object, is the deepest that a provider goes.
const MOST_LAYERS = 6;

/** Reads an object, a JSON string, JSON in a fence or in chatter, or a provider's whole message. Never throws. */
export function readReply(response: unknown): Reading {
  let value = response;
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    if (typeof value === 'string') {
      value = parseJson(value) ?? embeddedReply(value);
      continue;
    }
    const listed = Array.isArray(value) ? value : (value as { results?: unknown } | null)?.results;
    if (Array.isArray(listed)) {
      const results = listed.filter(isUnitResult);
      return { kind: 'answered', results, badResults: listed.length - results.length };
    }
    const unwrapped = unwrap(value);
    if (unwrapped.kind === 'not-judged') return unwrapped;
    value = unwrapped.value;
  }
  return { kind: 'not-judged', reason: 'unreadable' };
}

// By hand, because a large run has millions of these.
function isUnitResult(value: unknown): value is UnitResult {
  const result = value as Partial<UnitResult> | null;
  return typeof result?.unit_id === 'string' && Array.isArray(result.findings);
}
