import type { Block, Document, Omitted } from '@prosevet/core/document';
import { type Format, frontMatterProse } from '@prosevet/core/formats';
import {
  byPosition,
  cutPoint,
  type Edit,
  firstIndex,
  mergeRanges,
  overlapsAny,
  type Range,
  RUN_WIDTH,
  type SourceMap,
} from '@prosevet/core/text';

/** A stretch of a source as a model reads it. */
export interface Written {
  text: string;
  map: SourceMap;
  /** The source of its code blocks. A model may cite them, and may neither fault nor change them. */
  evidence: Range[];
}

/** The most characters that are shown of a code block, and of any other run of source with no prose in it. */
const LONGEST = { code: 1800, other: 400 };
const DEEPEST_INDENT = 12;

export function isEvidence({ kind }: Omitted): boolean {
  return kind === 'code' || kind === 'log' || kind === 'math';
}

/** The document's blocks, after those of its front matter. */
export function proseOf(document: Document): Block[] {
  return [...frontMatterProse(document).map(({ block }) => block), ...document.blocks];
}

/**
 * Shows ranges of a source with their markup. Wrapped lines are joined, so that a quote can cross a wrap and
 * wrapping again costs no call. Comments, and all front matter but the title and description, are left out.
 */
export function asWritten(document: Document, format: Format): (range: Range) => Written {
  // A user who asks about comments has not agreed to send the program.
  if (format.startsWith('comments:'))
    return (range) => blocksAlone(startingIn(document.blocks, range, rangeOf));
  const evidence = document.omitted.filter(isEvidence);
  const holes = holesIn(document);
  const edits = [...holes, ...spacingOf(document, holes, evidence)].sort(byPosition);
  return (range) => {
    const shown = new MappedText();
    let at = range.start;
    for (const edit of startingIn(edits, range, (it) => it)) {
      shown.add(document.source.slice(at, edit.start), at, edit.start);
      at = Math.min(edit.end, range.end);
      shown.add(edit.text, edit.start, at);
    }
    shown.add(document.source.slice(at, range.end), at, range.end);
    const code = startingIn(evidence, range, (it) => it).map(({ start, end }) => ({ start, end }));
    return { ...shown.trimmed(), evidence: code };
  };
}

function blocksAlone(blocks: readonly Block[]): Written {
  const shown = new MappedText();
  for (const { text, map, range } of blocks) {
    shown.add('\n\n', range.start, range.start);
    for (let at = 0; at < map.length; at += RUN_WIDTH) {
      shown.add(text.slice(map[at], map[at + 1]), map[at + 2] as number, map[at + 3] as number);
    }
  }
  return { ...shown.trimmed(), evidence: [] };
}

/** What is left out or shortened, in order. */
function holesIn(document: Document): Edit[] {
  const { source, blocks, omitted, comments } = document;
  const known = mergeRanges([...blocks.map(rangeOf), ...omitted, ...comments]);
  const markup = [...known, { start: source.length }].map(({ start }, index) => ({
    start: known[index - 1]?.end ?? 0,
    end: start,
  }));
  const holes = [
    ...comments.map(({ start, end }) => ({ start, end, text: '' })),
    ...omitted.flatMap((it) =>
      it.kind === 'front-matter'
        ? aroundFields(document, it)
        : middleOf(source, it, isEvidence(it) ? LONGEST.code : LONGEST.other),
    ),
    ...markup.flatMap((it) => middleOf(source, it, LONGEST.other)),
  ].sort(byPosition);
  let end = 0;
  return holes.filter((hole) => {
    if (hole.start < end) return false;
    end = hole.end;
    return true;
  });
}

function aroundFields(document: Document, whole: Range): Edit[] {
  const fields = frontMatterProse(document);
  const closing = { start: fields.at(-1)?.block.range.end ?? 0, end: whole.end };
  return [
    ...fields.map(({ name, block }, index) => ({
      start: fields[index - 1]?.block.range.end ?? 0,
      end: block.range.start,
      text: `${index === 0 ? '---' : ''}\n${name}: `,
    })),
    { ...closing, text: fields.length > 0 ? '\n---' : '' },
  ];
}

function middleOf(source: string, { start, end }: Range, longest: number): Edit[] {
  if (end - start <= longest) return [];
  const kept = (at: number): number => {
    const lineEnd = source.slice(at, at + 80).search(/[\r\n]/);
    return lineEnd < 0 ? cutPoint(source, at) : at + lineEnd;
  };
  return [{ start: kept(start + 0.6 * longest), end: kept(end - 0.2 * longest), text: ' [… shortened …]' }];
}

/** One space for a wrap, one kind of line end, and no padding in tables. */
function* spacingOf(document: Document, holes: readonly Edit[], evidence: readonly Range[]): Generator<Edit> {
  const { source } = document;
  const running = mergeRanges(proseOf(document).flatMap(({ table, range }) => (table ? [] : range)));
  const run = /\s{2,}|[^\S ]|-{4,}/g;
  for (let found = run.exec(source); found; found = run.exec(source)) {
    const [spaces] = found;
    const range = { start: found.index, end: run.lastIndex };
    const lines = spaces.split(/\r\n?|\n/);
    let text = spaces;
    if (overlapsAny(evidence, range)) text = lines.join('\n');
    else if (spaces[0] === '-') text = /\|/.test(source.slice(range.end, range.end + 3)) ? '---' : spaces;
    else if (overlapsAny(running, range)) {
      text = ' ';
      while (lines.length > 1 && /[> \t]/.test(source.charAt(range.end))) run.lastIndex = ++range.end;
    } else if (lines.length > 1) {
      text = '\n'.repeat(Math.min(2, lines.length - 1)) + lines.at(-1)?.slice(0, DEEPEST_INDENT);
    } else if (source[range.start - 1] === '|' || source[range.end] === '|') text = ' ';
    if (text !== spaces && !overlapsAny(holes, range)) yield { ...range, text };
  }
}

function rangeOf({ range }: Block): Range {
  return range;
}

function startingIn<T>(items: readonly T[], { start, end }: Range, placeOf: (item: T) => Range): T[] {
  const from = (offset: number): number =>
    firstIndex(items.length, (index) => placeOf(items[index] as T).start >= offset);
  return items.slice(from(start), from(end));
}

class MappedText {
  private text = '';
  private readonly map: number[] = [];

  add(piece: string, start: number, end: number): void {
    const text = this.text === '' ? piece.replace(/^\s*\n/, '') : piece;
    if (text === '') return;
    const from = piece.length === end - start ? end - text.length : start;
    this.map.push(this.text.length, this.text.length + text.length, from, end);
    this.text += text;
  }

  trimmed(): Omit<Written, 'evidence'> {
    return { text: this.text.trimEnd(), map: this.map };
  }
}
