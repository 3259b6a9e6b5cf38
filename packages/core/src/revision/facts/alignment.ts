import { firstIndex } from '../../text/range.ts';
import { readSentences, type Sentence, shared } from './clauses.ts';
import type { Statement } from './statements.ts';

/** One of the two texts, seen from which the other is "the other side". */
export interface Side {
  name: 'before' | 'after';
  sentences: Sentence[];
  /** By key, the sentences that hold it, in order. */
  holders: Map<string, Sentence[]>;
  /** Each sentence that the other side has word for word, with its twin there. */
  twins: Map<Sentence, Sentence>;
  /** For each of the rest, the other side's sentences that say what it says, best first. */
  counterparts: Map<Sentence, Sentence[]>;
  /** For each of the rest, the index on the other side at which it would be expected. */
  places: Map<Sentence, number>;
}

export interface Alignment {
  before: Side;
  after: Side;
}

/** How many sentences away from its expected place a sentence may be, and still count as in place. */
const NEARBY = 8;
/** How many holders of a common key are tried. It bounds the work for each sentence. */
const MOST_HOLDERS = 24;
const MOST_COUNTERPARTS = 8;

/** Follows sentences through splits, merges and moves, in time close to linear. */
export function align(
  beforeStatements: readonly Statement[],
  afterStatements: readonly Statement[],
  { denialMayGo = false } = {},
): Alignment {
  const before = sideOf('before', readSentences(beforeStatements, denialMayGo));
  const after = sideOf('after', readSentences(afterStatements, false));
  pairTwins(before, after);
  const found = [findCounterparts(before, after), findCounterparts(after, before)].flat();
  for (const [sentence, counterpart] of found) {
    const back = before.counterparts.get(counterpart) ?? after.counterparts.get(counterpart);
    if (back && !back.includes(sentence) && back.length < 2 * MOST_COUNTERPARTS) back.push(sentence);
  }
  return { before, after };
}

function sideOf(name: Side['name'], sentences: Sentence[]): Side {
  const holders = new Map<string, Sentence[]>();
  for (const sentence of sentences) {
    const keys = new Set([
      ...sentence.keys,
      ...sentence.tokens.filter(({ kind }) => kind === 'hype').map(({ key }) => key),
    ]);
    for (const key of keys) holders.get(key)?.push(sentence) ?? holders.set(key, [sentence]);
  }
  return { name, sentences, holders, twins: new Map(), counterparts: new Map(), places: new Map() };
}

/** A sentence that repeats is paired first where its neighbours agree too. */
function pairTwins(before: Side, after: Side): void {
  const ids = new Map<string, number>();
  const idsOf = ({ sentences }: Side): number[] =>
    sentences.map(({ text, spans }) => {
      const signature = [text, ...spans.flatMap(({ target }) => target ?? [])].join('\0');
      return ids.get(signature) ?? ids.set(signature, ids.size).size - 1;
    });
  const [old, fresh] = [idsOf(before), idsOf(after)];
  for (const context of [[-1, 0, 1], [-1, 0], [0, 1], [0]]) {
    const keyOf = (list: number[], { index }: Sentence): string =>
      context.map((by) => list[index + by]).join();
    const waiting = new Map<string, Sentence[]>();
    for (const sentence of before.sentences.toReversed()) {
      if (before.twins.has(sentence)) continue;
      const key = keyOf(old, sentence);
      waiting.get(key)?.push(sentence) ?? waiting.set(key, [sentence]);
    }
    for (const sentence of after.sentences) {
      const twin = after.twins.has(sentence) ? undefined : waiting.get(keyOf(fresh, sentence))?.pop();
      if (!twin) continue;
      after.twins.set(sentence, twin);
      before.twins.set(twin, sentence);
    }
  }
}

function findCounterparts(own: Side, other: Side): [Sentence, Sentence][] {
  const weightOf = (keys: Iterable<string>): number => {
    let sum = 0;
    for (const key of keys) sum += 1 / Math.log2(3 + (own.holders.get(key)?.length ?? 0));
    return sum;
  };
  let place = 0;
  return own.sentences.flatMap((sentence) => {
    const twin = own.twins.get(sentence);
    if (twin) {
      place = twin.index + 1;
      return [];
    }
    const whole = weightOf(sentence.keys);
    const candidates = candidatesFor(sentence, other, place).flatMap((candidate) => {
      const common = shared(sentence.keys, candidate.keys);
      const share = weightOf(common) / whole;
      const distance = Math.abs(candidate.index - place);
      const isExpected = distance <= NEARBY && !other.twins.has(candidate);
      if (!isExpected && (share < 0.5 || common.length < 2)) return [];
      // Small words count here, to tell apart two sentences on one subject.
      const fit =
        common.length / candidate.keys.size +
        shared(sentence.allKeys, candidate.allKeys).length / (candidate.allKeys.size || 1);
      const trust = (isExpected ? 1 : 0.45) * (1 + 0.2 * fit) * (1 + 0.2 / (1 + distance));
      return [{ candidate, trust, share, common }];
    });
    const chosen: Sentence[] = [];
    const unsaid = new Set(sentence.keys);
    while (chosen.length < MOST_COUNTERPARTS) {
      const gains = candidates.map(({ candidate, trust, common }) => {
        const gained = common.filter((key) => unsaid.has(key));
        // The halves of a split stay together. One word in a sentence further off is chance.
        const isChance =
          gained.length < 2 &&
          chosen.length > 0 &&
          chosen.every(({ index }) => Math.abs(index - candidate.index) > 2);
        return isChance ? 0 : trust * weightOf(gained);
      });
      const gain = Math.max(0, ...gains);
      const best = candidates[gains.indexOf(gain)];
      if (!best || gain === 0) break;
      if (chosen.length === 0 && best.share >= 0.4) place = best.candidate.index;
      chosen.push(best.candidate);
      for (const key of best.candidate.keys) unsaid.delete(key);
    }
    own.counterparts.set(sentence, chosen);
    own.places.set(sentence, chosen.length > 0 ? place++ : place);
    return chosen.map((it): [Sentence, Sentence] => [sentence, it]);
  });
}

function candidatesFor(sentence: Sentence, other: Side, place: number): Sentence[] {
  const candidates = new Set<Sentence>();
  for (const key of [...sentence.keys].slice(0, 100)) {
    const holders = other.holders.get(key) ?? [];
    const reach = holders.length <= MOST_HOLDERS ? MOST_HOLDERS : 3;
    const middle = firstIndex(holders.length, (at) => (holders[at] as Sentence).index >= place);
    for (const holder of holders.slice(Math.max(0, middle - reach), middle + reach)) candidates.add(holder);
  }
  return [...candidates].filter(({ role }) => (role === 'verbatim') === (sentence.role === 'verbatim'));
}
