import { diffWords } from '@prosevet/core/revision';
import { framed } from '@prosevet/core/text';
import { isConfirm, isOpinion } from '@prosevet/judgement/kinds';
import type { FindingRow } from '@prosevet/judgement/units';
import type { Detail, Piece } from './outline.ts';

type Group = [FindingRow, ...FindingRow[]];

/** A confirm, or a scan finding that the model disputes. */
export function isShown(row: FindingRow): boolean {
  return isConfirm(row) || (isOpinion(row) && row.outcome === 'reject');
}

/** One entry for each quote of one document, however many rules it breaks. */
export function entriesOf(rows: readonly FindingRow[], verb?: string): Piece[] {
  const groups = new Map<string, Group>();
  for (const row of rows) {
    const key = `${row.start} ${row.end} ${row.outcome}`;
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return [...groups.values()].map((group) => entryOf(group, verb));
}

function entryOf(group: Group, verb?: string): Piece {
  const [{ path, line, column, kind, prose }] = group;
  const distinct = (pick: (row: FindingRow) => string | null): string[] => [
    ...new Set(group.flatMap((row) => pick(row) ?? [])),
  ];
  const accepted = distinct((row) => row.rewrite);
  const withheld = distinct((row) => (row.rewrite_status.startsWith('withheld') ? row.rewrite_status : null));
  const uncounted = distinct(({ reason, rule_id }) =>
    reason ? `${group.length > 1 ? `${rule_id} is ` : ''}not counted: ${reason}` : null,
  );
  const details: Detail[] = [
    ['quote', framed(prose)],
    ...distinct((row) => row.explanation || null).map((it): Detail => ['reason', framed(it)]),
    ...accepted.map((it): Detail => ['rewrite', diffWords(prose, it)]),
    ...withheld.map((it): Detail => ['rewrite', it]),
    ...uncounted.map((it): Detail => ['note', it]),
  ];
  const said = verb ?? (isOpinion({ kind }) ? 'the model rejects the scan finding' : 'confirm');
  const label = `${said} ${distinct((row) => row.rule_id).join(', ')}`;
  return { kind: 'entry', place: `${path}:${line}:${column}`, label, details };
}
