import type { Block } from '../../document/document.ts';
import type { Edit } from '../../text/edits.ts';
import type { Range } from '../../text/range.ts';
import { toSource } from '../../text/source-map.ts';

/** The edits of a block's text that cut a range, with the spaces, commas and capital that it would strand. */
export function mendedCut(source: string, block: Block, range: Range): Edit[] {
  const { text, prose } = block;
  let { start, end } = range;
  while (start < end && text[start] === ' ') start++;
  while (start < end && text[end - 1] === ' ') end--;
  if (start === end) return [{ ...range, text: '' }];

  const opensSentence = start === 0 || /[.!?]["')]? $/.test(prose.slice(Math.max(0, start - 3), start));
  const isCapital = /^\p{Lu}/u.test(text.slice(start, end));
  const commaBefore = start >= 2 && text.startsWith(', ', start - 2);
  const next = text[end] ?? '';
  if (opensSentence && /[,;:.!?]/.test(next)) end++;
  else if (commaBefore && /[,;:.!?]/.test(next)) start -= 2;
  else if (text[start - 1] === '(' && next === ')') [start, end] = [start - 1, end + 1];

  const spaceBefore = text[start - 1] === ' ';
  if (text[end] === ' ') {
    if (spaceBefore && mustKeepSpaceAt(source, block, { start, end })) start--;
    else if (spaceBefore || start === 0 || /[([“]/.test(text[start - 1] ?? '')) end++;
  } else if (spaceBefore && /^[,;:.!?)\]”]?$/.test(text[end] ?? '')) {
    start--;
  }

  const edits = [{ start, end, text: '' }];
  const first = text[end] === ' ' ? end + 1 : end;
  const word = /^\p{Ll}+(?![\p{L}\d_/]|\.\w)/u.exec(prose.slice(first, first + 40))?.[0];
  if (opensSentence && isCapital && word) {
    edits.push({ start: first, end: first + 1, text: word.charAt(0).toUpperCase() });
  }
  return edits;
}

/** The space after a cut stays if it is a line wrap, or if emphasis closes just before it. */
function mustKeepSpaceAt(source: string, block: Block, cut: Range): boolean {
  if (block.spans.some(({ start, end }) => end === cut.end && start < cut.start)) return true;
  if (block.spans.some(({ start, end }) => start === cut.start && end > cut.end)) return false;
  const space = toSource(block.map, { start: cut.end, end: cut.end + 1 });
  return /[\r\n]/.test(source.slice(space.start, space.end));
}
