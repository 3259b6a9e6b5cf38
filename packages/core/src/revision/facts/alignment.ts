import { firstIndex } from '../../text/range.ts';
import { read, type Sentence, type Term } from './sentences.ts';
import { Side, withTargets } from './side.ts';
import type { Statement } from './statements.ts';
import { pairTerms } from './tiling.ts';

/** Two texts whose sentences and terms know what they became, or came from. */
export interface Alignment {
  before: Sentence[];
  after: Sentence[];
}

/** How many sentences away from its expected place a sentence may be, and still count as in place. */
const NEARBY = 8;
/** How many holders of a key are tried on each side of that place. It bounds the work for each sentence. */
const REACH = 6;
const MOST_CANDIDATES = 12;

/** Follows sentences through splits, merges and moves, in time close to linear. */
export function align(old: readonly Statement[], fresh: readonly Statement[], isExcerpt: boolean): Alignment {
  const sides = [new Side(true, isExcerpt), new Side(false, isExcerpt)] as const;
  [sides[0].other, sides[1].other] = [sides[1], sides[0]];
  const [before, after] = [sentencesOf(old, sides[0]), sentencesOf(fresh, sides[1])];
  pairTwins(before, after);
  for (const sentence of [...before, ...after]) if (!sentence.twin) read(sentence);
  const candidates = candidatePairs(before, after).sort((a, b) => b.likeness - a.likeness);
  // A split can reach its last part only once it has the ones between.
  for (const { sentence, other, isNear } of [...candidates, ...candidates]) {
    if (!belongTogether(sentence, other, isNear)) continue;
    pairTerms(sentence, other);
    sentence.counterparts.push(other);
    other.counterparts.push(sentence);
  }
  findFacing(before, after);
  findFacing(after, before);
  return { before, after };
}

export function matchOf(sentence: Sentence | undefined): Sentence | undefined {
  return sentence?.twin ?? sentence?.counterparts[0];
}

/** Where a sentence's words may have gone: what faces it, with the neighbours, lead-ins and headings of that. */
export function around({ facing, side }: Sentence): Term[] {
  const near = facing
    .slice(0, NEARBY)
    .flatMap((it) => [
      it.lead,
      it.heading,
      ...side.other.sentences.slice(Math.max(0, it.index - 1), it.index + 2),
    ]);
  return [...new Set(near)].flatMap((it) => it?.terms ?? []);
}

function sentencesOf(statements: readonly Statement[], side: Side): Sentence[] {
  const made = new Map<Statement | undefined, Sentence>();
  side.sentences = statements.map((it, index) => {
    const [lead, heading] = [made.get(it.lead), made.get(it.heading)];
    const sentence = Object.assign({}, it, {
      side,
      index,
      lead,
      heading,
      counterparts: [],
      facing: [],
      terms: [],
      content: [],
    });
    made.set(it, sentence);
    return sentence;
  });
  return side.sentences;
}

/** A sentence that repeats is paired first where its neighbours agree too, and then under the same heading. */
function pairTwins(before: Sentence[], after: Sentence[]): void {
  const ids = new Map<string, number>();
  const idsOf = (sentences: Sentence[]): number[] =>
    sentences.map(withTargets).map((it) => ids.get(it) ?? ids.set(it, ids.size).size - 1);
  const [old, fresh] = [idsOf(before), idsOf(after)];
  for (const context of [[-1, 0, 1], [-1, 0], [0, 1], [0], undefined]) {
    const keyOf = (list: number[], { index, heading }: Sentence): string =>
      context
        ? [list[heading?.index ?? -1], ...context.map((by) => list[index + by])].join()
        : `${list[index]}`;
    const waiting = new Map<string, Sentence[]>();
    for (const sentence of before.filter(({ twin }) => !twin).reverse()) {
      const key = keyOf(old, sentence);
      waiting.get(key)?.push(sentence) ?? waiting.set(key, [sentence]);
    }
    for (const sentence of after) {
      sentence.twin ??= waiting.get(keyOf(fresh, sentence))?.pop();
      if (sentence.twin) sentence.twin.twin = sentence;
    }
  }
}

