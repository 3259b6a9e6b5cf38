import type { PromptRow } from '../prompts/row.ts';
import type { UnitRow } from '../units/prepared.ts';
import { estimateTokens, type TokenEstimate } from './estimate.ts';

export interface Load extends TokenEstimate {
  calls: number;
  units: number;
  reused: number;
}

const NOTHING: Load = { calls: 0, units: 0, reused: 0, input: 0, cacheable: 0, output: 0 };

/** The calls, units and estimated tokens of a run, by pack. */
export class Workload {
  readonly byPack = new Map<string, Load>();

  add(rows: readonly PromptRow[], units: readonly UnitRow[] = []): void {
    for (const { pack_id, reused } of units) {
      const load = this.loadOf(pack_id);
      load.units++;
      if (reused) load.reused++;
    }
    for (const row of rows) addTo(this.loadOf(row.pack_id), { calls: 1, ...estimateTokens(row) });
  }

  total(): Load {
    const total = { ...NOTHING };
    for (const load of this.byPack.values()) addTo(total, load);
    return total;
  }

  private loadOf(pack: string): Load {
    if (!this.byPack.has(pack)) this.byPack.set(pack, { ...NOTHING });
    return this.byPack.get(pack) as Load;
  }
}

function addTo(load: Load, more: Partial<Load>): void {
  for (const key of Object.keys(NOTHING) as (keyof Load)[]) load[key] += more[key] ?? 0;
}
