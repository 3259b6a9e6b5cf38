import { firstEndingAfter, firstIndex } from '../../text/range.ts';
import { type Hit, hitIn, type SplitBlock, type SplitDocument, type StructureCheck } from '../check.ts';
import { listOption, numberOption } from '../options.ts';
import { runsOf, whole } from './blocks.ts';

function headingsOf({ blocks }: SplitDocument): SplitBlock[] {
  return blocks.filter(({ role }) => role === 'heading');
}

export const skippedLevel: StructureCheck = (_rule, document) =>
  headingsOf(document).flatMap((block, index, headings) => {
    const [from, to] = [headings[index - 1]?.level, block.level];
    return from && to && to > from + 1 ? [hitIn(block, whole(block), { values: { from, to } })] : [];
  });

export const ruleBeforeHeading: StructureCheck = (_rule, { source, blocks, omitted }) =>
  omitted.flatMap(({ kind, start, end }): Hit[] => {
    const next =
      kind === 'rule'
        ? blocks[firstIndex(blocks.length, (index) => (blocks[index]?.range.start ?? 0) >= end)]
        : undefined;
    if (next?.role !== 'heading' || next.range.start - end > MARKUP_BEFORE_HEADING) return [];
    return [{ range: { start, end }, match: source.slice(start, end).trim(), context: next.text }];
  });

// Room for blank lines and the heading's own marks, and none for a code block or an image.
const MARKUP_BEFORE_HEADING = 20;

// Terse bullets under a version are a changelog, which is meant to be so.
const VERSION = /\d\.\d+\.\d/;

/** Headings that each stand straight on a short list, with no sentence or code to explain it. */
export const outlineSections: StructureCheck = (rule, { blocks, omitted }) => {
  const sections: { heading: SplitBlock; body: SplitBlock[] }[] = [];
  for (const block of blocks) {
    if (block.role === 'heading') sections.push({ heading: block, body: [] });
    else sections.at(-1)?.body.push(block);
  }
  const longest = numberOption(rule, 'words', 9);
  const filled = sections.filter(({ body }) => body.length > 0);
  const isOutline = ({ heading, body }: (typeof sections)[number]): boolean =>
    !VERSION.test(heading.prose) &&
    body.every(({ list, words, prose }) => list && words <= longest && !prose.endsWith('.')) &&
    !body.some(({ spans }) => spans.some(({ kind }) => kind !== 'strong')) &&
    (firstEndingAfter(omitted, heading.range.end)?.start ?? Number.POSITIVE_INFINITY) >
      (body.at(-1)?.range.end ?? 0);
  return runsOf(filled, numberOption(rule, 'sections', 3), isOutline).map((run) =>
    hitIn(run[0].heading, whole(run[0].heading), { values: { count: run.length } }),
  );
};

/** One of the named headings among the last two of a document that has several. */
export const closingSection: StructureCheck = (rule, document) => {
  const headings = headingsOf(document);
  if (headings.length < 3 || document.words > numberOption(rule, 'words', Number.POSITIVE_INFINITY))
    return [];
  const titles = listOption(rule, 'titles');
  return headings
    .slice(-2)
    .filter(({ prose }) => titles.includes(prose.toLowerCase().replace(/^[^a-z]+/, '')))
    .map((block) => hitIn(block, whole(block)));
};
