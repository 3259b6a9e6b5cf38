import { UserError } from '../../errors.ts';
import { type Format, readDocument } from '../../formats/formats.ts';
import { type Alignment, align, type Side } from './alignment.ts';
import { checkClaims } from './checks/claims.ts';
import { checkConditions } from './checks/conditions.ts';
import { checkForce, isRequirement } from './checks/force.ts';
import { checkNegation } from './checks/negation.ts';
import { checkOrder, checkSteps } from './checks/order.ts';
import { checkRivals } from './checks/rivals.ts';
import { checkSwaps } from './checks/swaps.ts';
import { checkValues } from './checks/values.ts';
import { checkVerbatim } from './checks/verbatim.ts';
import { changeOf, keysIn, quoteOf, type View, viewOf } from './checks/view.ts';
import type { FactChange, FactKind } from './fact.ts';
import { type Statement, statementsOf } from './statements.ts';

export interface CheckOptions {
  /** Words were cut on purpose. They may go unless they hold a number, code, a link or a requirement. */
  cut?: boolean;
}

/** The facts that differ between two texts. Empty when the second is a faithful rewrite of the first. */
export async function checkFacts(
  before: string,
  after: string,
  format: Format = 'markdown',
): Promise<FactChange[]> {
  const read = async (text: string): Promise<Statement[]> => {
    const reading = await readDocument(text, format);
    if (reading.kind === 'unreadable') throw new UserError(`The text cannot be read: ${reading.reason}`);
    return statementsOf(reading.document);
  };
  return changedFacts(align(await read(before), await read(after)));
}

const MAY_BE_CUT = new Set<FactKind>(['statement', 'name', 'condition', 'modal']);

/** In the order of the old text, then what the new one added. */
export function changedFacts({ before, after }: Alignment, options: CheckOptions = {}): FactChange[] {
  const viewsOf = (own: Side, other: Side): View[] =>
    [...own.counterparts.keys()].map((it) => viewOf(it, own, other));
  const [old, fresh] = [viewsOf(before, after), viewsOf(after, before)];
  const views = new Map([...old, ...fresh].map((view) => [view.sentence, view]));
  const prose = [...views.values()].filter(({ sentence }) => sentence.role !== 'verbatim');
  const found = [
    ...checkVerbatim(old, fresh),
    ...checkValues(old, fresh),
    ...checkSteps(before),
    ...prose.flatMap((view) => [
      ...checkNegation(view),
      ...checkForce(view),
      ...checkConditions(view),
      ...(view.own === before ? [...checkOrder(view), ...checkSwaps(view), ...checkRivals(view)] : []),
      ...checkClaims(view, views),
    ]),
  ];
  const facts = options.cut
    ? [...found.filter(({ kind }) => !MAY_BE_CUT.has(kind)), ...old.flatMap(cutRequirements)]
    : found;
  const place = ({ beforeRange, afterRange }: FactChange): number =>
    beforeRange?.start ?? 2 ** 32 + (afterRange?.start ?? 0);
  return withoutRepeats(facts).sort((a, b) => place(a) - place(b));
}

function cutRequirements(view: View): FactChange[] {
  const kept = keysIn(view.counterparts);
  return view.sentence.clauses
    .filter(
      (clause) =>
        isRequirement(clause) &&
        clause.tokens.some(({ kind, key }) => (kind === 'operator' || kind === 'word') && !kept.has(key)),
    )
    .map((clause) => changeOf(view, 'modal', quoteOf(clause)));
}

/** Both sides may report one change, and a sentence that went whole needs no line for each name in it. */
function withoutRepeats(facts: readonly FactChange[]): FactChange[] {
  const placeOf = ({ beforeRange, afterRange }: FactChange): string =>
    `${beforeRange?.start} ${afterRange?.start}`;
  const statements = new Map(
    facts.filter(({ kind }) => kind === 'statement').map((it) => [placeOf(it), it.before ?? it.after]),
  );
  const distinct = new Map<string, FactChange>();
  for (const fact of facts) {
    if (fact.kind === 'name' && statements.get(placeOf(fact))?.includes(fact.before ?? fact.after ?? ''))
      continue;
    const key = [
      fact.kind,
      placeOf(fact),
      fact.kind === 'swap' || fact.before,
      fact.kind === 'swap' || fact.after,
    ].join('\0');
    if (!distinct.has(key)) distinct.set(key, fact);
  }
  return [...distinct.values()];
}
