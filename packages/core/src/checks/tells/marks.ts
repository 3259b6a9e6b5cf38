import { per100 } from '../../scoring/formula.ts';
import type { Range } from '../../text/range.ts';
import { hitIn, type SplitBlock, type StructureCheck } from '../check.ts';
import { listOption, numberOption } from '../options.ts';
import { inBlocks, type Place } from '../walk.ts';

function marksIn(blocks: readonly SplitBlock[], mark: RegExp): [SplitBlock, Range][] {
  const found: [SplitBlock, Range][] = [];
  for (const block of blocks) {
    for (let match = mark.exec(block.prose); match; match = mark.exec(block.prose)) {
      found.push([block, { start: match.index, end: mark.lastIndex }]);
    }
  }
  return found;
}

const ARROW = /[→⇒⟶⟹➔➜➝➞➡➤↳]|(?<!\S)(?:--?|=)>(?!\S)/g;

/** The first arrow is free, so two arrows are one hit. */
export const arrowChain: StructureCheck = (_rule, { blocks }) =>
  marksIn(blocks, ARROW)
    .slice(1)
    .map(([block, range]) => hitIn(block, range));

const DASH = /—| – /g;

/** One hit, on the last dash of a document that has too many for its length. */
export const dashDensity: StructureCheck = (rule, { blocks, words }) => {
  const dashes = marksIn(blocks, DASH);
  const count = dashes.length;
  const last = dashes.at(-1);
  const isDense =
    count >= numberOption(rule, 'dashes', 5) && per100(count, words) > numberOption(rule, 'per_100_words', 1);
  return last && isDense ? [hitIn(...last, { values: { count, words } })] : [];
};

/** Addresses are masked from patterns, so this reads link targets and bare addresses itself. */
export const addressParameter = inBlocks(({ spans, text }, rule) => {
  const places: Place[] = [];
  for (const { kind, start, end, target } of spans) {
    const address = kind === 'url' ? text.slice(start, end) : target;
    const parameter = address && listOption(rule, 'parameters').find((it) => address.includes(it));
    if (parameter && start >= (places.at(-1)?.end ?? 0)) places.push({ start, end, values: { parameter } });
  }
  return places;
});
