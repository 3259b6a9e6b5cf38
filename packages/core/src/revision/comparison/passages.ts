import { firstIndex, type Range } from '../../text/range.ts';
import { type Alignment, matchOf } from '../facts/alignment.ts';
import type { Sentence } from '../facts/sentences.ts';

/** A paragraph, heading, table row or code block. */
export interface Paragraph {
  role: Sentence['role'];
  /** In the source. */
  range: Range;
  text: string;
  /** The source of its heading, and of its list's lead-in or its table's head. */
  readWith: Range[];
}

/** Paragraphs that became others. A split has several after, a merge several before, and a cut none after. */
export interface PassagePair {
  status: 'same' | 'moved' | 'changed';
  before: Paragraph[];
  after: Paragraph[];
}

interface Node {
  side: keyof Alignment;
  sentences: Sentence[];
  /** Leads to the node that stands for its group. */
  parent?: Node;
}

export function pairPassages({ before, after }: Alignment): PassagePair[] {
  const nodeOf = new Map<Sentence, Node>();
  const [old, fresh] = [nodesOf('before', before, nodeOf), nodesOf('after', after, nodeOf)];
  for (const node of [...old, ...fresh]) {
    const partner = partnerOf(node, nodeOf);
    if (partner && rootOf(partner) !== rootOf(node)) rootOf(node).parent = rootOf(partner);
  }
  const groups = new Map<Node, { before: Node[]; after: Node[] }>();
  for (const node of [...fresh, ...old]) {
    const group = groups.get(rootOf(node)) ?? { before: [], after: [] };
    groups.set(rootOf(node), group);
    group[node.side].push(node);
  }
  const pairs = [...groups.values()].map((group): PassagePair => {
    const isSame = [...group.before, ...group.after].every(isUnchanged);
    return {
      status: isSame ? 'same' : 'changed',
      before: group.before.map(paragraphOf),
      after: group.after.map(paragraphOf),
    };
  });
  return arranged(pairs);
}

function nodesOf(side: Node['side'], text: readonly Sentence[], nodeOf: Map<Sentence, Node>): Node[] {
  const nodes: Node[] = [];
  for (const sentence of text) {
    if (nodes.at(-1)?.sentences[0]?.paragraph !== sentence.paragraph) nodes.push({ side, sentences: [] });
    const node = nodes.at(-1) as Node;
    node.sentences.push(sentence);
    nodeOf.set(sentence, node);
  }
  return nodes;
}

function rootOf(node: Node): Node {
  let root = node;
  while (root.parent) root = root.parent;
  if (root !== node) node.parent = root;
  return root;
}

/** The other side's paragraph that has most of this one, if it has a fair share. */
function partnerOf({ sentences }: Node, nodeOf: Map<Sentence, Node>): Node | undefined {
  const votes = new Map<Node | undefined, number>();
  for (const sentence of sentences) {
    const match = matchOf(sentence);
    if (!match) continue;
    const common = sentence.twin
      ? sentence.text.length / 8
      : sentence.content.filter((it) => it.partner?.sentence === match).length;
    const isLike = (match.role === 'heading') === (sentence.role === 'heading');
    if (!sentence.twin && (!isLike || common * 3 < Math.min(sentence.content.length, match.content.length)))
      continue;
    votes.set(nodeOf.get(match), (votes.get(nodeOf.get(match)) ?? 0) + common + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Its sentences all have twins, which stand in the same order. */
function isUnchanged({ sentences }: Node): boolean {
  const first = sentences[0]?.twin?.index ?? -1;
  return sentences.every((sentence, at) => sentence.twin?.index === first + at);
}

function paragraphOf({ sentences }: Node): Paragraph {
  const [first, last] = [sentences[0] as Sentence, sentences.at(-1) as Sentence];
  const text = sentences.map((it) => it.text).join(' ');
  const readWith = [first.heading, first.lead?.lead, first.lead].flatMap((it) => it?.range ?? []);
  return { role: first.role, range: { start: first.range.start, end: last.range.end }, text, readWith };
}

/** Marks what moved, and sets each cut passage where it stood. `pairs` has the cuts last. */
function arranged(pairs: readonly PassagePair[]): PassagePair[] {
  const startOf = (pair: PassagePair): number => pair.before[0]?.range.start ?? -1;
  const inPlace = longestRise(
    pairs.filter(({ before, after }) => before.length > 0 && after.length > 0),
    startOf,
  );
  const cuts = pairs.filter(({ after }) => after.length === 0).reverse();
  const ordered: PassagePair[] = [];
  let added: PassagePair[] = [];
  const settle = (until: number): void => {
    const gone: PassagePair[] = [];
    while (cuts.length > 0 && startOf(cuts.at(-1) as PassagePair) < until)
      gone.push(cuts.pop() as PassagePair);
    // What went and what came in one gap is one passage rewritten beyond recognition.
    const isSwapped = gone.length === added.length && added.every(({ before }) => before.length === 0);
    const joined = isSwapped
      ? added.map((it, at) => ({ ...it, before: gone[at]?.before ?? [] }))
      : [...gone, ...added];
    for (const pair of joined) ordered.push(pair);
    added = [];
  };
  for (const pair of pairs.filter(({ after }) => after.length > 0)) {
    if (inPlace.has(pair)) {
      settle(startOf(pair));
      ordered.push(pair);
    } else {
      added.push(pair.status === 'same' ? { ...pair, status: 'moved' } : pair);
    }
  }
  settle(Infinity);
  return ordered;
}

/** The most items that can stay in order with rising values. */
function longestRise<T>(items: readonly T[], heightOf: (item: T) => number): Set<T> {
  const tails: T[] = [];
  const below = new Map<T, T | undefined>();
  for (const item of items) {
    const at = firstIndex(tails.length, (index) => heightOf(tails[index] as T) >= heightOf(item));
    below.set(item, tails[at - 1]);
    tails[at] = item;
  }
  const rise = new Set<T>();
  for (let item = tails.at(-1); item !== undefined; item = below.get(item)) rise.add(item);
  return rise;
}
