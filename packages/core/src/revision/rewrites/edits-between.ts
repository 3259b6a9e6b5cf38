import { diffArrays } from 'diff';
import type { Edit } from '../../text/edits.ts';
import { type DiffPart, diffWords } from './word-diff.ts';

/** The edits that make one text of another, each no wider than the words or whole lines that change. */
export function editsBetween(before: string, after: string): Edit[] {
  const linesOf = (text: string): string[] => text.split(/(?<=\n)/);
  const edits: Edit[] = [];
  let at = 0;
  const take = ({ kind, text }: DiffPart): void => {
    const last = edits.at(-1);
    if (kind === 'removed') edits.push({ start: at, end: at + text.length, text: '' });
    else if (kind === 'added' && last?.end === at) last.text += text;
    else if (kind === 'added') edits.push({ start: at, end: at, text });
    if (kind !== 'added') at += text.length;
  };
  let removed: string[] = [];
  let added: string[] = [];
  const flush = (): void => {
    const pairs =
      removed.length === added.length
        ? removed.map((it, index) => [it, added[index]])
        : [[removed.join(''), added.join('')]];
    for (const [old = '', fresh = ''] of pairs) diffWords(old, fresh).forEach(take);
    [removed, added] = [[], []];
  };
  for (const change of diffArrays(linesOf(before), linesOf(after))) {
    if (change.removed) removed = change.value;
    else if (change.added) added = change.value;
    else {
      flush();
      take({ kind: 'same', text: change.value.join('') });
    }
  }
  flush();
  return edits;
}