function keysOf({ role, text, content }: Sentence): Set<string> {
  return new Set(
    role === 'verbatim' ? text.match(/\w+/g)?.map((it) => `\0${it}`) : content.map(({ key }) => key),
  );
}

function candidatePairs(before: Sentence[], after: Sentence[]) {
  const holders = new Map<string, Sentence[]>();
  const sizes = after.map((sentence) => {
    const keys = sentence.twin ? new Set<string>() : keysOf(sentence);
    for (const key of keys) holders.get(key)?.push(sentence) ?? holders.set(key, [sentence]);
    return keys.size;
  });
  let place = 0;
  return before.flatMap((sentence) => {
    if (sentence.twin) place = sentence.twin.index + 1;
    const keys = sentence.twin ? new Set<string>() : keysOf(sentence);
    const common = new Map<Sentence, number>();
    for (const key of keys) {
      const all = holders.get(key) ?? [];
      const middle = firstIndex(all.length, (at) => (all[at] as Sentence).index >= place);
      for (const it of all.slice(Math.max(0, middle - REACH), middle + REACH))
        common.set(it, (common.get(it) ?? 0) + 1);
    }
    const pairs = Array.from(common, ([other, count]) => {
      const distance = Math.abs(other.index - place);
      const share = (2 * count) / (keys.size + (sizes[other.index] ?? 0));
      const isAlike = (other.role === 'heading') === (sentence.role === 'heading');
      const likeness = share * (isAlike ? 1 : 0.5) * (distance <= NEARBY ? 1 + 0.3 / (1 + distance) : 0.6);
      return { sentence, other, likeness, isNear: distance <= NEARBY };
    }).sort((a, b) => b.likeness - a.likeness);
    if (pairs[0] && pairs[0].likeness >= 0.35) place = pairs[0].other.index + 1;
    return pairs.slice(0, MOST_CANDIDATES);
  });
}

/** Whether two sentences share enough of the words that nothing has claimed yet. Further off, it takes more. */
function belongTogether(a: Sentence, b: Sentence, isNear: boolean): boolean {
  if (a.counterparts.includes(b)) return false;
  const isFirst = a.counterparts.length + b.counterparts.length === 0;
  if (a.role === 'verbatim' && !isFirst) return false;
  const [own, others] = [a, b].map((it) =>
    it.role === 'verbatim'
      ? keysOf(it)
      : new Set(it.content.flatMap(({ key, partner }) => (partner ? [] : key))),
  ) as [Set<string>, Set<string>];
  const common = [...own].filter((key) => others.has(key)).length;
  const isBeside = (one: Sentence, { index }: Sentence): boolean =>
    one.counterparts.some((it) => Math.abs(it.index - index) <= 1);
  const share = common / Math.min(own.size, others.size);
  if (isBeside(a, b) || isBeside(b, a) || (isNear && isFirst)) return common >= 2 || share >= 1 / 3;
  return (common >= 2 || (isNear && common === own.size + others.size - common)) && share >= 0.5;
}

function findFacing(own: Sentence[], other: Sentence[]): void {
  const inGap: Sentence[] = [];
  let from = 0;
  for (const sentence of [...own, undefined]) {
    const match = matchOf(sentence);
    if (sentence && !match) {
      inGap.push(sentence);
      continue;
    }
    const to = match?.index ?? other.length;
    const between =
      to >= from && to - from <= 2 * NEARBY ? other.slice(from, to + 1) : other.slice(from, from + 3);
    for (const it of inGap.splice(0)) it.facing = between.filter(({ twin }) => !twin);
    if (sentence) sentence.facing = sentence.counterparts;
    from = to;
  }
}
