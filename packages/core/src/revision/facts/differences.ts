import type { Document } from '../../document/document.ts';
import { UserError } from '../../errors.ts';
import { type Format, readDocument } from '../../formats/formats.ts';
import type { Range } from '../../text/range.ts';
import { type Alignment, align } from './alignment.ts';
import { type AnchorsAt, checkAnchors, movedAnchors, withLinksMended } from './anchors.ts';
import { listLeftovers } from './checks/leftovers.ts';
import { checkOperators, isRequirement, isStrawMan, matchOperators } from './checks/operators.ts';
import { checkSequence, checkSwaps } from './checks/order.ts';
import { checkClauses, checkOrphan, repeatFinder } from './checks/statements.ts';
import { checkColumns, checkPlace, checkQuotations, checkVerbatim } from './checks/structure.ts';
import { checkLooseValues, checkRivals, type Elsewhere } from './checks/values.ts';
import { explain } from './equivalences.ts';
import type { Differences, FactChange } from './fact.ts';
import { Ledger } from './ledger.ts';
import type { Sentence } from './sentences.ts';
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
  { mayCut, denialMayGo = false, anchorsAt: elsewhereAt, isExcerpt }: CheckOptions,
): { differences: Differences; alignment: Alignment } {
  const moved = isExcerpt ? undefined : movedAnchors(old, fresh);
  const anchorsAt: AnchorsAt = (address) => (address === '' ? moved : elsewhereAt?.(address));
  const alignment = align(
    withLinksMended(statementsOf(old, mayCut), anchorsAt),
    withLinksMended(statementsOf(fresh), anchorsAt),
  );
  const { before, after } = alignment;
  const ledger = new Ledger(before);
  const textOf = (it: Sentence): Sentence[] => (ledger.isOld(it) ? before : after);
  const otherOf = (it: Sentence): Sentence[] => (ledger.isOld(it) ? after : before);
  const witnesses = [before, after].map((text) => text.filter(({ twin }) => !isExcerpt || !twin));
  const [inOld, inNew] = [wordFinder(witnesses[0] ?? []), wordFinder(witnesses[1] ?? [])];
  const elsewhere: Elsewhere = (sentence, words) => (ledger.isOld(sentence) ? inNew : inOld)(words);
  const [repeatInOld, repeatInNew] = [repeatFinder(witnesses[0] ?? []), repeatFinder(witnesses[1] ?? [])];
  const changed = [...before, ...after].filter(({ twin }) => !twin);
  const prose = changed.filter(({ role }) => role !== 'verbatim');
  const oldProse = prose.filter((it) => ledger.isOld(it));

  explain(prose);
  for (const it of oldProse) freeStrawMen(it, denialMayGo);
  for (const it of oldProse) checkQuotations(it, ledger);
  for (const it of before) checkColumns(it, ledger);
  for (const it of oldProse) checkSwaps(it, ledger);
  for (const it of prose) checkRivals(it, ledger, elsewhere);
  for (const it of prose) matchOperators(it, textOf(it), otherOf(it));
  for (const it of prose.filter(({ counterparts }) => counterparts.length === 0)) {
    checkOrphan(it, ledger, ledger.isOld(it) ? repeatInNew : repeatInOld);
  }
  for (const it of prose) checkOperators(it, textOf(it), otherOf(it), ledger);
  checkSequence(before, after, ledger);
  for (const it of prose) checkLooseValues(it, ledger, elsewhere);
  for (const it of prose) checkClauses(it, otherOf(it), ledger);
  for (const it of changed) if (it.role === 'verbatim') checkVerbatim(it, ledger, elsewhere);
  for (const it of before) checkPlace(it, before, ledger);
  for (const it of after) checkAnchors(it, ledger, anchorsAt);
  listLeftovers(prose, ledger);
  return { differences: ledger.close(), alignment };
}

function freeStrawMen({ terms }: Sentence, denialMayGo: boolean): void {
  for (const { clause, at } of terms.filter(
    (it) => it.key === 'not' && !it.isPrefix && (denialMayGo || isStrawMan(it)),
  )) {
    const isGone = !clause.some((it) => it.at > at && it.partner);
    const opensWithNot = clause.find((it) => it.kind !== 'mark')?.key === 'not';
    if (isGone && !clause.some(isRequirement) && (denialMayGo || !opensWithNot))
      for (const term of clause) term.mayGo = true;
  }
}

/** Looks for whole words, in any case, in a text and its links. It reads the text only when asked. */
function wordFinder(text: readonly Sentence[]): (words: string) => boolean {
  const piecesOf = (words: string): string[] =>
    words.toLowerCase().match(/[\p{L}\p{N}_]+(?:[.,]\d+)*|[^\s`]/gu) ?? [];
  let index: Map<string, string[]> | undefined;
  return (words) => {
    if (!index) {
      index = new Map();
      for (const it of text) {
        const pieces = piecesOf([it.text, ...it.spans.flatMap(({ target }) => target ?? [])].join(' '));
        const joined = ` ${pieces.join(' ')} `;
        for (const piece of new Set(pieces)) index.get(piece)?.push(joined) ?? index.set(piece, [joined]);
      }
    }
    const pieces = piecesOf(words);
    const [rarest = []] = pieces.map((it) => index?.get(it) ?? []).sort((a, b) => a.length - b.length);
    return rarest.some((it) => it.includes(` ${pieces.join(' ')} `));
  };
}
