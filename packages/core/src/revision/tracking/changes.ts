import { diffArrays } from 'diff';
import { type Look, PLAIN, PREFIX, type Stretch, stretchesOf } from '../../formats/word/markup.ts';

/** A word, a mark, a space or the end of a paragraph. */
export interface Token extends Stretch {
  /** Its line's index, and its offset in that line's text without markup. */
  line: number;
  at: number;
  /** Only the end of a paragraph has it. */
  prefix?: string;
}

/** Old tokens that go and new ones that come, before the old token `next`. */
export interface Change {
  removed: Token[];
  added: Token[];
  next: Token;
}

/** Thrown for a change that Word cannot show as a tracked one. Its message is the cause. */
export class Untrackable extends Error {}

const WORD = /[\p{L}\p{N}\p{M}]+(?:['’][\p{L}\p{N}\p{M}]+)*|./gsu;
// The search is quadratic in the number of edits. Past this many, a reader sees a new text anyway.
const MOST_EDITS = 1000;

/** What turns some old lines, which start at the index `first`, into new ones. */
export function changesBetween(oldLines: string[], newLines: string[], first: number): Change[] {
  const fresh = newLines.filter((line) => stretchesOf(line).some(({ text }) => text.trim() !== ''));
  // Whole lines that stay are set aside, or a cut paragraph would trade words with its neighbour.
  let [head, tail] = [0, 0];
  const canSpare = (): boolean => head + tail < Math.min(oldLines.length - 1, fresh.length);
  while (canSpare() && oldLines.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  while (canSpare() && oldLines[head] === fresh[head]) head++;
  const old = oldLines
    .slice(head, oldLines.length - tail)
    .flatMap((it, index) => tokensOf(it, first + head + index));
  const wanted = fresh.slice(head, fresh.length - tail).flatMap(tokensOf);
  const end = old.at(-1) as Token;
  if (wanted.length === 0) return [{ removed: old, added: [], next: end }];

  // The last paragraph's end stays, so that every change has a token after it.
  const parts = diffArrays(old.slice(0, -1).map(keyOf), wanted.slice(0, -1).map(keyOf), {
    maxEditLength: MOST_EDITS,
  }) ?? [
    { count: old.length - 1, removed: true, added: false },
    { count: wanted.length - 1, removed: false, added: true },
  ];
  const changes: Change[] = [];
  let open: Change | undefined;
  let [from, to] = [0, 0];
  for (const [index, { count, removed, added }] of [
    ...parts,
    { count: 1, removed: false, added: false },
  ].entries()) {
    const gone = added ? [] : old.slice(from, from + count);
    const come = removed ? [] : wanted.slice(to, to + count);
    from += gone.length;
    to += come.length;
    const joinsTwo = open && index < parts.length - 1 && count === 1 && gone[0]?.text === ' ';
    if (removed || added || joinsTwo) {
      if (!open) changes.push({ removed: [], added: [], next: end });
      open = changes.at(-1) as Change;
      Object.assign(open, {
        removed: open.removed.concat(gone),
        added: open.added.concat(come),
        next: old[from],
      });
    } else {
      if (gone.some(({ prefix }, at) => prefix !== come[at]?.prefix))
        throw new Untrackable('it changes the kind of a paragraph');
      open = undefined;
    }
  }
  return changes;
}

function tokensOf(text: string, line: number): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  const add = (word: string, look: Look, fixed?: Stretch['fixed']): void => {
    tokens.push({ text: word, look, fixed, line, at });
    at += word.length;
  };
  for (const { text: words, look, fixed } of stretchesOf(text)) {
    for (const word of fixed ? [words] : (words.match(WORD) ?? [])) add(word, look, fixed);
  }
  tokens.push({ text: '\n', look: PLAIN, line, at, prefix: PREFIX.exec(text)?.[0] ?? '' });
  return tokens;
}

function keyOf({ text, look: { bold, italic, code, link }, fixed }: Token): string {
  return fixed || text.trim() === ''
    ? `${fixed}${link} ${text}`
    : `${+bold}${+italic}${+code}${link} ${text}`;
}
