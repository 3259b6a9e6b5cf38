import type { Range } from '../../text/range.ts';
import { PLAIN, type Stretch } from './markup.ts';
import type { Styles } from './styles.ts';
import { childOf, type Part, textOf, type XmlElement } from './xml.ts';

/** Text with its place in the XML. */
export interface Piece extends Stretch {
  /** A child of a run, or a formula. */
  element: XmlElement;
  /** The XML of the link, field or formula that holds it. Other text goes before or after that. */
  holder?: Holder;
  isMonospace?: boolean;
}

export interface Holder extends Range {
  parent: XmlElement | undefined;
}

interface Field extends Holder {
  instruction: string;
  /** The result of a field is one piece in each paragraph, however many runs it has. */
  result?: Piece;
}

const CHARACTERS: Record<string, string | undefined> = {
  tab: '\t',
  ptab: '\t',
  br: ' ',
  cr: ' ',
  noBreakHyphen: '-',
  softHyphen: '\u00ad',
};
const DRAWINGS = new Set(['drawing', 'pict', 'object', 'AlternateContent']);
/** Properties, what tracked changes took out, and the second spelling of a drawing for old programs. */
export const UNSEEN = /^(?:\w+Pr|del|moveFrom|Fallback|rt)$/;
const FIELD_OF_PROSE = /^\s*(?:HYPERLINK|FORMTEXT)\b/i;

/** Reads the runs of one part in order. A field may open in one paragraph and close in another. */
export class RunReader {
  private readonly fields: Field[] = [];
  private pieces: Piece[] = [];
  /** They may hold text boxes. */
  private drawings: XmlElement[] = [];

  constructor(
    private readonly part: Part,
    private readonly styles: Styles,
    private readonly addresses: ReadonlyMap<string | undefined, string>,
  ) {}

  read(paragraph: XmlElement): { pieces: Piece[]; drawings: XmlElement[] } {
    this.pieces = [];
    this.drawings = [];
    this.inline(paragraph);
    return { pieces: this.pieces, drawings: this.drawings };
  }

  private inline(parent: XmlElement): void {
    for (const element of parent.children) {
      const { name, attributes = {}, start, end } = element;
      if (name === 'r') this.run(element);
      else if (name === 'oMath' || name === 'oMathPara') this.addFixed('field', 'formula', element, element);
      else if (name === 'hyperlink' || name === 'fldSimple') {
        const target =
          (this.addresses.get(attributes.id) ?? '') + (attributes.anchor ? `#${attributes.anchor}` : '');
        const instruction = attributes.instr ?? `HYPERLINK "${target}"`;
        const depth = this.fields.push({ start, end, parent, instruction });
        this.inline(element);
        this.fields.splice(depth - 1, 1);
      } else if (!UNSEEN.test(name)) this.inline(element);
    }
  }

  private run(run: XmlElement): void {
    const { isHidden, isMonospace, ...look } = this.styles.lookOf(run);
    for (const element of run.children) {
      const { name, attributes } = element;
      const field = this.fields.at(-1);
      if (name === 'fldChar') this.fieldMark(attributes?.fldCharType, run);
      else if (name === 'instrText' && field) field.instruction += textOf(this.part.xml, element);
      else if (isHidden) continue;
      else if (name === 'footnoteReference' || name === 'endnoteReference')
        this.addFixed('note', noteName(name, attributes?.id), element);
      else if (DRAWINGS.has(name)) {
        this.addFixed('field', 'drawing', element);
        this.drawings.push(element);
      } else if (name === 'ruby') this.inline(childOf(element, 'rubyBase') ?? element);
      else {
        const text = name === 't' ? textOf(this.part.xml, element).replace(/[\r\n]/g, ' ') : CHARACTERS[name];
        if (text) this.addText({ text, look, element, isMonospace });
      }
    }
  }

  private fieldMark(type: string | undefined, { start, end, parent }: XmlElement): void {
    if (type === 'begin') this.fields.push({ start, end, parent, instruction: '' });
    const closed = type === 'end' ? this.fields.pop() : undefined;
    if (closed) closed.end = end;
  }

  private addText(piece: Piece): void {
    const made = this.fields.find(({ instruction }) => !FIELD_OF_PROSE.test(instruction));
    const link = this.fields.at(-1);
    if (made?.result && made.result === this.pieces.at(-1)) made.result.text += withoutMarks(piece.text);
    else if (made) made.result = this.addFixed('field', withoutMarks(piece.text), piece.element, made);
    else if (link && /^\s*HYPERLINK/i.test(link.instruction))
      this.pieces.push({ ...piece, look: { ...piece.look, link: targetOf(link) }, holder: link });
    else this.pieces.push(piece);
  }

  private addFixed(fixed: Piece['fixed'], text: string, element: XmlElement, holder?: Holder): Piece {
    const piece = { text, look: PLAIN, fixed, element, holder };
    this.pieces.push(piece);
    return piece;
  }
}

/** Footnotes and endnotes are numbered apart. */
export function noteName(elementName: string, id = ''): string {
  return (elementName.startsWith('end') ? 'e' : '') + (id.replace(/\W/g, '') || '0');
}

function targetOf({ instruction }: Field): string {
  const [, isAnchor, target = ''] = /HYPERLINK\s+(\\l\s+)?"?([^"]*)/i.exec(instruction) ?? [];
  const percent = (character: string): string => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return (isAnchor ? '#' : '') + target.trim().replace(/[\s()\\]/g, percent);
}

function withoutMarks(text: string): string {
  return text.replaceAll('{', '(').replaceAll('}', ')').replaceAll('](', '] (');
}
