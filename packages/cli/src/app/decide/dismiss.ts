import { DismissalFinder } from '@prosevet/judgement/decisions';
import type { Decided, Item, ReviewedDocument, Selection } from '../../report/review.ts';
import type { DecisionChange } from '../../workspace/decisions-file.ts';
import { withdraw } from './accept.ts';
import { type Review, standingOf } from './review.ts';
import { selectItems } from './select.ts';

export interface DismissOptions extends Selection {
  reason?: string;
  undo?: boolean;
}

/** With `all` it takes only what is still open, so that it can follow `accept`. */
export async function dismiss(review: Review, options: DismissOptions): Promise<Decided> {
  const selected = selectItems(
    standingOf(review).flatMap(({ items }) => items),
    options,
  );
  if (options.undo) {
    const items = selected.filter(({ state }) => state === 'dismissed');
    return { items, left: [], written: await restore(review, items) };
  }
  const items = options.all ? selected.filter(({ state }) => state === 'open') : selected;
  return { items, left: [], written: await dismissItems(review, items, options.reason) };
}

/** Returns the decisions files that changed. */
export async function dismissItems(
  review: Review,
  items: readonly Item[],
  reason?: string,
): Promise<string[]> {
  // One that is dismissed already is written again only to give it a reason.
  const fresh = items.filter(({ state }) => state !== 'dismissed' || reason);
  const written = await review.decisions().update(
    byDocument(fresh, (finder, { row }) => (decisions, path) => {
      const entry = finder.describe(row, path, reason);
      const placeOf = (it: typeof entry): string =>
        JSON.stringify([it.path, it.rule, it.quote, it.preceded_by, it.followed_by]);
      decisions.dismissed = [...decisions.dismissed.filter((it) => placeOf(it) !== placeOf(entry)), entry];
    }),
  );
  await withdraw(review, items);
  return written;
}

/** Takes dismissals back. */
export function restore(review: Review, items: readonly Item[]): Promise<string[]> {
  const files = review.decisions();
  return files.update(
    byDocument(items, (finder, { row }) => {
      const paths = new Set(files.dismissalsOf(row.path).map(({ path }) => path));
      return (decisions) => {
        decisions.dismissed = decisions.dismissed.filter(
          (it) => !paths.has(it.path) || finder.rowsOf(it, [row]).length === 0,
        );
      };
    }),
  );
}

function byDocument(
  items: readonly Item[],
  changeOf: (finder: DismissalFinder, item: Item) => DecisionChange,
): [string, DecisionChange][] {
  const finders = new Map<ReviewedDocument, DismissalFinder>();
  return items.map((item) => {
    const finder = finders.get(item.document) ?? new DismissalFinder(item.document.load().source);
    finders.set(item.document, finder);
    return [item.row.path, changeOf(finder, item)];
  });
}
