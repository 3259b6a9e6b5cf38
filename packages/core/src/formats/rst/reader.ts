import type { BlockShape, Omitted, Reading } from '../../document/document.ts';
import { buildDocument, type DocumentBuilder } from '../../document/document-builder.ts';
import { findTemplates, frontMatterEnd, orderIslands } from '../islands.ts';
import { endOfIndented, endOfRun, type Line, partOf, splitLines } from '../line.ts';
import { findPastedOutput } from '../pasted-output.ts';
import { addRstBlock } from './inline.ts';
import { type Cell, GRID_BORDER, SIMPLE_BORDER, splitCsv, splitTable } from './tables.ts';

const ADORNMENT = /^([!-/:-@[-`{-~])\1{1,500}$/;
const ITEM = /^(?:[-*+•]|(\(?(?:\d{1,4}|#|[a-z]|[ivx]{1,5})[.)]))(?:\s+|$)/;
const FIELD = /^:[^:`\s][^:`]{0,200}:(?:\s+|$)/;
const OPTION = /^--?\w[\w-]*(?:[ =][\w<>-]+)?(?:, --?[\w-]+(?:[ =][\w<>-]+)?){0,4} {2,}/;
const DIRECTIVE = /^\.\.\s+(?:\|[^|]{1,100}\|\s+(?=replace::))?([\w.+:-]{1,80}?) ?::(?:\s+|$)/;
const ADMONITION =
  /^(?:note|tip|hint|important|warning|caution|danger|attention|error|admonition|seealso|todo)$/;
const TITLED =
  /^(?:topic|sidebar|rubric|centered|table|(?:list|csv)-table|epigraph|dropdown|(?:grid-item-)?card|(?:group-)?tab|tab-item|replace)$/;
const VERSIONED = /^(?:version(?:added|changed|removed)|deprecated)$/;
const VERBATIM =
  /^(?:code.*|sourcecode|.*literal.*|highlight|raw|include|math|image|toctree|contents|index|meta|doctest|test(?:setup|cleanup|code|output)|ipython|jupyter-.*|plot|graphviz|digraph|mermaid|uml|autosummary|productionlist|role|program-output|command-output|prompt)$/;
const SENTENCE = /^[A-Z][a-z']*,?(?: [a-z']+,?){3}/;
const TYPE_FIELD = /^:(?:r|var)?type\b/;
// Extensions add directives of their own, and only the body tells whether one holds code.
const CODE =
  /^(?:[@{]|(?:import|def|class) [\w.]+(?:$|[(:])|from \S+ import |[\w.]+(?:\((?!s\))|\s=\s))(?!.*\w\.$)/;

export function readRst(source: string): Reading {
  return buildDocument(source, (builder) => {
    const bodyStart = source.startsWith('---') && /^---\s+\w+:/.test(source) ? frontMatterEnd(source) : 0;
    builder.omit('front-matter', 0, bodyStart);
    builder.islands = orderIslands(findTemplates(source), findPastedOutput(source));
    new Body(builder, splitLines(source, bodyStart), []).read(0);
  });
}

/** Lines that hold a sequence of constructs. Each method reads one and returns the index of the line after it. */
class Body {
  private listId: number | undefined;

  constructor(
    private readonly builder: DocumentBuilder,
    private readonly lines: Line[],
    /** Heading levels follow the order in which the document first uses each adornment. */
    private readonly adornments: string[],
  ) {}

  read(margin = this.lines.reduce((least, it) => (it.text ? Math.min(least, it.indent) : least), 1e9)): void {
    for (let at = 0; at < this.lines.length; ) {
      const line = this.lines[at] as Line;
      if (line.text === '') at++;
      else if (line.indent > margin && !ITEM.test(line.text)) at = this.indented(at, margin);
      else at = this.construct(line, at);
    }
  }

  private construct(line: Line, at: number): number {
    const { builder, lines } = this;
    const { text } = line;
    const next = lines[at + 1];
    const item = ITEM.exec(text);
    const isTitle =
      next?.indent === line.indent &&
      ADORNMENT.test(next.text) &&
      next.text.length >= Math.min(text.length, 4);
    if (item && !isTitle) {
      this.listId ??= builder.listId();
      return this.hanging(at, item[0].length, builder.itemShape(this.listId, item[1] !== undefined));
    }
    this.listId = undefined;
    if (/^(?:\.\.|__)(?:\s|$)/.test(text)) return this.explicit(line, at);
    if (GRID_BORDER.test(text) || SIMPLE_BORDER.test(text)) return this.table(at);
    if (ADORNMENT.test(text) && text !== '::') {
      const isOverline = next?.text && lines[at + 2]?.text === text;
      return isOverline ? this.heading(next, `${text[0]}${text[0]}`, at + 3) : this.omit('rule', at, at + 1);
    }
    if (isTitle) return this.heading(line, next.text.charAt(0), at + 2);
    if (text.startsWith('>>>'))
      return this.omit(
        'code',
        at,
        endOfRun(lines, at, (it) => it.text !== ''),
      );
    const label = FIELD.exec(text) ?? OPTION.exec(text) ?? /^\|(?:\s+|$)/.exec(text);
    if (!label) return this.paragraph(line, at);
    // Fields before any text are the document's metadata.
    if (text.startsWith(':') && builder.blocks.length === 0 && line.indent === 0) {
      return this.omit('front-matter', at, endOfIndented(lines, at + 1, 0));
    }
    if (TYPE_FIELD.test(text)) return this.omit('code', at, endOfIndented(lines, at + 1, line.indent));
    return this.hanging(at, label[0].length, builder.shape);
  }

  private paragraph(line: Line, at: number): number {
    const { lines } = this;
    const end = endOfRun(lines, at + 1, ({ text, indent }) => text !== '' && indent === line.indent);
    const block = lines.slice(at, end);
    const last = block.at(-1) as Line;
    const opensLiteral = last.text.endsWith('::');
    if (opensLiteral) block[block.length - 1] = partOf(last, 0, /\S::$/.test(last.text) ? -1 : -2);
    addRstBlock(this.builder, block);
    if (!opensLiteral) return end;
    const first = endOfRun(lines, end, ({ text }) => text === '');
    const quote = lines[first]?.indent === line.indent && /^[>$%]/.exec(lines[first]?.text ?? '')?.[0];
    const literalEnd = quote
      ? endOfRun(lines, first, ({ text }) => text.startsWith(quote))
      : endOfIndented(lines, end, line.indent);
    return literalEnd > first ? this.omit('code', first, literalEnd) : end;
  }

  /** Straight under a line it defines that term. After a blank line it is a quotation. */
  private indented(at: number, margin: number): number {
    const { shape } = this.builder;
    const end = endOfIndented(this.lines, at + 1, margin);
    const isQuote = this.lines[at - 1]?.text === '' && this.builder.blocks.length > 0;
    this.inner(isQuote ? { ...shape, role: 'quote' } : shape, this.lines.slice(at, end));
    return end;
  }

  /** A body that starts after a marker, and goes on in the deeper lines under it. */
  private hanging(at: number, markerLength: number, shape: BlockShape): number {
    const line = this.lines[at] as Line;
    const end = endOfIndented(this.lines, at + 1, line.indent);
    const rest = this.lines.slice(at + 1, end);
    const first = partOf(line, markerLength);
    const indent = rest.reduce((least, it) => (it.text ? Math.min(least, it.indent) : least), first.indent);
    this.inner(shape, [{ ...first, indent }, ...rest]);
    return end;
  }

  private inner(shape: BlockShape, lines: Line[]): void {
    const { builder } = this;
    builder.within(shape, lines[0]?.start ?? 0, () => new Body(builder, lines, this.adornments).read());
  }

  private heading(title: Line, adornment: string, end: number): number {
    const { builder, adornments } = this;
    const level = adornments.indexOf(adornment) + 1 || adornments.push(adornment);
    builder.within(builder.shapeWith({ role: 'heading', level }), title.start, () =>
      addRstBlock(builder, [title]),
    );
    return end;
  }

  private table(at: number): number {
    const { cells, end } = splitTable(this.lines, at);
    this.cells(cells, true);
    return end;
  }

  private cells(cells: Cell[], drawn: boolean): void {
    const { builder } = this;
    const id = builder.newId();
    for (let at = 0, end = 0; at < cells.length; at = end) {
      while (cells[end]?.row === cells[at]?.row) end++;
      builder.sideBySide(cells.slice(at, end), ({ lines, ...place }) =>
        this.inner(builder.shapeWith({ role: 'table-cell', table: { id, ...place, drawn } }), lines),
      );
    }
  }

  /** All that starts with two dots: a footnote, a target, a substitution, a directive or a comment. */
  private explicit(line: Line, at: number): number {
    const { builder, lines } = this;
    if (line.text === '..' && !lines[at + 1]?.text) return at + 1;
    const footnote = /^\.\.\s+\[[\w#*.-]+\](?:\s+|$)/.exec(line.text);
    if (footnote) return this.hanging(at, footnote[0].length, builder.shape);
    const end = endOfIndented(lines, at + 1, line.indent);
    const directive = DIRECTIVE.exec(line.text);
    if (directive)
      return this.directive(
        (directive[1] as string).toLowerCase(),
        partOf(line, directive[0].length),
        at,
        end,
      );
    if (/^(?:__|\.\.\s+[_|])/.test(line.text)) return this.omit('definition', at, end);
    const last = (lines[end - 1] as Line).end;
    builder.comment(line.start, last, builder.source.slice(line.start + 2, last));
    return end;
  }

  private directive(name: string, argument: Line, at: number, end: number): number {
    const { builder } = this;
    const lines = this.lines.slice(at + 1, end);
    const headEnd = endOfRun(lines, 0, ({ text }) => text !== '');
    if (VERBATIM.test(name)) {
      const caption = lines.slice(0, headEnd).find(({ text }) => /^:caption: +\S+ \S/.test(text));
      if (caption) addRstBlock(builder, [partOf(caption, ':caption:'.length)]);
      return this.omit(name === 'math' || name === 'image' ? name : 'code', at, end);
    }
    const optionsAt = Math.min(
      headEnd,
      endOfRun(lines, 0, ({ text }) => !FIELD.test(text)),
    );
    const isAdmonition = ADMONITION.test(name);
    const isVersioned = VERSIONED.test(name);
    // The argument of any other directive is most often a name, a path or a signature.
    const hasProse = isAdmonition || isVersioned || TITLED.test(name) || SENTENCE.test(argument.text);
    const opening = lines.find(({ text }) => text !== '');
    if (!hasProse && argument.text === '' && CODE.test(opening?.text ?? ''))
      return this.omit('code', at, end);
    const first = isVersioned ? partOf(argument, argument.text.search(/\s|$/)) : argument;
    const indent = opening?.indent ?? first.indent;
    const head = hasProse || argument.text === '' ? [{ ...first, indent }, ...lines.slice(0, optionsAt)] : [];
    const body = lines.slice(headEnd);
    const shape = isAdmonition ? builder.shapeWith({ admonition: name }) : builder.shape;
    this.inner(shape, name === 'csv-table' ? head : head.concat(body));
    if (name === 'csv-table') this.cells(splitCsv(lines.slice(optionsAt, headEnd), body), false);
    return end;
  }

  private omit(kind: Omitted['kind'], at: number, end: number): number {
    this.builder.omit(kind, (this.lines[at] as Line).start, (this.lines[end - 1] as Line).end);
    return end;
  }
}
