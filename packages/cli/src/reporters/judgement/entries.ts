import { diffWords } from '@prosevet/core/revision';
import { framed } from '@prosevet/core/text';
import { isPassageRewrite } from '@prosevet/judgement/decisions';
import { isConfirm, isOpinion } from '@prosevet/judgement/kinds';
import { type FindingRow, worstFirst } from '@prosevet/judgement/units';
import type { Item, ItemState } from '../../report/review.ts';
import { partSuffix } from '../part.ts';
import type { Detail, Piece } from './outline.ts';
import { diffSource } from './source-diff.ts';

type Group = [FindingRow, ...FindingRow[]];

export const UNEXPLAINED =
  'The fact check cannot account for every changed word, so read this rewrite before you accept it.';

const STATES: Partial<Record<ItemState, string>> = {
  accepted: 'accepted',
  applied: 'accepted and written',
  mended: 'mended by an accepted rewrite',
};

/** A confirm, or a scan finding that the model disputes. */
export function isShown(row: FindingRow): boolean {
  return isConfirm(row) || (isOpinion(row) && row.outcome === 'reject');
}

/** Such as "line 12" or "style.md:3". */
export function placeOfAgainst({ path, line }: NonNullable<FindingRow['against']>): string {
  return path === undefined ? `line ${line}` : `${path}:${line}`;
}

/** One entry for each quote of one document, however many rules it breaks. The worst confirms come first. */
export function entriesOf(rows: readonly FindingRow[], items: readonly Item[] = [], verb?: string): Piece[] {
  const groups = new Map<string, Group>();
  for (const row of rows.toSorted(
    (a, b) => Number(isOpinion(a)) - Number(isOpinion(b)) || worstFirst(a, b),
  )) {
    const key = `${row.start} ${row.end} ${row.outcome} ${isPassageRewrite(row)}`;
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  const states = new Map(items.map(({ id, state }) => [id, STATES[state]]));
  return [...groups.values()].map((group) => entryOf(group, states, verb));
}

function entryOf(group: Group, states: ReadonlyMap<string, string | undefined>, verb?: string): Piece {
  const [first] = group;
  const { path, line, column, prose } = first;
  const distinct = (pick: (row: FindingRow) => string | null | undefined): string[] => [
    ...new Set(group.flatMap((row) => pick(row) ?? [])),
  ];
  const each = (name: string, pick: (row: FindingRow) => string | null | undefined): Detail[] =>
    distinct(pick).map((it) => [name, it]);
  const isPassage = isPassageRewrite(first);
  const ids = distinct(({ id = '' }) => (states.get(id) ? `${id} (${states.get(id)})` : id));
  const details: Detail[] = [
    ...each('quote', (row) => (isPassage ? null : framed(row.prose))),
    ...each('through', ({ through }) => (through ? framed(through) : null)),
    ...each('against', ({ against }) => against && `${placeOfAgainst(against)} ${framed(against.quote)}`),
    ...each('reason', (row) => (row.explanation ? framed(row.explanation) : null)),
    ...each('mends', (row) => row.mends?.join(', ') || null),
    ...distinct((row) => row.rewrite).map(
      (it): Detail => ['vetted rewrite', (isPassage ? diffSource : diffWords)(prose, it)],
    ),
    ...each('rewrite', (row) => (row.rewrite_status.startsWith('withheld') ? row.rewrite_status : null)),
    ...each('note', (row) => (row.unexplained ? UNEXPLAINED : null)),
    ...each('note', ({ reason, rule_id }) =>
      reason ? `${group.length > 1 ? rule_id : 'It'} is not counted in the score, since ${reason}.` : null,
    ),
    ...(isOpinion(first) ? [] : [['id', ids.join(', ')] satisfies Detail]),
  ];
  const said = verb ?? (isOpinion(first) ? 'the model rejects the scan finding' : 'confirm');
  const severity = first.severity && !isOpinion(first) ? ` (${first.severity})` : '';
  const label = isPassage
    ? 'rewrite of the whole passage'
    : `${said} ${distinct((row) => row.rule_id).join(', ')}${severity}`;
  return { kind: 'entry', place: `${path}:${line}:${column}`, label: label + partSuffix(first), details };
}
