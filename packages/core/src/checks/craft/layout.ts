import { overlapsAny } from '../../text/range.ts';
import { type Hit, hitIn, type SplitBlock, type StructureCheck } from '../check.ts';
import { rangeOf } from '../walk.ts';

const CONFLICT_LINE = /^(?:<{7}|>{7}) \S.*$/gm;

/** Reads the source, since Markdown takes a closing marker for seven nested quotes. */
export const conflictMarker: StructureCheck = (_rule, { source, blocks }) => {
  if (!source.includes('<<<<<<< ') && !source.includes('>>>>>>> ')) return [];
  const prose = blocks.map(({ range }) => range);
  return Array.from(source.matchAll(CONFLICT_LINE))
    .filter((line) => overlapsAny(prose, rangeOf(line)))
    .map((line) => ({ range: rangeOf(line), match: line[0], context: line[0] }));
};

/** A heading with no word, code or image before the next heading of a higher rank. */
export const emptySection: StructureCheck = (_rule, { source, blocks }) =>
  blocks.flatMap((block, index) => {
    const next = blocks[index + 1];
    if (block.level === undefined || next?.level === undefined || next.level >= block.level) return [];
    const between = source.slice(block.range.end, next.range.start);
    return /^[\s#=~^*_`-]*$/.test(between) ? [wholeOf(block)] : [];
  });

/** A heading that an earlier one under the same parent already has. */
export const repeatedHeading: StructureCheck = (_rule, { blocks }) => {
  const seenAtLevel: Set<string>[] = [];
  return blocks.flatMap((block) => {
    if (block.level === undefined) return [];
    seenAtLevel.length = block.level + 1;
    const seen = seenAtLevel[block.level] ?? new Set();
    seenAtLevel[block.level] = seen;
    return seen.size === seen.add(block.text).size ? [wholeOf(block)] : [];
  });
};

function wholeOf(block: SplitBlock): Hit {
  return hitIn(block, { start: 0, end: block.text.length });
}
