import { BlockBuilder } from '../../document/block-builder.ts';
import { type Block, type Document, MASK, textRangeOf } from '../../document/document.ts';
import { straightenQuotes } from '../../document/masks.ts';
import { frontMatterProse } from '../../formats/front-matter.ts';
import { splitSentences } from '../../language/sentences.ts';
import { INLINE_PARTS, type Part, type Selection } from '../../ruleset/selection.ts';
import { firstIndex, mergeRanges, type Range } from '../../text/range.ts';
import type { SplitBlock, SplitDocument } from '../check.ts';
import { asWritten, joined, sliceOf, wholeSource } from './as-written.ts';

interface Named {
  block: SplitBlock;
  names: Part[];
}

/** Cuts a document into the pieces that a selection names. `ignored` holds ordered source ranges to mask. */
export function piecesOf(
  document: SplitDocument,
  ignored: readonly Range[],
): (selection: Selection) => SplitBlock[] {
  let named: Named[] | undefined;
  return ({ unit, parts, skip }) => {
    if (unit === 'source') return [wholeSource(document.source)];
    named ??= namedBlocks(document).map(({ block, names }) => ({
      block: asWritten(masked(block, rangesIn(block, ignored)), document.source),
      names,
    }));
    const inline: Part[] = INLINE_PARTS.filter((part) => parts.includes(part));
    const skipped: Part[] = skip;
    const isPlain = inline.length === 0 && skip.length === 0;
    const blocks = named.flatMap(({ block, names }) => {
      const isNamed = names.some((name) => parts.includes(name));
      if (isPlain) return isNamed ? block : [];
      const spansOf = (kinds: Part[]) => block.spans.filter(({ kind }) => kinds.includes(kind as Part));
      if (isNamed) return masked(block, mergeRanges(spansOf(skipped)));
      return spansOf(inline).map((span) =>
        span.kind === 'code' ? codeOf(block, span) : sliceOf(block, span),
      );
    });
    if (unit === 'document') return [joined(blocks)];
    if (unit === 'blocks') return blocks;
    return blocks.flatMap((block) => block.sentences.map((sentence) => sliceOf(block, sentence)));
  };
}

function namedBlocks(document: SplitDocument): Named[] {
  const body = document.blocks.map((block, index) => ({
    block,
    names: namesOf(block, document.blocks[index - 1], document.source),
  }));
  const fields = frontMatterProse(document, 'every-field').map(
    ({ name, block }): Named => ({ block: split(block), names: ['front-matter', `front-matter.${name}`] }),
  );
  const images = imageTexts(document).map((block): Named => ({ block: split(block), names: ['image-text'] }));
  return [...fields, ...body, ...images].sort((a, b) => a.block.range.start - b.block.range.start);
}

function namesOf(block: Block, before: Block | undefined, source: string): Part[] {
  const { role, level, table, list, range } = block;
  if (role === 'heading') return [role, `heading-${level}` as Part];
  if (role === 'table-cell') return [role, table?.header ? 'table-header' : 'table-body'];
  if (role === 'paragraph' || before?.role !== role) return [role];
  const goesOn = list
    ? list.item <= (before.list?.item ?? 0)
    : role === 'quote' && !/\n\s*\n/.test(source.slice(before.range.end, range.start));
  return goesOn ? [role, 'later-paragraph'] : [role];
}

const IMAGE_TEXT = /^!\[([^\]]+)\]|\salt=(?:"([^"]+)"|'([^']+)')|:alt:(.+)|^image::?[^[]*\[([^\],="]+)[,\]]/d;

function imageTexts({ source, omitted }: Document): Block[] {
  const builder = new BlockBuilder(source);
  return omitted.flatMap(({ kind, start, end }) => {
    const found = kind === 'image' ? IMAGE_TEXT.exec(source.slice(start, end)) : null;
    const [from, to] = found?.indices?.slice(1).find(Boolean) ?? [0, 0];
    builder.copy(start + from, start + to);
    return builder.finish({ role: 'paragraph' }) ?? [];
  });
}

function split(block: Block): SplitBlock {
  const sentences = splitSentences(block.prose).map((range) => ({ ...range, words: 0 }));
  return { ...block, sentences, words: 0 };
}

function rangesIn(block: Block, ordered: readonly Range[]): Range[] {
  const from = firstIndex(ordered.length, (at) => (ordered[at] as Range).end > block.range.start);
  const to = firstIndex(ordered.length, (at) => (ordered[at] as Range).start >= block.range.end);
  return ordered.slice(from, to).map((range) => textRangeOf(block, range));
}

function masked(block: SplitBlock, ordered: readonly Range[]): SplitBlock {
  if (ordered.length === 0) return block;
  let prose = '';
  for (const { start, end } of ordered) {
    prose += block.prose.slice(prose.length, start);
    prose = prose.padEnd(end, MASK);
  }
  return { ...block, prose: prose + block.prose.slice(prose.length) };
}

/** The inside of a code span, which every other piece masks. */
function codeOf(block: SplitBlock, { start, end }: Range): SplitBlock {
  const inside = sliceOf(block, { start: start + 1, end: end - 1 });
  return { ...inside, prose: straightenQuotes(inside.text) };
}
