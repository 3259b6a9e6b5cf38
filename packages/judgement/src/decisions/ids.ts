import { wordKeys } from '@prosevet/core/language';
import { digestOf } from '@prosevet/core/text';
import type { FindingRow } from '../units/finding-row.ts';

const ID_LENGTH = 8;

/** Gives the rows of one run their ids. A later row with the same rule and words gets `-2`, `-3` and so on. */
export class RowIds {
  private readonly uses = new Map<string, number>();

  /** A row that has an id keeps it. */
  give(rows: readonly FindingRow[]): void {
    const unnamed = rows.filter((row) => row.id === undefined);
    for (const row of unnamed.sort((a, b) => (a.start ?? 0) - (b.start ?? 0))) {
      const id = idOf(row);
      const use = (this.uses.get(id) ?? 0) + 1;
      this.uses.set(id, use);
      row.id = use === 1 ? id : `${id}-${use}`;
    }
  }
}

function idOf({ rule_id, prose, quote, outcome, kind }: FindingRow): string {
  const words = wordKeys(prose || quote).join(' ') || quote;
  // A row that is no fault must not take the id of one that is.
  const sort = outcome === 'confirm' && kind !== 'triage' ? '' : `${kind} ${outcome}`;
  return digestOf([rule_id, words, sort]).slice(0, ID_LENGTH);
}
