import type { Span } from '../../document/document.ts';
import { per100 } from '../../scoring/formula.ts';
import { overlapsAny } from '../../text/range.ts';
import { type Hit, hitIn, type SplitBlock, type StructureCheck } from '../check.ts';
import { listOption, numberOption } from '../options.ts';
import { inBlocks } from '../walk.ts';
import { boldLabel, leadingBold } from './blocks.ts';

const LONGEST_LABEL = 60;

/** The short label that opens a paragraph, unless it starts or ends on a conventional word such as "Note". */
function labelOf(block: SplitBlock, signals: readonly string[]): Span | undefined {
  const bold = block.role === 'paragraph' && !block.list ? boldLabel(block) : undefined;
  if (!bold || bold.end > LONGEST_LABEL) return undefined;
  const words =
    block.prose
      .slice(bold.start, bold.end)
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  return signals.some((signal) => signal === words[0] || signal === words.at(-1)) ? undefined : bold;
}

function standsAlone({ text }: SplitBlock, bold: Span): boolean {
  return text.length - bold.end < 2;
}

export const boldLabelParagraph = inBlocks((block, rule) => {
  const bold = labelOf(block, listOption(rule, 'signals'));
  const isLabel =
    bold && !standsAlone(block, bold) && /:|\. /.test(block.prose.slice(bold.end - 1, bold.end + 1));
  return isLabel ? [bold] : [];
});

const OPENS_CONTROL = /<(?:summary|button|dt|label|legend|caption)\b[^<>]*>\s*(?:<\w+>|\*\*)$/i;

/** A lead-in, a caption, a field, a control's label and a tag under many headings have no place in an outline. */
export const boldLine: StructureCheck = (rule, { source, blocks, omitted }) => {
  const openers = blocks.filter((_, index) => blocks[index - 1]?.role === 'heading').map(({ text }) => text);
  const seen = new Set<string>();
  const repeated = new Set(openers.filter((text) => seen.size === seen.add(text).size));
  return blocks.flatMap((block, index) => {
    const bold = labelOf(block, listOption(rule, 'signals'));
    const next = blocks[index + 1];
    if (!bold || !next || !standsAlone(block, bold) || /[.!:]$|: |^[A-Z]+$/.test(block.prose)) return [];
    const isCaption = next.table || overlapsAny(omitted, { start: block.range.end, end: next.range.start });
    const isDefined =
      next.prose.startsWith(':') || source.slice(block.range.end, next.range.start).includes('\n:');
    const isControl = OPENS_CONTROL.test(
      source.slice(Math.max(0, block.range.start - 200), block.range.start),
    );
    const isTag = blocks[index - 1]?.role === 'heading' && repeated.has(block.text);
    return isCaption || next.role === 'heading' || isDefined || isControl || isTag
      ? []
      : [hitIn(block, bold)];
  });
};

/** Bold inside sentences. A capital marks a button or a name, for which bold is the convention. */
export const boldSpray: StructureCheck = (rule, { blocks, words }) => {
  const hits: Hit[] = [];
  for (const block of blocks) {
    if (!rule.scope.includes(block.role)) continue;
    for (const span of block.spans) {
      const opening =
        span.kind === 'strong' && span.start > 2 && block.prose.slice(span.start - 2, span.start + 1);
      if (opening && /^[^.:!?] [a-z]/.test(opening)) hits.push(hitIn(block, span));
    }
  }
  return per100(hits.length, words) > numberOption(rule, 'per_100_words', 0) ? hits : [];
};

export const boldHeading = inBlocks((block) => {
  const bold = block.role === 'heading' ? leadingBold(block) : undefined;
  return bold ? [bold] : [];
});

/** Bold initials spell an acronym. */
function opensOnBoldWord(block: SplitBlock): boolean {
  const bold = leadingBold(block);
  return bold !== undefined && !/^\w\w/.test(block.prose.slice(bold.end - 1, bold.end + 1));
}

export const boldColumn: StructureCheck = (rule, { blocks }) => {
  const columns = new Map<number, SplitBlock[]>();
  for (const block of blocks) {
    if (block.table?.column !== 0 || block.table.header) continue;
    const column = columns.get(block.table.id) ?? [];
    if (column.push(block) === 1) columns.set(block.table.id, column);
  }
  return [...columns.values()].flatMap((column) => {
    const [first] = column;
    const bold = first && column.length >= numberOption(rule, 'rows', 3) && leadingBold(first);
    return bold && column.every(opensOnBoldWord)
      ? [hitIn(first, bold, { values: { count: column.length } })]
      : [];
  });
};
