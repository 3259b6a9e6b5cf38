import { isSameLook, type Look } from '../../formats/word/markup.ts';
import type { Paragraph } from '../../formats/word/paragraphs.ts';
import type { Piece } from '../../formats/word/runs.ts';
import { childOf } from '../../formats/word/xml.ts';
import { firstIndex } from '../../text/range.ts';
import { type Change, type Token, Untrackable } from './changes.ts';
import { isInsertion, type MarkedParagraph, type Slot, type Stamp } from './marked-paragraph.ts';
import { runProperties, textXml } from './spelling.ts';

export interface Marking {
  paragraphs: readonly Paragraph[];
  marked(line: number): MarkedParagraph;
  stamp: Stamp;
}

/** Puts one change into its paragraphs. */
export function placeChange(marking: Marking, { removed, added, next }: Change): void {
  if ([...removed, ...added].some(({ fixed }) => fixed))
    throw new Untrackable('it touches a field, a formula, a drawing or the mark of a note');
  const isWhole = removed.at(-1) === next;
  for (const [index, { line, at, text, prefix }] of removed.entries()) {
    const marked = marking.marked(line);
    if (prefix === undefined) marked.remove({ start: at, end: at + text.length });
    else
      removeEnd(
        marking,
        line,
        isWhole || (added.length === 0 && removed[index - 1] !== undefined && startsLine(removed, line)),
      );
  }

  const marked = marking.marked(next.line);
  const from = removed.find(({ line }) => line === next.line)?.at ?? next.at;
  let reached = from;
  let last: Slot | undefined;
  const stretches = stretchesIn(added);
  for (const [index, { text, look, prefix }] of stretches.entries()) {
    const precedesLink = stretches.slice(index).some((it) => it.look.link !== undefined);
    const slot = slotFor(marked, look.link, precedesLink ? reached : next.at, reached, next.at);
    const leaves = last && stretches[index - 1]?.look.link !== look.link;
    // At one offset, the inside of a link and its outside still have an order.
    const isOutOfOrder =
      look.link === undefined ? slot.at < (last?.placed.end ?? 0) : slot.placed.end <= reached;
    if (leaves && isOutOfOrder) throw new Untrackable('it divides a link');
    [last, reached] = [slot, slot.at];
    if (prefix !== undefined) split(marking, next.line, slot, prefix);
    else {
      const properties = runProperties(
        marked.paragraph.part,
        modelFor(marked, from < next.at ? from : from - 1, look),
        look,
      );
      marked.add(slot, `<w:ins ${marking.stamp()}><w:r>${properties}${textXml(text)}</w:r></w:ins>`);
    }
  }
}

function startsLine(tokens: readonly Token[], line: number): boolean {
  return tokens.some((it) => it.line === line && it.at === 0);
}

/** A paragraph that has no other right after it can only be emptied. */
function removeEnd({ paragraphs, marked }: Marking, line: number, isEmptied: boolean): void {
  const { element } = paragraphs[line] as Paragraph;
  const siblings = element.parent?.children ?? [];
  const after = firstIndex(siblings.length, (at) => (siblings[at]?.start ?? 0) > element.start);
  const following = siblings.slice(after, after + 20).find(({ name }) => !name.startsWith('bookmark'));
  const isFree = following?.name === 'p' && !childOf(element, 'pPr', 'sectPr');
  if (!isEmptied && !(isFree && following === paragraphs[line + 1]?.element))
    throw new Untrackable('it joins paragraphs that do not stand side by side');
  marked(line).endIsRemoved = isFree && !childOf(element, 'pPr', 'rPr', 'del');
}

function split({ paragraphs, marked }: Marking, line: number, slot: Slot, prefix: string): void {
  const own = paragraphs[line] as Paragraph;
  const { holder, element } = slot.placed.piece;
  const parent = slot.isOutside && holder ? holder.parent : element.parent?.parent;
  if ((isInsertion(parent) ? parent?.parent : parent) !== own.element)
    throw new Untrackable('it starts a paragraph inside a link or a form field');
  const isAlike = (it: Paragraph): boolean => it.prefix === prefix && it.part === own.part;
  const model = paragraphs.findLast((it, at) => at <= line && isAlike(it)) ?? paragraphs.find(isAlike);
  const placeOf = (it: string): string => /^(?:\[.*?: )?(?:\|.*?\| )?/.exec(it)?.[0] ?? '';
  if (placeOf(prefix) !== placeOf(own.prefix) || (!model && prefix !== ''))
    throw new Untrackable('it adds a kind of paragraph that does not fit there');
  marked(line).split(slot, model);
}

/** Runs of one look. The end of a paragraph stands alone. */
function stretchesIn(tokens: readonly Token[]): Token[] {
  const stretches: Token[] = [];
  for (const token of tokens) {
    const last = stretches.at(-1);
    if (last && (last.prefix ?? token.prefix) === undefined && isSameLook(last.look, token.look))
      last.text += token.text;
    else stretches.push({ ...token });
  }
  return stretches;
}

/** New words go inside their own link, or else outside any. They may go anywhere between `from` and `to`. */
function slotFor(
  marked: MarkedParagraph,
  link: string | undefined,
  best: number,
  from: number,
  to: number,
): Slot {
  if (link !== undefined) {
    const placed = marked.pieces.find(
      ({ piece, start, end }) => piece.look.link === link && end >= from && start <= to,
    );
    if (!placed) throw new Untrackable('it adds or moves a link');
    return { placed, at: Math.min(placed.end, to) };
  }
  for (const at of [best, to, from]) {
    const [left, right] = [marked.slot(at, 'before'), marked.slot(at, 'after')];
    const { holder } = left.placed.piece;
    if (!holder) return left;
    const isEdge = at === 0 || at === marked.pieces.at(-1)?.end || right.placed.piece.holder !== holder;
    if (isEdge) return { ...left, isOutside: true };
  }
  throw new Untrackable('it divides a link');
}

/** The piece nearest to an offset that looks as the new words should, or else the one at that offset. */
function modelFor({ pieces }: MarkedParagraph, at: number, look: Look): Piece | undefined {
  const distance = ({ start, end }: (typeof pieces)[number]): number => Math.max(start - at, at - end + 1, 0);
  const near = pieces.filter(({ piece }) => !piece.fixed).sort((a, b) => distance(a) - distance(b));
  return (near.find(({ piece }) => isSameLook(piece.look, look)) ?? near[0])?.piece;
}
