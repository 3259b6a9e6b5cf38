import { type Block, type Document, type Span, textRangeOf } from '../../document/document.ts';
import { splitSentences } from '../../language/sentences.ts';
import { byPosition, firstEndingAfter, mergeRanges, overlaps, type Range } from '../../text/range.ts';
import { toSource } from '../../text/source-map.ts';
import { admonitionsOf, besideProse } from './beside-prose.ts';

/** The unit that is aligned and checked: a sentence, a heading, a table row, or a block that is not prose. */
export interface Statement {
  role: 'sentence' | 'item' | 'heading' | 'row' | 'header-row' | 'verbatim';
  /** In the source. */
  range: Range;
  text: string;
  /** Ranges of `text`. A `cut` holds words that may go. `written` is a link's target before it was mended. */
  spans: (Omit<Span, 'kind'> & { kind: Span['kind'] | 'cut'; written?: string })[];
  /** Where its paragraph, row or code block starts in the source. */
  paragraph: number;
  /** What it is read with: the sentence that opens its list, or its table's header row. */
  lead?: Statement;
  /** The nearest heading above it. For a heading, the nearest of a higher level. */
  heading?: Statement;
  level?: number;
  admonition?: string;
  /** Of an item of a numbered list: which list, and which item. */
  step?: { list: number; item: number };
}

/** `mayCut` holds ranges of the source. */
export function statementsOf(document: Document, mayCut: readonly Range[] = []): Statement[] {
  const cuts = mergeRanges(mayCut);
  const components = admonitionsOf(document);
  const statements: Statement[] = [];
  // By list depth, the last sentence that ends in a colon.
  let leads: (Statement | undefined)[] = [];
  let header: Statement | undefined;
  document.blocks.forEach((block, index) => {
    const { table, list, range } = block;
    const [last, previous] = [statements.at(-1), document.blocks[index - 1]?.table];
    const spans = withCuts(block, cuts);
    if (!table) {
      const depth = list?.depth ?? 0;
      const component = firstEndingAfter(components, range.start);
      const admonition =
        block.admonition ?? (component && overlaps(component, range) ? component.name : undefined);
      for (const it of sentencesOf(block, spans))
        statements.push({ ...it, lead: leads[depth - 1], admonition });
      leads = leads.slice(0, depth);
      leads[depth] = block.text.endsWith(':') ? statements.at(-1) : undefined;
    } else if (last && previous?.id === table.id && previous.row === table.row) {
      last.text += ' | '.repeat(Math.max(0, table.column - previous.column)) || ' ';
      last.spans.push(...spans.map((span) => shifted(span, last.text.length)));
      last.text += block.text;
      last.range = { start: last.range.start, end: range.end };
    } else {
      if (previous?.id !== table.id) header = undefined;
      const empty = ' | '.repeat(table.column).trimStart();
      statements.push({
        role: table.header ? 'header-row' : 'row',
        range,
        text: empty + block.text,
        spans: spans.map((span) => shifted(span, empty.length)),
        paragraph: range.start,
        lead: header,
      });
      if (table.header) header = statements.at(-1);
    }
  });
  const others = besideProse(document, (block) => sentencesOf(block, withCuts(block, cuts)));
  return underHeadings(statements.concat(others).sort((a, b) => byPosition(a.range, b.range)));
}

function underHeadings(statements: Statement[]): Statement[] {
  let heading: Statement | undefined;
  for (const statement of statements) {
    while (statement.level && (heading?.level ?? 0) >= statement.level) heading = heading?.heading;
    statement.heading = heading;
    if (statement.level) heading = statement;
  }
  return statements;
}

function withCuts(block: Block, cuts: readonly Range[]): Statement['spans'] {
  const spans: Statement['spans'] = [...block.spans];
  let cut = firstEndingAfter(cuts, block.range.start);
  for (; cut && cut.start < block.range.end; cut = firstEndingAfter(cuts, cut.end)) {
    spans.push({ kind: 'cut', ...textRangeOf(block, cut) });
  }
  return spans.sort((a, b) => a.start - b.start);
}

function sentencesOf(
  { role, level, list, text, prose, map, range }: Block,
  spans: Statement['spans'],
): Statement[] {
  const sentences = role === 'heading' ? [{ start: 0, end: text.length }] : splitSentences(prose);
  let open: Statement['spans'] = [];
  let next = 0;
  return sentences.map((sentence) => {
    for (let span = spans[next]; span && span.start < sentence.end; span = spans[++next]) open.push(span);
    open = open.filter((span) => overlaps(span, sentence));
    return {
      role: role === 'heading' ? role : list ? 'item' : 'sentence',
      range: toSource(map, sentence),
      text: text.slice(sentence.start, sentence.end),
      spans: open.map((span) => shifted(span, -sentence.start)),
      paragraph: range.start,
      level,
      step: list?.ordered && list.depth === 1 ? { list: list.id, item: list.item } : undefined,
    };
  });
}

function shifted<T extends Range>(span: T, by: number): T {
  return { ...span, start: span.start + by, end: span.end + by };
}
