import { diffArrays } from 'diff';

/** The parts that are not added spell the old text, and those that are not removed spell the new. */
export interface DiffPart {
  kind: 'same' | 'removed' | 'added';
  text: string;
}

const PIECE = /(`+)[^`]+\1|[\p{L}\p{N}\p{M}_]+(?:['’.][\p{L}\p{N}\p{M}]+)*|\s+|./suy;

// The search is quadratic in the number of edits. Past this many, a reader sees a new text anyway.
const MOST_EDITS = 600;

/** A code span counts as one word, and so does each of `phrases`. Changes that only a space divides are one change. */
export function diffWords(before: string, after: string, phrases: readonly string[] = []): DiffPart[] {
  const changes = diffArrays(piecesOf(before, phrases), piecesOf(after, phrases), {
    maxEditLength: MOST_EDITS,
  }) ?? [
    { value: [before], removed: true, added: false },
    { value: [after], removed: false, added: true },
  ];
  const parts: DiffPart[] = [];
  let removed = '';
  let added = '';
  const keep = (text: string): void => {
    const last = parts.at(-1);
    if (last?.kind === 'same') last.text += text;
    else parts.push({ kind: 'same', text });
  };
  const flush = (): void => {
    const space = removed.endsWith(' ') && added.endsWith(' ') ? 1 : 0;
    if (removed.length > space)
      parts.push({ kind: 'removed', text: removed.slice(0, removed.length - space) });
    if (added.length > space) parts.push({ kind: 'added', text: added.slice(0, added.length - space) });
    if (space) keep(' ');
    removed = added = '';
  };
  changes.forEach((change, index) => {
    const text = change.value.join('');
    if (change.removed) removed += text;
    else if (change.added) added += text;
    else if (text === ' ' && index > 0 && index < changes.length - 1) {
      removed += text;
      added += text;
    } else {
      flush();
      keep(text);
    }
  });
  flush();
  return parts;
}

function piecesOf(text: string, phrases: readonly string[]): string[] {
  const pieces: string[] = [];
  for (let at = 0; at < text.length; ) {
    PIECE.lastIndex = at;
    const word = PIECE.exec(text)?.[0] ?? text.slice(at);
    const piece = phrases.find((it) => it.length > word.length && text.startsWith(it, at)) ?? word;
    pieces.push(piece);
    at += piece.length;
  }
  return pieces;
}
