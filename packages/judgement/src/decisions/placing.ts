import { applyEdits, type Edit, type Range } from '@prosevet/core/text';
import { type Change, textAfter } from './changes.ts';
import { Tracker } from './tracker.ts';

/** What a rewrite of an earlier text means for today's. */
export type Placing = { kind: 'fits'; range: Range; edits: Edit[] } | { kind: 'made' } | { kind: 'stale' };

const NEIGHBOUR_LENGTH = 8;

/**
 * Places rewrites of `source`, which must not overlap, in the text that it has become. One is `made` if its
 * new words already stand there. That is asked first, since a rewrite that only adds keeps its old words.
 */
export function placeChanges(
  source: string,
  now: string,
  changes: readonly Change[],
  tracker = new Tracker(source, now),
): Placing[] {
  const rewritten = applyEdits(
    source,
    changes.flatMap(({ edits }) => edits),
  );
  if (now === rewritten) return changes.map(() => ({ kind: 'made' }));
  const fromAll = new Tracker(rewritten, now);
  return changes.map((change): Placing => {
    const old = tracker.find(change);
    const shift = changes
      .filter((it) => it.start < change.start)
      .reduce((sum, it) => sum + growthOf(source, it), 0);
    const made = fromAll.find({
      start: Math.max(0, change.start + shift - NEIGHBOUR_LENGTH),
      end: Math.min(rewritten.length, change.end + shift + growthOf(source, change) + NEIGHBOUR_LENGTH),
    });
    if (made && made.agreement > (old?.agreement ?? 0)) return { kind: 'made' };
    if (!old || hasNewLayout(source.slice(change.start, change.end), now.slice(old.start, old.end)))
      return { kind: 'stale' };
    return { kind: 'fits', range: { start: old.start, end: old.end }, edits: tracker.editsOf(change, old) };
  });
}

function growthOf(source: string, change: Change): number {
  return textAfter(source, change, change.edits).length - (change.end - change.start);
}

/** A sentence may be wrapped anew. Across blocks, white space can be code or nesting that a rewrite would undo. */
function hasNewLayout(before: string, after: string): boolean {
  const [a = '', b = ''] = [before, after].map((it) => it.trim().replace(/\r\n?/g, '\n'));
  return a !== b && /\n[ \t]*\n/.test(a);
}
