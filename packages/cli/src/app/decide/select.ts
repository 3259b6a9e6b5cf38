import { UserError } from '@prosevet/core/errors';
import { didYouMean } from '@prosevet/core/text';
import picomatch from 'picomatch';
import type { Item, Selection } from '../../report/review.ts';

/** The items that a person named. Whatever names nothing is an error, before anything is decided. */
export function selectItems(items: readonly Item[], { ids = [], all, rule, path }: Selection): Item[] {
  if (all && ids.length > 0) throw new UserError('Give some ids or "all", and not both.');
  if (!all && ids.length === 0) {
    throw new UserError('Give the ids of some confirms, or --all. The report of the run shows each id.');
  }
  const known = new Map(items.map((it) => [it.id, it]));
  const named = [...new Set(ids)].map(
    (id) => known.get(id.trim().toLowerCase()) ?? unknownId(id, [...known.keys()]),
  );
  const glob = path
    ?.replaceAll('\\', '/')
    .replace(/^\.\/|\/+$/g, '')
    .normalize('NFC');
  const isUnder =
    glob && glob !== '.' ? picomatch([glob, `${glob}/**`], { dot: true, nonegate: true }) : () => true;
  const selected = (all ? items : named).filter(
    ({ row }) =>
      (row.path === path || isUnder(row.path.normalize('NFC'))) &&
      (rule === undefined || `${row.rule_id}.`.startsWith(`${rule}.`)),
  );
  if (selected.length === 0 && (rule !== undefined || path !== undefined)) {
    const filters = [
      rule !== undefined && `the rule "${rule}"`,
      path !== undefined && `a path that matches "${path}"`,
    ];
    const hint =
      rule === undefined
        ? ''
        : didYouMean(
            rule,
            items.map(({ row }) => row.rule_id).filter((it) => it !== rule),
          );
    throw new UserError(
      `${all ? 'No confirm of this run' : 'None of these confirms'} has ${filters.filter(Boolean).join(' and ')}.${hint} Nothing was changed.`,
    );
  }
  return selected;
}

function unknownId(id: string, known: readonly string[]): never {
  throw new UserError(
    `This run has no confirm with the id "${id}".${didYouMean(id, known)} Nothing was changed.`,
  );
}
