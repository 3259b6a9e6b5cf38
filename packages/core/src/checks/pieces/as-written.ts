import { MASK, textRangeOf } from '../../document/document.ts';
import { straightenQuotes } from '../../document/masks.ts';
import { firstIndex, type Range } from '../../text/range.ts';
import { RUN_WIDTH, type SourceMap, shifted, toSource } from '../../text/source-map.ts';
import type { SplitBlock } from '../check.ts';

type Run = [textStart: number, textEnd: number, sourceStart: number, sourceEnd: number];

function runAt(map: SourceMap, index: number): Run {
  return map.slice(index * RUN_WIDTH, (index + 1) * RUN_WIDTH) as Run;
}

const UNUSUAL_SPACE = /[^\S ]| {2}|&nbsp;/;

/** A block with the white space that its author typed. Only `prose` has line breaks, so no fingerprint does. */
export function asWritten(block: SplitBlock, source: string): SplitBlock {
  if (!UNUSUAL_SPACE.test(source.slice(block.range.start, block.range.end))) return block;
  const written = { ...block, text: '', prose: '', map: [] as number[] };
  for (let index = 0; index * RUN_WIDTH < block.map.length; index++) {
    const [start, end, sourceStart, sourceEnd] = runAt(block.map, index);
    const typed = source.slice(sourceStart, sourceEnd);
    let prose = block.prose.slice(start, end);
    let text = block.text.slice(start, end);
    if (typed.length === prose.length) {
      if (UNUSUAL_SPACE.test(typed))
        prose = prose.replace(/ /g, (_, at: number) => spaceOf(typed.charAt(at)));
    } else if (prose === ' ') {
      prose = spaceOf(typed);
      text = ' '.repeat(prose.length);
    }
    written.map.push(written.text.length, written.text.length + text.length, sourceStart, sourceEnd);
    written.text += text;
    written.prose += prose;
  }
  if (written.text.length === block.text.length) return written;
  const moved = <T extends Range>(range: T): T => ({
    ...range,
    ...textRangeOf(written, toSource(block.map, range)),
  });
  return { ...written, sentences: block.sentences.map(moved), spans: block.spans.map(moved) };
}

function spaceOf(typed: string): string {
  if (/[\r\n]/.test(typed)) return '\n';
  if (typed === '&nbsp;') return '\u00a0';
  return typed.trim() === '' && typed !== '' ? typed : ' ';
}

export function sliceOf(block: SplitBlock, { start, end }: Range): SplitBlock {
  const runs = block.map.length / RUN_WIDTH;
  const first = firstIndex(runs, (index) => (block.map[index * RUN_WIDTH + 1] as number) > start);
  const after = firstIndex(runs, (index) => (block.map[index * RUN_WIDTH] as number) >= end);
  const map = shifted(block.map.slice(first * RUN_WIDTH, after * RUN_WIDTH), -start);
  const piece = pieceOf(block.text.slice(start, end), block.prose.slice(start, end), map);
  piece.sentences.push({ start: 0, end: end - start, words: 0 });
  return piece;
}

/** Blocks as one text, with an empty line between each two. */
export function joined(blocks: readonly SplitBlock[]): SplitBlock {
  const whole = pieceOf('', '', []);
  whole.map = blocks.flatMap(({ text, prose, map, sentences }) => {
    const offset = whole.text.length;
    whole.text += `${text}  `;
    whole.prose += `${prose}\n\n`;
    for (const { start, end, words } of sentences)
      whole.sentences.push({ start: start + offset, end: end + offset, words });
    return shifted(map, offset);
  });
  return whole;
}

/** The file with its markup and code, and with one kind of line end. */
export function wholeSource(source: string): SplitBlock {
  const map: number[] = [];
  let [length, copied] = [0, 0];
  for (const { index } of source.matchAll(/\r\n|$/g)) {
    const lineEnd = length + index - copied;
    map.push(length, lineEnd, copied, index);
    if (index < source.length) map.push(lineEnd, lineEnd + 1, index, index + 2);
    [length, copied] = [lineEnd + 1, index + 2];
  }
  const text = source.replace(/\r\n?/g, '\n');
  return pieceOf(text, straightenQuotes(text).replaceAll(MASK, ' '), map);
}

function pieceOf(text: string, prose: string, map: SourceMap): SplitBlock {
  const range = toSource(map, { start: 0, end: text.length });
  return { role: 'paragraph', range, text, prose, map, spans: [], sentences: [], words: 0 };
}
