import { viewOf } from '@prosevet/core/document';
import { UserError } from '@prosevet/core/errors';
import { readDocument } from '@prosevet/core/formats';
import { editsBetween, editsForView } from '@prosevet/core/revision';
import { applyEdits, type Edit, indexLines, type Range } from '@prosevet/core/text';
import { textAfter } from '@prosevet/judgement/decisions';
import type { Item } from '../../report/review.ts';
import { paragraphAround, withLineFeeds } from '../../reporters/judgement/source-diff.ts';

/** The paragraph of a confirm for a person to edit, with the vetted rewrite already in it. */
export async function draftOf({ row, change, document }: Item): Promise<Wording> {
  const { source, format } = document.load();
  const reading = format === 'notebook' ? await readDocument(source, format) : undefined;
  const cells = reading?.kind === 'read' ? reading.document.cells : undefined;
  if (!cells) {
    const place = change ?? row;
    const lines = indexLines(source);
    const lineAt = (offset: number): Range => lines.rangeOf(lines.positionOf(offset).line);
    const range =
      format === 'word'
        ? { start: lineAt(place.start).start, end: lineAt(place.end).end }
        : paragraphAround(source, place);
    return wordingIn(source, range, change?.edits ?? []);
  }
  const view = viewOf(cells);
  const inView = wordingIn(
    view.text,
    paragraphAround(view.text, view.rangeOf(change ?? row)),
    (change?.edits ?? []).map(view.editOf),
  );
  return {
    text: inView.text,
    editsFor(edited) {
      const edits = editsForView(cells, applyEdits(view.text, inView.editsFor(edited)));
      if (!edits) throw new UserError('The comment that names a cell must stay as it is.');
      return edits;
    },
  };
}

interface Wording {
  text: string;
  editsFor(edited: string): Edit[];
}

function wordingIn(source: string, range: Range, edits: readonly Edit[]): Wording {
  const old = source.slice(range.start, range.end);
  const lineEnd = /\r\n?|\n/.exec(old + source.slice(range.end))?.[0] ?? '\n';
  return {
    text: withLineFeeds(textAfter(source, range, edits)),
    // Only the words that differ, so that the paragraph's other confirms can still be accepted.
    editsFor: (edited) =>
      editsBetween(old, edited.replace(/\r\n?|\n/g, lineEnd)).map((it) => ({
        ...it,
        start: range.start + it.start,
        end: range.start + it.end,
      })),
  };
}
