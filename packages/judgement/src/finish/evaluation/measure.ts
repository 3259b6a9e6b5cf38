import { overlaps, type Range } from '@prosevet/core/text';
import type { PlacedRow } from '../../units/finding-row.ts';
import type { Label } from './labels.ts';

export interface LabelledDocument {
  confirms: readonly PlacedRow[];
  labels: readonly (Label & Range)[];
}

interface Counts {
  confirms: number;
  /** Confirms that overlap a labelled fault. */
  correct: number;
  faults: number;
  /** Labelled faults that a confirm overlaps. */
  found: number;
  decoys: number;
  decoys_confirmed: number;
}

export interface Measure extends Counts {
  rule_id: string;
  precision: number | null;
  recall: number | null;
}

/** A confirm and a label match when their words overlap, and with `sameRule`, only when their rules agree too. */
export function measure(
  documents: readonly LabelledDocument[],
  ruleIds: readonly string[],
  sameRule: boolean,
): { total: Measure; rules: Measure[] } {
  const empty = (): Counts => ({
    confirms: 0,
    correct: 0,
    faults: 0,
    found: 0,
    decoys: 0,
    decoys_confirmed: 0,
  });
  const total = empty();
  const byRule = new Map<string, Counts>();
  const count = (rule: string, key: keyof Counts, amount: boolean): void => {
    const counts = byRule.get(rule) ?? empty();
    byRule.set(rule, counts);
    counts[key] += Number(amount);
    total[key] += Number(amount);
  };
  const ruleOf = ({ rule }: Label): string => ruleIds.find((id) => id.endsWith(`.${rule}`)) ?? rule;
  const matches = (confirm: PlacedRow, label: Label & Range): boolean =>
    overlaps(confirm, label) && (!sameRule || ruleOf(label) === confirm.rule_id);
  for (const { confirms, labels } of documents) {
    for (const confirm of confirms) {
      count(confirm.rule_id, 'confirms', true);
      count(
        confirm.rule_id,
        'correct',
        labels.some((it) => it.label === 'fault' && matches(confirm, it)),
      );
    }
    for (const label of labels) {
      const isFault = label.label === 'fault';
      count(ruleOf(label), isFault ? 'faults' : 'decoys', true);
      count(
        ruleOf(label),
        isFault ? 'found' : 'decoys_confirmed',
        confirms.some((it) => matches(it, label)),
      );
    }
  }
  const rules = [...byRule]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([rule, counts]) => measureOf(rule, counts));
  return { total: measureOf('total', total), rules };
}

function measureOf(rule_id: string, counts: Counts): Measure {
  const share = (part: number, whole: number): number | null =>
    whole === 0 ? null : Math.round((1000 * part) / whole) / 1000;
  return {
    rule_id,
    precision: share(counts.correct, counts.confirms),
    recall: share(counts.found, counts.faults),
    ...counts,
  };
}
