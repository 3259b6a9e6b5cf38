import { diffWords } from '@prosevet/core/revision';
import type { Edit } from '@prosevet/core/text';
import { textAfter } from '@prosevet/judgement/decisions';
import type { Item } from '../../report/review.ts';
import { paragraphAround, withLineFeeds } from '../../reporters/judgement/source-diff.ts';

/** The paragraph of a confirm for a person to edit, with the vetted rewrite already in it. */
export function draftOf({ row, change, document }: Item): { text: string; editsFor(edited: string): Edit[] } {
  const { source } = document.load();
  const range = paragraphAround(source, change ?? row);
  const old = source.slice(range.start, range.end);
  const lineEnd = /\r\n?|\n/.exec(old + source.slice(range.end))?.[0] ?? '\n';
  return {
    text: withLineFeeds(textAfter(source, range, change?.edits ?? [])),
    // Only the words that differ, so that the paragraph's other confirms can still be accepted.
    editsFor(edited) {
      const edits: Edit[] = [];
      let at = range.start;
      for (const { kind, text } of diffWords(old, edited.replace(/\r\n?|\n/g, lineEnd))) {
        const last = edits.at(-1);
        if (kind === 'removed') edits.push({ start: at, end: at + text.length, text: '' });
        else if (kind === 'added' && last?.end === at) last.text += text;
        else if (kind === 'added') edits.push({ start: at, end: at, text });
        if (kind !== 'added') at += text.length;
      }
      return edits;
    },
  };
}
