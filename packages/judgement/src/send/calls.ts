import { repack } from '../prepare/repack.ts';
import type { PromptRow } from '../prompts/row.ts';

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

/** None for a call of one unit, which cannot be made smaller. */
export function halvesOf({ row, units }: Call): Call[] {
  if (units.length < 2) return [];
  const middle = Math.ceil(units.length / 2);
  return [units.slice(0, middle), units.slice(middle)].flatMap((half) => [
    ...repacked([row], new Map(half.map((unit) => [unit.id, unit]))),
  ]);
}

export function unitsOf({ call_id, unit_ids, cache_keys }: PromptRow): AskedUnit[] {
  return unit_ids.map((id, index) => ({ id, key: cache_keys[index] as string, origin: call_id }));
}

export function countOf(items: Iterable<unknown>): number {
  let count = 0;
  for (const _ of items) count++;
  return count;
}

function* repacked(rows: Iterable<PromptRow>, wanted: Map<string, AskedUnit>): Generator<Call> {
  for (const row of repack(rows, (id) => wanted.has(id))) {
    yield { row, units: row.unit_ids.flatMap((id) => wanted.get(id) ?? []) };
  }
}
