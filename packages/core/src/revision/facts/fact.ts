import { framed } from '../../text/excerpt.ts';
import type { Range } from '../../text/range.ts';

export type FactKind =
  | 'number'
  | 'unit'
  | 'version'
  | 'date'
  | 'code'
  | 'link'
  | 'anchor'
  | 'quotation'
  | 'admonition'
  | 'name'
  | 'negation'
  | 'modal'
  | 'condition'
  | 'opposite'
  | 'swap'
  | 'statement'
  // The kinds of what is unexplained, and of cuts.
  | 'wording'
  | 'place'
  | 'filler'
  | 'repeat';

/** An entry of any of the three lists. */
export interface FactChange {
  /** Made from its words and its old sentence, so that it is the same wherever they move. */
  id: string;
  kind: FactKind;
  change: 'lost' | 'added' | 'changed';
  /** The words that hold the fact. Null on the side that lacks it. */
  before: string | null;
  after: string | null;
  /** The sentence that holds the words, in each source. */
  beforeRange?: Range;
  afterRange?: Range;
}

/** Every difference between two texts that no known equivalence accounts for. */
export interface Differences {
  /** What has surely changed. */
  facts: FactChange[];
  /** Words that came, went or changed places. Only a reader can say whether the meaning did. */
  unexplained: FactChange[];
  /** Dropped filler, and repeats whose statement still stands. */
  cuts: FactChange[];
}

/** On one line, with the user's words framed: `number changed: ⟦45 seconds⟧ to ⟦60 seconds⟧`. */
export function describeFact({
  kind,
  change,
  before,
  after,
}: Pick<FactChange, 'kind' | 'change' | 'before' | 'after'>): string {
  const sides = [before, after].filter((side) => side !== null);
  return `${kind} ${change}: ${sides.map(framed).join(' to ')}`;
}
