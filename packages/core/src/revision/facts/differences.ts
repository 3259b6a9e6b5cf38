import type { Document } from '../../document/document.ts';
import { UserError } from '../../errors.ts';
import { type Format, readDocument } from '../../formats/formats.ts';
import type { Range } from '../../text/range.ts';
import { type Alignment, align } from './alignment.ts';
import { type AnchorsAt, checkAnchors, movedAnchors, withLinksMended } from './anchors.ts';
import { listLeftovers } from './checks/leftovers.ts';
import { checkOperators, isKept, operatorsIn } from './checks/operators.ts';
import { checkSequence, checkSwaps } from './checks/order.ts';
import { checkClauses, checkOrphan, freeStrawMen } from './checks/statements.ts';
import { checkColumns, checkPlace, checkQuotations, checkVerbatim } from './checks/structure.ts';
import { checkGlue, checkLooseValues, checkRivals } from './checks/values.ts';
import { explain } from './equivalences.ts';
import type { Differences, FactChange } from './fact.ts';
import { Ledger } from './ledger.ts';
import { statementsOf } from './statements.ts';

export interface CheckOptions {
  /** Source ranges of the old text whose words may go, unless they hold a number, code, a link or a requirement. */
  mayCut?: readonly Range[];
  /** A denial that binds nobody may go with its clause, whatever its wording. */
  denialMayGo?: boolean;
  /** The headings that changed in the other pages that this one links to. */
  anchorsAt?: AnchorsAt;
  /** The texts are a few blocks around one edit. Then no neighbour vouches for a lost fact, and anchors are not checked. */
  isExcerpt?: boolean;
}

/** Sorts every difference between two texts into three lists. */
export function differencesOf(before: Document, after: Document, options: CheckOptions = {}): Differences {
  return checkRewrite(before, after, options).differences;
}

/** The facts that differ between two texts. */
export async function checkFacts(
  before: string,
  after: string,
  format: Format = 'markdown',
): Promise<FactChange[]> {
  const read = async (text: string): Promise<Document> => {
    const reading = await readDocument(text, format);
    if (reading.kind === 'unreadable') throw new UserError(`The text cannot be read: ${reading.reason}`);
    return reading.document;
  };
  return differencesOf(await read(before), await read(after)).facts;
}

/** The order matters: each check settles the terms that it accounts for, and what is left at the end is unexplained. */
export function checkRewrite(
  old: Document,
  fresh: Document,
  { mayCut, denialMayGo = false, anchorsAt: elsewhereAt, isExcerpt = false }: CheckOptions,
): { differences: Differences; alignment: Alignment } {
  const moved = isExcerpt ? undefined : movedAnchors(old, fresh);
  const anchorsAt: AnchorsAt = (address) => (address === '' ? moved : elsewhereAt?.(address));
  const alignment = align(
    withLinksMended(statementsOf(old, mayCut), anchorsAt),
    withLinksMended(statementsOf(fresh), anchorsAt),
    isExcerpt,
  );
  const { before, after } = alignment;
  const ledger = new Ledger();
  const changed = [...before, ...after].filter(({ twin }) => !twin);
  const prose = changed.filter(({ role }) => role !== 'verbatim');
  const oldProse = prose.filter(({ side }) => side.isOld);

  explain(prose);
  for (const it of oldProse) freeStrawMen(it, denialMayGo);
  for (const it of before) checkColumns(it, ledger);
  for (const check of [checkQuotations, checkSwaps, checkRivals])
    for (const it of oldProse) check(it, ledger);
  for (const operator of prose.flatMap(({ terms }) => operatorsIn(terms)))
    operator.isSettled ||= isKept(operator);
  for (const check of [
    checkGlue,
    checkOrphan,
    checkSequence,
    checkOperators,
    checkClauses,
    checkLooseValues,
  ]) {
    for (const it of prose) check(it, ledger);
  }
  for (const it of changed) if (it.role === 'verbatim') checkVerbatim(it, ledger);
  for (const it of before) checkPlace(it, ledger);
  for (const it of after) checkAnchors(it, ledger, anchorsAt);
  listLeftovers(prose, ledger);
  return { differences: ledger.close(), alignment };
}
