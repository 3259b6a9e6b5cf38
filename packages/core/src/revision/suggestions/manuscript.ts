import type { Document } from '../../document/document.ts';
import { UserError } from '../../errors.ts';
import { type Format, readDocument } from '../../formats/formats.ts';
import { countWords } from '../../language/words.ts';
import { applyEdits, type Edit } from '../../text/edits.ts';
import { differencesOf } from '../facts/differences.ts';
import { describeFact } from '../facts/fact.ts';
import { surroundingsOf } from '../rewrites/surroundings.ts';
import { type NumberedText, numberParagraphs } from './paragraphs.ts';

/** The text under review, as an editor numbers it and as its format reads it. */
export interface Manuscript extends NumberedText {
  format: Format;
  document: Document;
  /** Of prose, so markup and code blocks buy no AI-written words. */
  words: number;
}

/** Broken markup is no reason to turn an editor away, so such a text is read as plain text. */
export async function readManuscript(text: string, format: Format): Promise<Manuscript> {
  const reading = await readDocument(text, format);
  if (reading.kind === 'unreadable') {
    if (format === 'text') throw new UserError(`The text cannot be read: ${reading.reason}`);
    return readManuscript(text, 'text');
  }
  const { document } = reading;
  const words = document.blocks.reduce((sum, block) => sum + countWords(block.prose), 0);
  return { ...numberParagraphs(text, format), format, document, words };
}

/** What the fact check says of one change. A cut is taken as meant. */
export async function risksOf(
  { text, document, format }: Manuscript,
  edit: Edit,
  cut: boolean,
): Promise<string[]> {
  const anchor = document.blocks.find(({ range }) => range.end > edit.start) ?? document.blocks.at(-1);
  const piece = anchor && (await surroundingsOf(document, format, anchor));
  const holdsEdit =
    piece &&
    edit.start >= piece.offset &&
    piece.document.source.startsWith(text.slice(edit.start, edit.end), edit.start - piece.offset);
  const { document: before, offset } = holdsEdit ? piece : { document, offset: 0 };
  const moved = { ...edit, start: edit.start - offset, end: edit.end - offset };
  const after = await readDocument(applyEdits(before.source, [moved]), format);
  if (after.kind === 'unreadable') return [`it breaks the markup: ${after.reason}`];
  const { facts } = differencesOf(before, after.document, { mayCut: cut ? [moved] : [], isExcerpt: true });
  return facts.map(describeFact);
}
