import { repack } from '../prepare/repack.ts';
import { type CallLimits, sizeOf } from '../prompts/calls.ts';
import type { PromptRow, UserPrompt } from '../prompts/row.ts';

/** Where a unit's result belongs: `origin` is its call in `prompts.jsonl`. */
export interface AskedUnit {
  id: string;
  key: string;
  origin: string;
}

/** What goes to a provider: a row of the run, or one packed from parts of several. */
export interface Call {
  row: PromptRow;
  units: AskedUnit[];
}

/** A row that is wanted whole goes as it is. The wanted units of the other rows are packed into fewer calls. */
export function* callsFor(
  rows: () => Iterable<PromptRow>,
  isWanted: (unit: AskedUnit) => boolean,
): Generator<Call> {
  const scattered = new Map<string, AskedUnit>();
  for (const row of rows()) {
    const units = unitsOf(row).filter(isWanted);
    if (units.length === row.unit_ids.length) yield { row, units };
    else for (const unit of units) scattered.set(unit.id, unit);
  }
  if (scattered.size > 0) yield* repacked(rows(), scattered);
}

/** Passages differ in length, so a half may hold this much of the whole. */
export const LARGEST_HALF = 0.6;

export function mostInHalfOf(units: number): number {
  return Math.max(Math.ceil(units / 2), Math.floor(units * LARGEST_HALF));
}

/** Calls of about half the units and half the text. None for a call of one unit. */
export function halvesOf(call: Call): Call[] {
  return call.units.length < 2 ? [] : shrunk(call);
}

/** For a prompt that is too long: halves, or the one unit with less context. None if it has no context left. */
export function shorterThan(call: Call): Call[] {
  if (call.units.length > 1) return halvesOf(call);
  const isShorter = ({ row }: Call): boolean => row.prompt.user.length < call.row.prompt.user.length;
  return shrunk(call).filter(isShorter);
}

function shrunk({ row, units }: Call): Call[] {
  const { passages } = JSON.parse(row.prompt.user) as UserPrompt;
  const words = Math.ceil(passages.reduce((sum, it) => sum + sizeOf(it), 0) * LARGEST_HALF);
  const wanted = new Map(units.map((unit) => [unit.id, unit]));
  return [...repacked([row], wanted, { words, units: mostInHalfOf(units.length) })];
}

export function unitsOf({ call_id, unit_ids, cache_keys }: PromptRow): AskedUnit[] {
  return unit_ids.map((id, index) => ({ id, key: cache_keys[index] as string, origin: call_id }));
}

export function countOf(items: Iterable<unknown>): number {
  let count = 0;
  for (const _ of items) count++;
  return count;
}

function* repacked(
  rows: Iterable<PromptRow>,
  wanted: Map<string, AskedUnit>,
  limits?: CallLimits,
): Generator<Call> {
  for (const row of repack(rows, (id) => wanted.has(id), limits)) {
    yield { row, units: row.unit_ids.flatMap((id) => wanted.get(id) ?? []) };
  }
}
