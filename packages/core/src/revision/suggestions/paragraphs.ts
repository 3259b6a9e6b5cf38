import type { Format } from '../../formats/formats.ts';
import { indexLines } from '../../text/lines.ts';
import { firstIndex, type Range } from '../../text/range.ts';

export const LINE_END = /\r\n?|\n/;

/** A source, with the blank-line blocks that an editor's `para` counts. */
export interface NumberedText {
  text: string;
  paragraphs: Range[];
}

/** In the text of a Word file, each line is a paragraph. */
export function numberParagraphs(text: string, format?: Format): NumberedText {
  const lines = indexLines(text);
  const paragraphs: Range[] = [];
  let open: Range | undefined;
  for (let number = 1; number <= lines.count; number++) {
    const line = lines.rangeOf(number);
    if (text.slice(line.start, line.end).trim() === '') open = undefined;
    else if (open && format !== 'word') open.end = line.end;
    else {
      open = line;
      paragraphs.push(line);
    }
  }
  return { text, paragraphs };
}

/** From 1. Blank lines count with the paragraph before them. */
export function paragraphAt({ paragraphs }: NumberedText, offset: number): number {
  return firstIndex(paragraphs.length, (index) => (paragraphs[index] as Range).start > offset) || 1;
}

/** The paragraphs that a span touches, and one more on each side. */
export function textNear(source: NumberedText, { start, end }: Range): string {
  const before = source.paragraphs[paragraphAt(source, start) - 2];
  const after = source.paragraphs[paragraphAt(source, end - 1)];
  return source.text.slice(before?.start, after?.end);
}

/** New text with the line ends that the source has at an offset. */
export function withLineEndsOf(source: string, offset: number, text: string): string {
  const lineEnd = (LINE_END.exec(source.slice(offset)) ?? LINE_END.exec(source))?.[0] ?? '\n';
  return text.split(LINE_END).join(lineEnd);
}
