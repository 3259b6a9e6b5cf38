import { applyEdits, counted, type Edit, type Encoding, encode, overlaps } from '@prosevet/core/text';
import { byPrecedence, placeChanges, withoutOverlaps } from '@prosevet/judgement/decisions';
import { type Applied, type AppliedDocument, mends, type ReviewedDocument } from '../../report/review.ts';
import { someOf } from '../../report/some-of.ts';
import { patchOf } from '../../workspace/patch.ts';
import { readSourceFile } from '../../workspace/read-source.ts';
import { writeWordCopy } from '../../workspace/word-copy.ts';
import { writeBack } from '../../workspace/write-file.ts';
import { hasChange, type Offer, record } from './accept.ts';
import { acknowledgeRewrites } from './acknowledge.ts';
import { type Review, standingOf } from './review.ts';

/** A document as it is today. */
interface Current {
  path: string;
  file?: string;
  source: string;
  encoding: Encoding;
}

/** Writes the accepted rewrites. Each file gets all of its own or none, and no file holds up another. */
export async function apply(review: Review, dryRun = false): Promise<Applied> {
  const standing = standingOf(review);
  const notes = await dropOutdated(review, standing, dryRun);
  const documents: AppliedDocument[] = [];
  for (const document of standing) {
    const chosen = document.items
      .filter(hasChange)
      .filter(({ state }) => state === 'accepted' || state === 'applied');
    if (chosen.length > 0) documents.push(await applyTo(review, document, chosen, dryRun, notes));
  }
  return { documents, notes };
}

async function applyTo(
  review: Review,
  document: ReviewedDocument,
  chosen: Offer[],
  dryRun: boolean,
  notes: string[],
): Promise<AppliedDocument> {
  const { path, source, encoding, format } = document.load();
  const refused = (reason: string): AppliedDocument => ({ path, status: 'refused', ids: [], reason });
  const file = review.fileOf(path);
  const read =
    file === undefined
      ? ({ kind: 'text', text: source, encoding } as const)
      : await readSourceFile(file, format);
  if (read.kind !== 'text') {
    return chosen.every(({ state }) => state === 'applied')
      ? { path, status: 'unchanged', ids: [] }
      : refused(read.reason);
  }
  const now: Current = { path, file, source: read.text, encoding: read.encoding };
  // A file that is back at the text of the run has lost whatever was written into it.
  const isWritten = ({ state }: Offer): boolean => state === 'applied' && now.source !== source;
  const { taken, lost } = withoutOverlaps(
    chosen.sort((a, b) => Number(isWritten(b)) - Number(isWritten(a)) || byPrecedence(a.row, b.row)),
  );
  for (const [item, winner] of lost) {
    if (!mends(winner, item))
      notes.push(`${placeOf(item)}: the rewrite ${item.id} was left out, since it overlaps ${winner.id}.`);
  }
  const placings = placeChanges(
    source,
    now.source,
    taken.map(({ change }) => change),
  );
  const due = taken
    .map((item, at) => ({ item, ...(placings[at] ?? { kind: 'stale' as const }) }))
    .filter(({ item }) => !isWritten(item));
  const fitting = due.filter((it) => it.kind === 'fits');
  const stale = due.filter(
    (it) =>
      it.kind === 'stale' ||
      (it.kind === 'fits' && fitting.some((other) => other !== it && overlaps(other.range, it.range))),
  );
  if (stale.length > 0) return refused(describeStale(stale.map(({ item }) => item)));

  const edits: Edit[] = fitting.flatMap((it) => it.edits);
  const text = applyEdits(now.source, edits);
  if (!encode(text, now.encoding)) return refused(`a character does not fit its encoding, ${now.encoding}`);
  const isChanged = text !== now.source;
  const writes = !dryRun && file !== undefined;
  let copy: string | undefined;
  if (writes && isChanged) {
    // First, so that a kill cannot leave a rewrite in the file which `compare` takes for unmeant.
    await acknowledgeRewrites(review.decisions(), { path, format }, now.source, text);
    if (format === 'word') {
      const marks = fitting.flatMap(({ item, range, edits }) => [
        { ...range, comments: [[item.row.explanation.trim() || item.row.rule_id]] },
        ...edits.map((it) => ({ ...it, replacement: it.text })),
      ]);
      const written = await writeWordCopy(now, marks);
      if (written.kind === 'refused') return refused(written.reason);
      notes.push(...written.notes);
      copy = written.path;
    } else {
      const refusal = writeBack(now, text);
      if (refusal) return refused(refusal);
    }
  }
  if (writes && due.length > 0)
    await record(
      review,
      due.map(({ item }) => [item, item.change.edits]),
      true,
    );
  if (!isChanged) return { path, status: 'unchanged', ids: [], text };
  const ids = fitting.map(({ item }) => item.id);
  // Git cannot apply a patch of a Word file's text, and would refuse the other files' with it.
  const patch = format === 'word' ? undefined : patchOf(now, text);
  return { path, status: writes ? 'written' : 'not_written', ids, text, patch, copy };
}

function describeStale(items: readonly Offer[]): string {
  const named = someOf(items.map(({ id, row }) => `${id} (line ${row.line})`));
  return `the words of ${items.length === 1 ? 'the rewrite' : 'the rewrites'} ${named} have changed since the run. Review the file again, or take ${items.length === 1 ? 'that one' : 'those'} back with "accept --undo"`;
}

function placeOf({ row }: Offer): string {
  return `${row.path}:${row.line}`;
}

/** A later run in the same folder may have another text, or no longer the confirm. */
async function dropOutdated(
  review: Review,
  standing: readonly ReviewedDocument[],
  dryRun: boolean,
): Promise<string[]> {
  const live = new Set(
    standing.flatMap(({ items }) =>
      items.filter(({ state }) => state !== 'open' && state !== 'mended').map(({ id }) => id),
    ),
  );
  const outdated = review.acceptances.read().filter(({ id }) => !live.has(id));
  const gone = new Set(outdated.map(({ id }) => id));
  if (!dryRun && gone.size > 0)
    await review.acceptances.update((all) => all.filter(({ id }) => !gone.has(id)));
  const unwritten = outdated.filter(({ applied }) => !applied);
  if (unwritten.length === 0) return [];
  const paths = someOf([...new Set(unwritten.map(({ path }) => path))]);
  return [
    `A later run has replaced ${counted(unwritten.length, 'rewrite')} that you had accepted in ${paths}. Decide on its confirms again.`,
  ];
}
