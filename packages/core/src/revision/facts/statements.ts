import type { Block, Document, Omitted, Span } from '../../document/document.ts';
import { splitSentences } from '../../language/sentences.ts';
import { byPosition, overlaps, type Range } from '../../text/range.ts';
import { toSource } from '../../text/source-map.ts';

/** The unit that is aligned and checked: a sentence, a heading, a table row, or a block that is not prose. */
export interface Statement {
  role: 'sentence' | 'item' | 'heading' | 'row' | 'header-row' | 'verbatim';
  /** In the source. */
  range: Range;
  text: string;
  /** Ranges of `text`. */
  spans: Span[];
  /** Where its paragraph, row or code block starts in the source. */
  paragraph: number;
  /** What it is read under: the sentence that opens its list, or its table's header row. */
  lead?: Statement;
  /** Shared by the items of one numbered list. */
  steps?: number;
}

const CELL_BREAK = ' | ';

const VERBATIM = new Set<Omitted['kind']>(['code', 'math', 'log', 'front-matter', 'template']);

export function statementsOf({ source, blocks, omitted }: Document): Statement[] {
  const statements: Statement[] = [];
  // By list depth, the last sentence that ends in a colon.
  let leads: (Statement | undefined)[] = [];
  let header: Statement | undefined;
  blocks.forEach((block, index) => {
    const last = statements.at(-1);
    const previous = blocks[index - 1]?.table;
    if (!block.table) {
      const depth = block.list?.depth ?? 0;
      const sentences = sentencesOf(block, leads[depth - 1]);
      for (const sentence of sentences) statements.push(sentence);
      leads = leads.slice(0, depth);
      leads[depth] = block.text.endsWith(':') ? sentences.at(-1) : undefined;
    } else if (last && previous?.id === block.table.id && previous.row === block.table.row) {
      appendCell(last, block, block.table.column - previous.column);
    } else {
      if (previous?.id !== block.table.id) header = undefined;
      const { range, text, spans } = block;
      const role = block.table.header ? 'header-row' : 'row';
      statements.push({ role, range, text, spans: [...spans], paragraph: range.start, lead: header });
      if (block.table.header) header = statements.at(-1);
    }
  });
  const others = omitted.flatMap((it) => notProse(source, it));
  return statements.concat(others).sort((a, b) => byPosition(a.range, b.range));
}

function sentencesOf(block: Block, lead: Statement | undefined): Statement[] {
  const isHeading = block.role === 'heading';
  const ranges = isHeading ? [{ start: 0, end: block.text.length }] : splitSentences(block.prose);
  let open: Span[] = [];
  let next = 0;
  return ranges.map((range) => {
    while ((block.spans[next]?.start ?? range.end) < range.end) open.push(block.spans[next++] as Span);
    open = open.filter((span) => overlaps(span, range));
    return {
      role: isHeading ? 'heading' : block.list ? 'item' : 'sentence',
      range: toSource(block.map, range),
      text: block.text.slice(range.start, range.end),
      spans: open.map((span) => shifted(span, -range.start)),
      paragraph: block.range.start,
      lead,
      steps: block.list?.ordered && block.list.depth === 1 ? block.list.id : undefined,
    };
  });
}

function appendCell(row: Statement, cell: Block, columnsOn: number): void {
  row.text += CELL_BREAK.repeat(Math.max(0, columnsOn)) || ' ';
  row.spans.push(...cell.spans.map((span) => shifted(span, row.text.length)));
  row.text += cell.text;
  row.range = { start: row.range.start, end: cell.range.end };
}

function notProse(source: string, { kind, start, end }: Omitted): Statement[] {
  const raw = source.slice(start, end);
  const base = { range: { start, end }, paragraph: start };
  if (VERBATIM.has(kind)) return [{ ...base, role: 'verbatim', text: withoutFence(raw), spans: [] }];
  const target = kind === 'image' ? /(?:\]\(<?|src=["']|image::? ?)([^\s"')>[]+)/.exec(raw)?.[1] : undefined;
  if (!target) return [];
  return [{ ...base, role: 'heading', text: target, spans: [{ kind: 'url', start: 0, end: target.length }] }];
}

/** The code alone, so that a new fence, language tag, line end or depth in a list is no change. */
function withoutFence(raw: string): string {
  const all = raw.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const isFence = (line = ''): boolean => /^[\s>]*(?:```|~~~)/.test(line);
  const lines = isFence(all[0]) ? all.slice(1, isFence(all.at(-1)) ? -1 : undefined) : all;
  const filled = lines.filter((line) => line !== '');
  const indent = filled.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return filled.map((line) => line.slice(indent)).join('\n');
}

function shifted(span: Span, by: number): Span {
  return { ...span, start: span.start + by, end: span.end + by };
}
