import type { Block, Document } from '../../document/document.ts';
import type { Format } from '../../formats/formats.ts';
import { applyEdits, type Edit } from '../../text/edits.ts';
import { contains, mergeRanges, overlaps, type Range } from '../../text/range.ts';
import { RUN_WIDTH, toSource } from '../../text/source-map.ts';
import { changedWords } from './changed-words.ts';
import { type Carried, carriedSpans, delimitersOf, wordsIn } from './markup.ts';
import { mendedCut } from './mend.ts';

/** New prose for a range of one block's `text`. Code stands in backticks, and an empty string cuts. */
export interface Rewrite {
  block: Block;
  range: Range;
  replacement: string;
}

export interface Plan {
  /** Of the source: ordered, disjoint, and no wider than the words that change. */
  edits: Edit[];
  /** What the block's `text` should be once they are applied. */
  text: string;
}

/** Markup, links, entities and line wraps outside the changed words are left as they are. */
export function planRewrite({ source }: Document, format: Format, rewrite: Rewrite): Plan {
  const { block, range } = rewrite;
  const prose = rewrite.replacement.normalize('NFC').replace(/\s+/g, ' ');
  const carried = carriedSpans(source, block, range, prose);
  const changes = isCut(rewrite)
    ? mendedCut(source, block, range)
    : changedWords(block, range, prose, carried);
  const text = applyEdits(block.text, changes);
  const edits = changes.flatMap((change) => sourceEdits(source, format, block, change, carried));
  const lines = text === '' ? emptiedLines(source, block, edits) : undefined;
  return { text, edits: lines ? [{ ...lines, text: '' }] : edits };
}

export function isCut({ replacement }: Rewrite): boolean {
  return replacement.trim() === '';
}

function sourceEdits(
  source: string,
  format: Format,
  block: Block,
  change: Edit,
  carried: readonly Carried[],
): Edit[] {
  const text = withMarkup(change.text, carried, (prose) => spelled(source, format, block, prose));
  if (change.start === change.end) {
    const at = insertionPoint(block, change);
    return [{ start: at, end: at, text }];
  }
  const stays = (span: Range): boolean =>
    text !== '' && contains(span, change) && !carried.some((it) => contains(it.span, span));
  const emptied = block.spans.filter((span) => contains(change, span) && !stays(span));
  const removed = [...textPieces(source, block, change), ...delimitersOf(source, block, emptied)];
  const pieces = mergeRanges(removed);
  return pieces.map((piece, index) => ({ ...piece, text: index === 0 ? text : '' }));
}

/** New words join the text on the side where no space divides them from it, outside any span that ends or starts there. */
function insertionPoint({ map, text, spans }: Block, { start, text: words }: Edit): number {
  const next = toSource(map, { start, end: start + 1 }).start;
  if (start === 0) return next;
  const previous = toSource(map, { start: start - 1, end: start }).end;
  if (start === text.length) return previous;
  if (spans.some((span) => span.start === start)) return previous;
  return spans.some((span) => span.end === start) || !words.startsWith(' ') ? next : previous;
}

/** The source of a range of text, without the markup inside it. A wrap goes with the next line's prefix. */
function textPieces(source: string, { map, spans, text }: Block, range: Range): Range[] {
  const pieces: Range[] = [];
  for (let at = 0; at < map.length; at += RUN_WIDTH) {
    const run = { start: map[at] as number, end: map[at + 1] as number };
    if (!overlaps(run, range)) continue;
    const end = Math.min(run.end, range.end);
    const piece = toSource(map, { start: Math.max(run.start, range.start), end });
    if (end === run.end && text[end - 1] === ' ') {
      const gap = source.slice(piece.end, map[at + RUN_WIDTH + 2] ?? piece.end);
      const prefix = spans.some((span) => span.start === end) ? /^[\s>]*/ : /^[\s>#/*]*/;
      piece.end += prefix.exec(gap)?.[0].length ?? 0;
    }
    pieces.push(piece);
  }
  return pieces;
}

function withMarkup(
  prose: string,
  [first, ...rest]: readonly Carried[],
  spell: (it: string) => string,
): string {
  if (!first) return spell(prose);
  const [place] = wordsIn(prose, first.words);
  if (!place) return withMarkup(prose, rest, spell);
  return [prose.slice(0, place.start), prose.slice(place.end)]
    .map((it) => withMarkup(it, rest, spell))
    .join(first.markup);
}

/** New prose as the format writes it. A code span that only moved keeps the spelling that it had. */
function spelled(source: string, format: Format, block: Block, prose: string): string {
  return prose.replace(/`[^`]+`|[&<>]/g, (piece) => {
    if (piece.length === 1)
      return format === 'html' ? `&${{ '&': 'amp', '<': 'lt', '>': 'gt' }[piece]};` : piece;
    const span = block.spans.find((it) => it.kind === 'code' && block.text.slice(it.start, it.end) === piece);
    if (!span) return piece;
    const { start, end } = toSource(block.map, span);
    return source.slice(start, end);
  });
}

const ONLY_MARKERS = /^(?:[\s>#=*+.\-/]|\d+[.)]|\[[ x]\]|<(?:p|li|h\d)>)*$/i;
const ONLY_CLOSERS = /^(?:[\s#]|<\/(?:p|li|h\d)>)*$/i;

/** The lines of a block that lost all its text, if only a bullet or the like would be left on them. */
function emptiedLines(source: string, block: Block, edits: readonly Edit[]): Range | undefined {
  const { start, end } = wholeLines(source, { start: edits[0]?.start ?? 0, end: edits.at(-1)?.end ?? 0 });
  const before = source.slice(start, edits[0]?.start);
  const after = source.slice(edits.at(-1)?.end, end);
  if (block.table || edits.length > 1 || !ONLY_MARKERS.test(before) || !ONLY_CLOSERS.test(after)) return;
  const blankBefore = /(?<=\n)[ \t>]*\r?\n$/.exec(source.slice(Math.max(0, start - 20), start))?.[0] ?? '';
  const blankAfter = /^[ \t>]*\r?\n/.exec(source.slice(end, end + 20))?.[0] ?? '';
  if (end === source.length) return { start: start - blankBefore.length, end };
  return { start, end: blankBefore || start === 0 ? end + blankAfter.length : end };
}

/** With the last line's end. */
export function wholeLines(source: string, range: Range): Range {
  let { start, end } = range;
  while (start > 0 && source[start - 1] !== '\n' && source[start - 1] !== '\r') start--;
  while (end < source.length && source[end] !== '\n' && source[end] !== '\r') end++;
  return { start, end: Math.min(source.length, end + (source.startsWith('\r\n', end) ? 2 : 1)) };
}
