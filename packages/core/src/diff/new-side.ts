import { mergeRanges, type Range } from '../text/range.ts';
import type { Hunk } from './parse.ts';

const FENCE = /^ *(?:`{3,}(?=[^`]*$)|~{3,})/;

/** The added lines as ordered ranges of a source. Undefined if the source is not what the hunks describe. */
export function addedRanges(source: string, hunks: readonly Hunk[]): Range[] | undefined {
  const added: Range[] = [];
  let line = 1;
  let start = 0;
  // A diff counts only LF as a line end.
  const nextStart = (): number => source.indexOf('\n', start) + 1 || source.length + 1;
  for (const hunk of hunks) {
    for (; line < hunk.firstLine && start <= source.length; line++) start = nextStart();
    for (const { text, added: isAdded } of hunk.lines) {
      const next = nextStart();
      if (start > source.length || !isSameLine(source.slice(start, next), text)) return undefined;
      if (isAdded) added.push({ start, end: Math.min(next, source.length) });
      start = next;
      line++;
    }
  }
  return mergeRanges(added);
}

/** In a diff that mixes encodings, the lines of a legacy file have lost all but their ASCII. */
function isSameLine(onDisk: string, inDiff: string): boolean {
  const comparable = (line: string): string =>
    (inDiff.includes('\ufffd') ? line.replace(/\P{ASCII}/gu, '') : line).trimEnd();
  return comparable(onDisk) === comparable(inDiff);
}

/**
 * The new file as far as the hunks show it, with blank lines for the rest so that line numbers hold.
 * With `hasFences`, a fence that a hunk cuts is mended in those blank lines, or it would turn prose into code.
 */
export function sourceFromHunks(hunks: readonly Hunk[], hasFences: boolean): string {
  let source = '';
  let line = 1;
  let openFence: string | undefined;
  for (const { firstLine, lines } of hunks) {
    const texts = lines.map(({ text }) => text);
    const gap = firstLine - line;
    if (gap > 0) {
      const wanted = hasFences ? fenceClosedIn(texts) : undefined;
      const mending = [openFence, wanted].filter((fence) => fence !== undefined);
      // One free line cannot both close a fence and open the next, so the fence stays open.
      const filler = mending.length > gap ? [] : mending;
      source += filler.map((fence) => `${fence}\n`).join('') + '\n'.repeat(gap - filler.length);
      openFence = wanted;
    }
    if (hasFences) openFence = texts.reduce(fenceAfter, openFence);
    source += `${texts.join('\n')}\n`;
    line = firstLine + lines.length;
  }
  return source;
}

/** A first fence with no language, and with a blank line or nothing after it, is taken to close a block. */
function fenceClosedIn(texts: readonly string[]): string | undefined {
  const index = texts.findIndex((text) => FENCE.test(text));
  const fence = texts[index]?.trimEnd();
  const closes = fence !== undefined && FENCE.exec(fence)?.[0] === fence && texts[index - 1] !== '';
  return closes && !texts[index + 1]?.trim() && (index > 0 || texts.length > 1) ? fence : undefined;
}

function fenceAfter(open: string | undefined, text: string): string | undefined {
  const fence = FENCE.exec(text)?.[0];
  if (open === undefined) return fence;
  return fence === text.trimEnd() && fence.trim().startsWith(open.trim()) ? undefined : open;
}
