import { leadingBold } from '../../checks/tells/blocks.ts';
import type { Block, Span } from '../../document/document.ts';
import type { Edit } from '../../text/edits.ts';
import type { Range } from '../../text/range.ts';
import { toSource } from '../../text/source-map.ts';
import { delimitersOf } from '../rewrites/markup.ts';
import { wholeLines } from '../rewrites/plan.ts';
import { isMarkdown, type Mender, type Site } from './site.ts';

const EMOJI = /^(?:[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}✓]|\ufe0f|\u200d)+/u;
/** A verdict, a warning, a colour of a legend or a flag. */
const TELLING = /^(?:[❌❎⛔🚫⚠🚧🔴🟠🟡🟢🔵👍👎]|\p{Regional_Indicator})/u;
const SAYS_SO =
  /\b(?:not?|never|avoid|bad|wrong|incorrect|fail\w*|warn\w*|caution|important|limit\w*|anti\S+|mistakes?|pitfalls?|issues?|troubleshooting|errors?)\b|n't\b/i;

const SAYS_DONE = /ed\b|\b(?:done|complete|yes|pass\w*|ready|working|success)\b/i;

export const mendEmoji: Mender = ({ document: { source }, block, range, finding }) => {
  const emoji = EMOJI.exec(block.text.slice(range.start, range.start + 40))?.[0] ?? '';
  const end = range.start + emoji.length;
  const [before, after] = [block.text.slice(0, range.start), block.text.slice(end)];
  if (emoji === '' || !/[\p{L}\p{N}]/u.test(before + after)) return 'the emoji is all that it says';
  // The rule for check marks has seen that a cross repeats the line above it.
  const isRepeated = block.role === 'heading' ? SAYS_SO.test(block.prose) : emoji === '❌';
  if (TELLING.test(emoji) && !isRepeated) return 'this emoji may tell what the words do not';
  if (/\w $/.test(before) ? /^ ?[\w`]/.test(after) : /^ ?[:=]/.test(after))
    return 'this emoji may stand for a word';
  if (block.role !== 'heading' && (before + after).includes(emoji)) return 'it has a twin in its paragraph';
  if (before !== '' && /[✅✔]/.test(emoji) && !SAYS_DONE.test(before + after))
    return 'it may mark something as done';
  const cut = { start: finding.start, end: toSource(block.map, { start: range.start, end }).end };
  if (source[cut.end] === ' ' && /(?:^| )$/.test(before) && after !== '') {
    while (source[cut.end] === ' ') cut.end++;
  } else if (before !== '') while (source[cut.start - 1] === ' ') cut.start--;
  return [{ ...cut, text: '' }];
};

/** One finding stands for a whole column, or for a run of list items. */
export const mendBold: Mender = (site) => {
  const { document, block, range, index } = site;
  const own = block.spans.find(({ kind, start }) => kind === 'strong' && start === range.start);
  const spans: [Block, Span | undefined][] = [[block, own]];
  for (let at = index + 1; own === leadingBold(block) && at < document.blocks.length; at++) {
    const next = document.blocks[at] as Block;
    const isInside = block.table
      ? next.table?.id === block.table.id
      : block.list && next.list?.id === block.list.id;
    if (!isInside) break;
    const isPeer = block.table ? next.table?.column === 0 : next.list?.depth === block.list?.depth;
    if (!isPeer) continue;
    if (!leadingBold(next)) break;
    spans.push([next, leadingBold(next)]);
  }
  if (spans.some(([it, span]) => span && /^\p{L}{2}$/u.test(it.text.slice(span.end - 1, span.end + 1))))
    return 'bold on part of a word may spell something';
  const edits = spans.map(([it, span]) => span && boldMarks(site, it, span));
  return edits.every((it) => it !== undefined)
    ? edits.flat().map((it) => ({ ...it, text: '' }))
    : UNKNOWN_MARKS;
};

const UNKNOWN_MARKS = 'its bold marks were not found';

function boldMarks({ document }: Site, block: Block, bold: Span): Range[] | undefined {
  const inner = block.spans.filter(
    (it) => it.kind === 'link' && bold.start <= it.start && it.end <= bold.end,
  );
  const marks = delimitersOf(document.source, block, [bold, ...inner]).filter(({ start, end }) =>
    /^(?:\*\*?|__|<\/?(?:b|strong)>)$/i.test(document.source.slice(start, end)),
  );
  return marks.length === 2 ? marks : undefined;
}

/** A bold line becomes a heading, one level under the heading above it. */
export const mendBoldLine: Mender = (site) => {
  const { document, block, range, level, format } = site;
  const { source } = document;
  if (!isMarkdown(format)) return 'only Markdown gets new headings';
  const [open, close] = boldMarks(site, block, { kind: 'strong', ...range }) ?? [];
  if (!open || !close) return UNKNOWN_MARKS;
  const line = wholeLines(source, { start: open.start, end: open.start });
  const isAlone =
    line.start === open.start && close.end <= line.end && source.slice(close.end, line.end).trim() === '';
  if (!isAlone || block.admonition || level === 6) return 'a heading cannot stand here';
  return [
    { ...open, text: `${'#'.repeat(Math.max(level, 1) + 1)} ` },
    { ...close, text: '' },
  ];
};

/** The rule goes with the blank line after it. */
export const mendRule: Mender = ({ document: { source }, finding, format }): Edit[] | string => {
  if (!isMarkdown(format)) return 'only Markdown loses its rules';
  if (/^(?:marp|theme|slideOptions|revealjs):/m.test(source.slice(0, 500))) return 'it may divide slides';
  const line = wholeLines(source, { start: finding.start, end: finding.start });
  if (!/^[-*_\s]+$/.test(source.slice(line.start, line.end))) return 'it shares its line';
  const isAfterBlank = /(?:\r\n|\r(?!\n)|\n)[ \t]*(?:\r\n?|\n)$/.test(
    source.slice(Math.max(0, line.start - 20), line.start),
  );
  const blank = /^[ \t]*(?:\r\n?|\n)/.exec(source.slice(line.end, line.end + 20))?.[0] ?? '';
  return [{ start: line.start, end: line.end + (isAfterBlank ? blank.length : 0), text: '' }];
};
