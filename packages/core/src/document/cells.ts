import type { Edit } from '../text/edits.ts';
import { toSource } from '../text/source-map.ts';
import type { Cell } from './document.ts';

/** An edit of a cell's text as one of the notebook's JSON. It keeps every other byte. */
export function editOfSource({ text, map, lineBreak }: Cell, edit: Edit): Edit {
  // An offset stands before the next character, so a line that goes takes its string along.
  const placeOf = (offset: number): number => toSource(map, { start: offset, end: offset }).start;
  const lines = edit.text.split('\n').map((line) => JSON.stringify(line).slice(1, -1));
  const endsCell = edit.end === text.length && edit.text.endsWith('\n');
  const spelled = endsCell ? `${lines.slice(0, -1).join(lineBreak)}\\n` : lines.join(lineBreak);
  return { start: placeOf(edit.start), end: placeOf(edit.end), text: spelled };
}
