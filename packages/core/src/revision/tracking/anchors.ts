import { PREFIX, stretchesOf } from '../../formats/word/markup.ts';
import type { XmlElement } from '../../formats/word/xml.ts';
import type { LineIndex } from '../../text/lines.ts';
import type { Range } from '../../text/range.ts';
import type { Marking } from './placing.ts';

/** The source ends in a line end, and what follows that counts with the last paragraph. */
export function lineAt(lines: LineIndex, offset: number): number {
  return Math.min(lines.positionOf(offset).line, lines.count - 1);
}

/** Marks the words that a comment is about. Returns a line for the comment if it had to go elsewhere. */
export function anchorComment(
  marking: Marking,
  source: string,
  lines: LineIndex,
  words: Range,
  id: string,
): string[] {
  const host = hostOf(marking, source, lines, words);
  const { start, end } = host ?? words;
  const put = (offset: number, side: 'before' | 'after', xml: string): void => {
    const line = lineAt(lines, side === 'before' ? offset - 1 : offset);
    const range = lines.rangeOf(line);
    let at = 0;
    for (const it of stretchesOf(source.slice(range.start, range.end))) {
      const taken = offset - range.start - it.start;
      if (taken <= 0) break;
      at += it.fixed || taken >= it.text.length ? it.text.length : taken;
    }
    const marked = marking.marked(line - 1);
    marked.add(marked.slot(at, side), xml);
  };
  put(start, 'after', `<w:commentRangeStart ${id}/>`);
  put(
    end,
    end > start ? 'before' : 'after',
    `<w:commentRangeEnd ${id}/><w:r><w:commentReference ${id}/></w:r>`,
  );
  return host
    ? [`On "${source.slice(words.start, words.end).replace(/\s+/g, ' ')}", in a note or a text box:`]
    : [];
}

/** Word allows no comment in a text box, and LibreOffice may not open a file with one in a note. */
function hostOf({ paragraphs }: Marking, source: string, lines: LineIndex, words: Range): Range | undefined {
  const isInBody = (line: number): boolean => {
    let element: XmlElement | undefined = paragraphs[line - 1]?.element;
    while (element && !/^(?:body|txbxContent)$/.test(element.name)) element = element.parent;
    return element?.name === 'body';
  };
  let line = lineAt(lines, words.start);
  if (isInBody(line) && isInBody(lineAt(lines, Math.max(words.start, words.end - 1)))) return undefined;
  const { start, end } = lines.rangeOf(line);
  const note = PREFIX.exec(source.slice(start, end))?.groups?.note;
  const mark = note === undefined ? -1 : source.indexOf(`[^${note}]`);
  if (mark >= 0) line = lineAt(lines, mark);
  if (mark >= 0 && isInBody(line)) return { start: mark, end: mark + `[^${note}]`.length };
  while (line > 1 && !isInBody(line)) line--;
  return lines.rangeOf(line);
}
