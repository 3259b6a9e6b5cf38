import { parseJson } from '@prosevet/core/text';
import { flawIn } from './claim.ts';
import { embeddedReply, has } from './embedded-json.ts';
import { unwrap } from './envelope.ts';
import { type Layer, type NotJudged, notJudged } from './layer.ts';
import { parseNearJson } from './near-json.ts';

/** One unit's result as the model wrote it. */
export interface UnitResult {
  unit_id: string;
  findings: unknown[];
  /** Why one of the findings cannot be read. The others stand, and the unit is still owed. */
  flaw?: string | undefined;
}

type Reading = { kind: 'answered'; results: UnitResult[]; badResults: number } | NotJudged;

// A message as a JSON string, whose text is a fenced object, is the deepest that a provider goes.
const MOST_LAYERS = 6;
const NO_RESULTS = notJudged('unreadable', 'the reply holds no results');

/** Reads an object, a JSON string, JSON in a fence or in chatter, or a provider's whole message. Never throws. */
export function readReply(response: unknown): Reading {
  let value = response;
  for (let depth = 0; depth < MOST_LAYERS; depth++) {
    const listed = resultsIn(value);
    if (listed) return readResults(listed);
    const layer = peel(value);
    if (layer.kind === 'not-judged') return layer;
    value = layer.value;
  }
  return NO_RESULTS;
}

function peel(value: unknown): Layer {
  if (typeof value !== 'string') return unwrap(value) ?? NO_RESULTS;
  const parsed = parseJson(value);
  return parsed === undefined ? embeddedReply(value) : { kind: 'inner', value: parsed };
}

/** The wrapper may be left out, or stand inside a list. */
function resultsIn(value: unknown): unknown[] | undefined {
  if (has(value, 'results')) return listOf(value.results, 'unit_id');
  const items = [value].flat();
  if (items.some((it) => has(it, 'unit_id'))) return items;
  const lists = items.flatMap((it) => (has(it, 'results') ? (listOf(it.results, 'unit_id') ?? []) : []));
  return lists.length > 0 ? lists : undefined;
}

/** A list may come as a JSON string, and a list of one as that item, which is known by its `key`. */
function listOf(given: unknown, key: string): unknown[] | undefined {
  const value = decoded(given);
  if (Array.isArray(value)) return value.map(decoded);
  return has(value, key) ? [value] : undefined;
}

function decoded(value: unknown): unknown {
  return typeof value === 'string' && /^\s*[[{]/.test(value) ? (parseNearJson(value) ?? value) : value;
}

/** Two results for one unit add up, so that an empty one cannot hide the other. */
function readResults(listed: readonly unknown[]): Reading {
  const byUnit = new Map<string, unknown[]>();
  const spoiled = new Set<string>();
  let badResults = 0;
  for (const result of listed) {
    const id = has(result, 'unit_id') && typeof result.unit_id === 'string' ? result.unit_id.trim() : '';
    // A finding may stand in the place of its result.
    const given = has(result, 'findings') ? result.findings : result;
    const findings = listOf(given, 'rule_id');
    if (id && findings) byUnit.set(id, byUnit.get(id)?.concat(findings) ?? findings);
    else {
      badResults++;
      spoiled.add(id);
    }
  }
  // Beside a good result for the same unit, a bad one stands as a finding that cannot be read.
  for (const id of spoiled) if (byUnit.has(id)) byUnit.set(id, [...(byUnit.get(id) ?? []), null]);
  const results = Array.from(byUnit, ([unit_id, findings]) => {
    return { unit_id, findings, flaw: flawIn(findings) };
  });
  return { kind: 'answered', results, badResults };
}
