import type { Paragraph } from '../../formats/word/paragraphs.ts';
import type { Piece } from '../../formats/word/runs.ts';
import { childOf, textOf, type XmlElement } from '../../formats/word/xml.ts';
import type { Edit } from '../../text/edits.ts';
import { firstEndingAfter, mergeRanges, overlaps, type Range } from '../../text/range.ts';
import { outerOf, paragraphProperties, tagsOf, textXml } from './spelling.ts';

/** A piece, with its range in the paragraph's text. */
export interface PlacedPiece extends Range {
  piece: Piece;
}

/** A place between characters, held by the piece on one side of it. */
export interface Slot {
  placed: PlacedPiece;
  at: number;
  /** Just outside the link or field that holds the piece. */
  isOutside?: boolean;
}

/** Gives the attributes of one more tracked change. */
export type Stamp = () => string;

/** Collects what happens to one paragraph, and gives it as edits of the XML. All else in the XML stays as it is. */
export class MarkedParagraph {
  readonly pieces: PlacedPiece[];
  endIsRemoved = false;
  private readonly removed: Range[] = [];
  private readonly added: { slot: Slot; xml: () => string }[] = [];
  /** For each new paragraph that is split off the front, the one whose formatting it takes. */
  private readonly models: (Paragraph | undefined)[] = [];

  constructor(
    readonly paragraph: Paragraph,
    private readonly stamp: Stamp,
  ) {
    let end = 0;
    this.pieces = paragraph.pieces.map((piece) => {
      end += piece.text.length;
      return { piece, start: end - piece.text.length, end };
    });
  }

  /** At an offset, with the character before it or the one after it. */
  slot(at: number, side: 'before' | 'after'): Slot {
    const placed =
      firstEndingAfter(this.pieces, side === 'before' ? at - 1 : at) ?? (this.pieces.at(-1) as PlacedPiece);
    return { placed, at, isOutside: placed.piece.fixed !== undefined };
  }

  remove(range: Range): void {
    this.removed.push(range);
  }

  add(slot: Slot, xml: string): void {
    this.added.push({ slot, xml: () => xml });
  }

  /** Call it from left to right. */
  split(slot: Slot, model: Paragraph | undefined): void {
    const next = this.models.push(model);
    const [open, close] = tagsOf(this.paragraph.part, this.paragraph.element);
    // The start tag holds the paragraph's id, which no other may have.
    this.added.push({ slot, xml: () => `${close}${open.replace(/\s.*/s, '>')}${this.properties(next)}` });
  }

  edits(): Edit[] {
    const { element } = this.paragraph;
    const own = childOf(element, 'pPr') ?? { start: element.innerStart, end: element.innerStart };
    const edits: Edit[] = [];
    if (this.models.length > 0 || this.endIsRemoved)
      edits.push({ start: own.start, end: own.end, text: this.properties(0) });
    const removed = mergeRanges(this.removed);
    const inside = new Map<PlacedPiece, typeof this.added>();
    for (const it of this.added) {
      if (it.slot.isOutside) edits.push(this.beside(it.slot, it.xml()));
      else inside.set(it.slot.placed, [...(inside.get(it.slot.placed) ?? []), it]);
    }
    for (const placed of this.pieces) {
      const cuts = removed.filter((it) => overlaps(it, placed));
      if (cuts.length > 0 || inside.has(placed))
        edits.push(this.rewritten(placed, cuts, inside.get(placed) ?? []));
    }
    return edits;
  }

  private properties(index: number): string {
    const { paragraph, models } = this;
    if (index < models.length) return paragraphProperties(models[index], `<w:ins ${this.stamp()}/>`, true);
    if (this.endIsRemoved) return paragraphProperties(paragraph, `<w:del ${this.stamp()}/>`, false);
    return outerOf(paragraph.part, childOf(paragraph.element, 'pPr'));
  }

  private rewritten({ piece, start, end }: PlacedPiece, cuts: Range[], added: typeof this.added): Edit {
    const { part } = this.paragraph;
    const { element } = piece;
    const { run, open, close, isFirst, isLast } = this.runOf(element);
    const inner = [...cuts.flatMap((it) => [it.start, it.end]), ...added.map(({ slot }) => slot.at)];
    const bounds = [...new Set([start, end, ...inner.filter((it) => it > start && it < end)])].sort(
      (a, b) => a - b,
    );
    const whole = element.name === 't' ? textOf(part.xml, element).replace(/[\r\n]/g, ' ') : undefined;
    const text = bounds.map((from, index) => {
      const here = added.filter(({ slot }) => slot.at === from).map(({ xml }) => xml());
      const to = bounds[index + 1];
      const before = this.outsideInsertion(run.parent, here.join(''));
      if (to === undefined) return before;
      const isCut = cuts.some((it) => overlaps(it, { start: from, end: to }));
      const content =
        whole === undefined
          ? outerOf(part, element)
          : textXml(whole.slice(from - start, to - start), isCut ? 'delText' : 't');
      return (
        before + (isCut ? `<w:del ${this.stamp()}>${open}${content}${close}</w:del>` : open + content + close)
      );
    });
    return {
      start: isFirst ? run.start : element.start,
      end: isLast ? run.end : element.end,
      text: (isFirst ? '' : close) + text.join('') + (isLast ? '' : open),
    };
  }

  private beside({ placed: { piece, start }, at }: Slot, xml: string): Edit {
    const edge = at > start ? 'end' : 'start';
    const edit = (offset: number, text: string): Edit => ({ start: offset, end: offset, text });
    if (piece.holder) return edit(piece.holder[edge], this.outsideInsertion(piece.holder.parent, xml));
    const { run, open, close, isFirst, isLast } = this.runOf(piece.element);
    const text = this.outsideInsertion(run.parent, xml);
    return (edge === 'end' ? isLast : isFirst)
      ? edit(run[edge], text)
      : edit(piece.element[edge], close + text + open);
  }

  private runOf(element: XmlElement) {
    const { part } = this.paragraph;
    const run = element.parent as XmlElement;
    const [open, close] = tagsOf(part, run);
    const isFirst = run.children.find(({ name }) => name !== 'rPr') === element;
    return {
      run,
      open: open + outerOf(part, childOf(run, 'rPr')),
      close,
      isFirst,
      isLast: run.children.at(-1) === element,
    };
  }

  /** What is added inside someone's tracked insertion must not become part of it. */
  private outsideInsertion(parent: XmlElement | undefined, xml: string): string {
    if (xml === '' || !isInsertion(parent)) return xml;
    const [open, close] = tagsOf(this.paragraph.part, parent as XmlElement);
    return close + xml + open.replace(/(:id=["'])\d+/, `$1${/\d+/.exec(this.stamp())?.[0]}`);
  }
}

export function isInsertion(element: XmlElement | undefined): boolean {
  return element?.name === 'ins' || element?.name === 'moveTo';
}
