import type { Document } from '../../document/document.ts';
import { overlaps, type Range } from '../../text/range.ts';
import { align, type Side } from './alignment.ts';
import { changedFacts } from './check.ts';
import type { Differences, FactChange } from './fact.ts';
import { statementsOf } from './statements.ts';

export interface CheckOptions {
  /** Source ranges of the old text whose words may go, unless they hold a number, code, a link or a requirement. */
  mayCut?: readonly Range[];
  /** A denial that binds nobody may go, whatever its wording. */
  denialMayGo?: boolean;
}

export function differencesOf(before: Document, after: Document, options: CheckOptions = {}): Differences {
  const alignment = align(statementsOf(before), statementsOf(after), options);
  const mayGo = (range?: Range): boolean =>
    !!range && (options.mayCut ?? []).some((it) => overlaps(it, range));
  const facts = [
    ...changedFacts(alignment).filter((it) => !mayGo(it.beforeRange)),
    ...changedFacts(alignment, { cut: true }).filter((it) => mayGo(it.beforeRange)),
  ];
  const reworded = ({ counterparts }: Side) =>
    [...counterparts].flatMap(([sentence, others]) =>
      [...sentence.keys].some((key) => !others.some(({ keys }) => keys.has(key))) ? [sentence] : [],
    );
  const lost = reworded(alignment.before).map(
    ({ text, range }): FactChange => ({
      kind: 'wording',
      change: 'lost',
      before: text,
      after: null,
      beforeRange: range,
    }),
  );
  const added = reworded(alignment.after).map(
    ({ text, range }): FactChange => ({
      kind: 'wording',
      change: 'added',
      before: null,
      after: text,
      afterRange: range,
    }),
  );
  return {
    facts,
    unexplained: [...lost.filter((it) => !mayGo(it.beforeRange)), ...added],
    cuts: lost.filter((it) => mayGo(it.beforeRange)),
  };
}
