import { UserError } from '@prosevet/core/errors';
import { readDocument } from '@prosevet/core/formats';
import { differencesOf } from '@prosevet/core/revision';
import { applyEdits, digestOfText, type Edit } from '@prosevet/core/text';
import { byPrecedence, type Change, isPassageRewrite, withoutOverlaps } from '@prosevet/judgement/decisions';
import { type Decided, type Item, mends, type Selection } from '../../report/review.ts';
import { type Review, standingOf } from './review.ts';
import { selectItems } from './select.ts';

export type Offer = Item & { change: Change };

export function hasChange(item: Item): item is Offer {
  return item.change !== undefined;
}

/** Records a person's choice of rewrites. No source changes until `apply`. */
export async function accept(review: Review, selection: Selection, undo = false): Promise<Decided> {
  const selected = selectItems(
    standingOf(review).flatMap(({ items }) => items),
    selection,
  );
  if (undo) {
    const items = selected.filter(({ state }) => state === 'accepted');
    await withdraw(review, items);
    const left = selected
      .filter(({ state }) => state === 'applied')
      .map((item) => ({ item, reason: 'it is already written into the file' }));
    return { items, left, written: [] };
  }
  const { items, left } = selection.all
    ? await safeOnes(selected)
    : { items: selected.map(offerOf), left: [] };
  await record(
    review,
    items.map((item) => [item, item.change.edits]),
  );
  return { items, left, written: [] };
}

/** The edits may be a person's own. */
export function record(review: Review, choices: readonly [Item, Edit[]][], applied?: true): Promise<void> {
  const digests = new Map(
    [...new Set(choices.map(([it]) => it.document))].map((it) => [it, digestOfText(it.load().source)]),
  );
  const added = choices.map(([{ id, row, document }, edits]) => ({
    path: row.path,
    id,
    source: digests.get(document) as string,
    edits,
    applied,
  }));
  const ids = new Set(added.map(({ id }) => id));
  return review.acceptances.update((all) => [...all.filter(({ id }) => !ids.has(id)), ...added]);
}

export function withdraw(review: Review, items: readonly Item[]): Promise<void> {
  const ids = new Set(items.map(({ id }) => id));
  return review.acceptances.update((all) => all.filter(({ id, applied }) => applied || !ids.has(id)));
}

function offerOf(item: Item): Offer {
  const { id, row, state } = item;
  if (state === 'dismissed') {
    throw new UserError(
      `${id} was dismissed. Take that back first, with "dismiss --undo". Nothing was changed.`,
    );
  }
  if (hasChange(item)) return item;
  const cause =
    row.rewrite_status === 'none' ? 'the model offered none' : `the model's was ${row.rewrite_status}`;
  throw new UserError(
    `${id} has no rewrite to accept, since ${cause}. Edit the file, or write your own in "prosevet judgement decide". Nothing was changed.`,
  );
}

/** Those that nobody needs to read first, and of two that overlap the one with precedence. */
async function safeOnes(selected: readonly Item[]): Promise<{ items: Offer[]; left: Decided['left'] }> {
  const items: Offer[] = [];
  const left: Decided['left'] = [];
  const open = selected.filter(({ state }) => state === 'open');
  for (const document of new Set(open.map((it) => it.document))) {
    const causes = new Map<Item, string>();
    const safe: Offer[] = [];
    for (const item of open.filter((it) => it.document === document)) {
      const cause = await causeToLeave(item);
      if (cause) causes.set(item, cause);
      else safe.push(item as Offer);
    }
    const earlier = document.items.filter(hasChange);
    const ranked = [...earlier.filter(({ state }) => state === 'accepted'), ...safe].sort(
      (a, b) =>
        Number(isPassageRewrite(b.row)) - Number(isPassageRewrite(a.row)) ||
        Number(b.state === 'accepted') - Number(a.state === 'accepted') ||
        byPrecedence(a.row, b.row),
    );
    const { taken, lost } = withoutOverlaps([
      ...earlier.filter(({ state }) => state === 'applied'),
      ...ranked,
    ]);
    for (const [item, winner] of lost) {
      if (item.state === 'open') causes.set(item, `it overlaps the rewrite ${winner.id}`);
    }
    items.push(...taken.filter(({ state }) => state === 'open'));
    for (const [item, reason] of causes)
      if (!taken.some((it) => mends(it, item))) left.push({ item, reason });
  }
  return { items, left };
}

async function causeToLeave(item: Item): Promise<string | undefined> {
  if (!hasChange(item)) return 'it has no vetted rewrite, so it is yours to mend or dismiss';
  const dismissed = item.document.items.find(
    (it) => it.state === 'dismissed' && item.row.mends?.includes(it.id),
  );
  if (dismissed) return `it also changes the words of ${dismissed.id}, which you dismissed`;
  return (await isUnexplained(item))
    ? 'the fact check cannot account for every changed word, so read it and accept it by its id'
    : undefined;
}

/** The rows of an older run, which have no severity, do not say. */
async function isUnexplained({ row, change, document }: Offer): Promise<boolean> {
  if (row.unexplained || row.severity || isPassageRewrite(row)) return row.unexplained === true;
  const { source, format } = document.load();
  const before = await readDocument(source, format);
  const after = await readDocument(applyEdits(source, change.edits), format);
  if (before.kind !== 'read' || after.kind !== 'read') return true;
  const mayCut = row.rewrite === '' ? change.edits : [];
  return differencesOf(before.document, after.document, { mayCut }).unexplained.length > 0;
}
