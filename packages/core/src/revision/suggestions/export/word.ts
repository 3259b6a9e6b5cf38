import {
  CommentRangeEnd,
  CommentRangeStart,
  CommentReference,
  DeletedTextRun,
  Document,
  type ICommentOptions,
  InsertedTextRun,
  type IRunOptions,
  Packer,
  Paragraph,
  type ParagraphChild,
  Tab,
  TextRun,
} from 'docx';
import { legalInXml } from '../../../formats/word/xml.ts';
import { LINE_END } from '../paragraphs.ts';
import type { Comment, MarkedText } from './marks.ts';

const AUTHOR = 'prosevet';
const BLANK_LINES = /\n(?:[^\S\n]*\n)+/;
const PARAGRAPH_GAP_TWIPS = 160;

/** The source as it is typed, with each change tracked and each comment on its words. */
export function toWord({ stretches, notes }: MarkedText, date: Date): Promise<Uint8Array> {
  const comments: ICommentOptions[] = [];
  // Comments and tracked changes draw on one series of ids.
  let nextId = 0;
  const revision = (run: IRunOptions) => ({ ...run, id: nextId++, author: AUTHOR, date: date.toISOString() });
  const commented = (said: readonly Comment[], runs: ParagraphChild[]): ParagraphChild[] => {
    const ids = said.map((lines) => {
      comments.push({
        id: nextId,
        author: AUTHOR,
        date,
        children: lines.map((line) => new Paragraph(legalInXml(line))),
      });
      return nextId++;
    });
    const ends = ids.flatMap((id) => [
      new CommentRangeEnd(id),
      new TextRun({ children: [new CommentReference(id)] }),
    ]);
    return [...ids.map((id) => new CommentRangeStart(id)), ...runs, ...ends];
  };
  const untracked = (text: string): TextRun[] => runsOf(text).map((run) => new TextRun(run));

  const paragraphs: ParagraphChild[][][] = [[commented(notes, [])]];
  for (const stretch of stretches) {
    if (stretch.kind === 'plain') {
      const lines = stretch.text.split(LINE_END).join('\n');
      const [first = '', ...rest] = (stretch === stretches.at(-1) ? lines.trimEnd() : lines).split(
        BLANK_LINES,
      );
      paragraphs.at(-1)?.push(untracked(first));
      for (const text of rest) paragraphs.push([untracked(text)]);
      continue;
    }
    const { text, replacement } = stretch;
    const runs =
      replacement === undefined
        ? untracked(text)
        : [
            ...runsOf(text).map((run) => new DeletedTextRun(revision(run))),
            ...runsOf(replacement).map((run) => new InsertedTextRun(revision(run))),
          ];
    paragraphs.at(-1)?.push(commented(stretch.comments, runs));
  }
  const children = paragraphs.map(
    (parts) => new Paragraph({ children: parts.flat(), spacing: { after: PARAGRAPH_GAP_TWIPS } }),
  );
  return Packer.toBuffer(
    new Document({
      creator: AUTHOR,
      features: { trackRevisions: true },
      comments: { children: comments },
      sections: [{ children }],
    }),
  );
}

/** Word shows a line break or a tab only as an element of its own. */
function runsOf(text: string): IRunOptions[] {
  return (text.match(/\r\n?|[\n\t]|[^\r\n\t]+/g) ?? []).map((piece) => {
    if (piece === '\t') return { children: [new Tab()] };
    return LINE_END.test(piece) ? { break: 1 } : { text: legalInXml(piece) };
  });
}
