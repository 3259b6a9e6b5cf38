import { UserError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import type { Decoded } from '../../text/encoding.ts';
import { CODE_PREFIX, lineOf, PLAIN } from './markup.ts';
import { Package } from './package.ts';
import { noteName, type Piece, RunReader, UNSEEN } from './runs.ts';
import { Styles } from './styles.ts';
import type { Part, XmlElement } from './xml.ts';

/** One that holds text. It is one line of the source. */
export interface Paragraph {
  part: Part;
  element: XmlElement;
  prefix: string;
  pieces: Piece[];
}

/** The text that stands for a Word file everywhere else. The same bytes always give the same text. */
export function sourceOfWord(bytes: Buffer): Decoded {
  try {
    const text = sourceOf(paragraphsOf(new Package(bytes)));
    if (text.length <= LIMITS.fileBytes) return { kind: 'text', text, encoding: 'utf-8' };
    return {
      kind: 'refused',
      reason: `its text is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB`,
    };
  } catch (error) {
    if (error instanceof UserError) return { kind: 'refused', reason: error.message };
    throw error;
  }
}

export function sourceOf(paragraphs: readonly Paragraph[]): string {
  return paragraphs.map(({ prefix, pieces }) => `${lineOf(prefix, pieces)}\n`).join('');
}

/** The body with its tables and text boxes, then the footnotes and the endnotes. */
export function paragraphsOf(file: Package): Paragraph[] {
  const related = (type: string): Part | undefined => file.related(file.main.name, type);
  const styles = new Styles(related('styles'), related('numbering'));
  const paragraphs: Paragraph[] = [];
  for (const part of [file.main, related('footnotes'), related('endnotes')]) {
    if (!part) continue;
    const addresses = new Map(file.relationships(part.name).map(({ id, target }) => [id, target]));
    const runs = new RunReader(part, styles, addresses);
    const visit = (parent: XmlElement, place: Place): void => {
      for (const element of parent.children) {
        if (element.name === 'altChunk')
          throw new UserError(
            'it holds text in another format, which Word converts on opening. Open it and save it',
          );
        if (element.name !== 'p') {
          if (!UNSEEN.test(element.name)) visit(element, placeInside(element, place));
          continue;
        }
        const { pieces, drawings } = runs.read(element);
        const kind = styles.prefixOf(element);
        if (kind !== undefined && pieces.some(({ text }) => text.trim() !== ''))
          paragraphs.push({ part, element, prefix: place.note + place.cell + kind, pieces });
        for (const drawing of drawings) visit(drawing, place);
      }
    };
    visit(part.root, { note: '', cell: '' });
  }
  settleLooks(paragraphs);
  return paragraphs;
}

interface Place {
  note: string;
  cell: string;
  /** How far the outermost table has come. A table inside a cell counts as that cell's text. */
  table?: { row: number; column: number };
}

function placeInside({ name, attributes }: XmlElement, place: Place): Place {
  if (name === 'footnote' || name === 'endnote')
    return { ...place, note: `[^${noteName(name, attributes?.id)}]: ` };
  const { table, cell } = place;
  if (cell !== '') return place;
  if (name === 'tbl') return { ...place, table: { row: 0, column: 0 } };
  if (table && name === 'tr') Object.assign(table, { row: table.row + 1, column: 0 });
  return table && name === 'tc' ? { ...place, cell: `|${table.row}:${++table.column}| ` } : place;
}

/** Decides what only the whole can tell: whether a typewriter font means code, and what is no emphasis. */
function settleLooks(paragraphs: readonly Paragraph[]): void {
  let balance = 0;
  for (const { pieces } of paragraphs)
    for (const { text, isMonospace } of pieces) balance += isMonospace ? text.length : -text.length;
  for (const paragraph of paragraphs) {
    const { pieces, prefix } = paragraph;
    const isHeading = prefix.endsWith('# ');
    for (const piece of pieces) {
      const { look, isMonospace = false } = piece;
      piece.look = {
        ...look,
        bold: look.bold && !isHeading,
        code: look.code || (isMonospace && balance < 0),
      };
    }
    const isAllCode = pieces.every(({ look, text }) => look.code || text.trim() === '');
    if (isAllCode && prefix === '') paragraph.prefix = CODE_PREFIX;
    if (paragraph.prefix.endsWith(CODE_PREFIX)) for (const piece of pieces) piece.look = PLAIN;
  }
}
