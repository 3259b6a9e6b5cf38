import type { Omitted } from '../../document/document.ts';
import { firstIndex, type Range } from '../../text/range.ts';

/** The elements whose content is not prose. */
export const HIDDEN = new Map<string, Omitted['kind']>([
  ...['pre', 'xmp', 'script', 'style', 'textarea', 'template'].map((name) => [name, 'code'] as const),
  ['svg', 'image'],
  ['math', 'math'],
]);

/** Inside the others, a start tag is only text. */
const NESTING = new Set(['pre', 'template', 'svg', 'math']);

interface Pairs {
  /** By the offset of each start tag that has an end tag of its own. */
  ends: Map<number, number>;
  closers: number[];
}

/** Finds where a hidden element ends: at its own end tag, or else at the next of that name, or else never. */
export function hiddenEnds(source: string): (name: string, tag: Range) => number {
  let pairsByName: Map<string, Pairs> | undefined;
  return (name, tag) => {
    pairsByName ??= new Map();
    const pairs = pairsByName.get(name) ?? pairsOf(source, name);
    pairsByName.set(name, pairs);
    const { ends, closers } = pairs;
    const next = closers[firstIndex(closers.length, (at) => (closers[at] as number) > tag.end)];
    return ends.get(tag.start) ?? next ?? Number.POSITIVE_INFINITY;
  };
}

function pairsOf(source: string, name: string): Pairs {
  const pairs: Pairs = { ends: new Map(), closers: [] };
  const open: number[] = [];
  const tags = new RegExp(`</${name}\\s*>|<${name}(?=[\\s>])(?![^<>]*/>)`, 'gi');
  for (const { 0: tag, index } of source.matchAll(tags)) {
    if (tag[1] === '/') {
      pairs.closers.push(index + tag.length);
      const start = open.pop();
      if (start !== undefined) pairs.ends.set(start, index + tag.length);
    } else if (NESTING.has(name)) open.push(index);
  }
  return pairs;
}
