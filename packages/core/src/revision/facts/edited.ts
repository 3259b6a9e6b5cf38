import type { Document } from '../../document/document.ts';
import type { Edit } from '../../text/edits.ts';
import { overlaps } from '../../text/range.ts';
import { align } from './alignment.ts';
import { type CheckOptions, changedFacts } from './check.ts';
import type { FactChange } from './fact.ts';
import { type Statement, statementsOf } from './statements.ts';

/** The facts that some edits change. `after` is `before` with the edits made. */
export function factsChangedBy(
  before: Document,
  after: Document,
  edits: readonly Edit[],
  { cut, denialMayGo }: CheckOptions & { denialMayGo?: boolean },
): FactChange[] {
  return changedFacts(align(...enclosingStatements(before, after, edits), { denialMayGo }), { cut });
}

/** Only the sentences that the edits touch, so that no neighbour can vouch for a lost fact. */
function enclosingStatements(
  before: Document,
  after: Document,
  edits: readonly Edit[],
): [Statement[], Statement[]] {
  const edited = { start: edits[0]?.start ?? 0, end: edits.at(-1)?.end ?? 0 };
  const old = statementsOf(before).filter(
    ({ range }) => range.start <= edited.end && edited.start <= range.end,
  );
  const start = Math.min(edited.start, old[0]?.range.start ?? Infinity);
  const end = Math.max(edited.end, old.at(-1)?.range.end ?? 0) + after.source.length - before.source.length;
  return [old, statementsOf(after).filter(({ range }) => overlaps(range, { start, end }))];
}
