import { firstIndex, type Range } from './range.ts';

/**
 * Where extracted text came from, as flat runs of `textStart, textEnd, sourceStart, sourceEnd`.
 * A run of equal length on both sides maps unit by unit. Any other, such as an entity, maps as a whole.
 */
export type SourceMap = readonly number[];

export const RUN_WIDTH = 4;

/** The source range that holds a range of the extracted text. */
export function toSource(map: SourceMap, { start, end }: Range): Range {
  const sourceStart = project(map, start, 'start');
  return { start: sourceStart, end: end > start ? project(map, end, 'end') : sourceStart };
}

/** From a text to the source of the text that it was extracted from. */
export function composeMaps(inner: SourceMap, outer: SourceMap): number[] {
  const map: number[] = [];
  for (let at = 0; at < inner.length; at += RUN_WIDTH) {
    const [textStart = 0, textEnd = 0, start = 0, end = 0] = inner.slice(at, at + RUN_WIDTH);
    const add = (from: number, to: number, middle: Range): void => {
      const source = toSource(outer, middle);
      map.push(from, to, source.start, source.end);
    };
    if (textEnd - textStart !== end - start) add(textStart, textEnd, { start, end });
    else {
      for (let from = start, run = runAt(outer, start); from < end; run++) {
        const to = Math.min(end, outer[run * RUN_WIDTH + 1] ?? end);
        add(textStart + from - start, textStart + to - start, { start: from, end: to });
        from = to;
      }
    }
  }
  return map;
}

function runAt(map: SourceMap, unit: number): number {
  return firstIndex(map.length / RUN_WIDTH, (index) => (map[index * RUN_WIDTH + 1] as number) > unit);
}

function project(map: SourceMap, offset: number, edge: 'start' | 'end'): number {
  const at = runAt(map, edge === 'start' ? offset : offset - 1) * RUN_WIDTH;
  if (at === map.length) return map.at(-1) ?? 0;
  const textStart = map[at] as number;
  const sourceStart = map[at + 2] as number;
  const sourceEnd = map[at + 3] as number;
  if ((map[at + 1] as number) - textStart === sourceEnd - sourceStart)
    return sourceStart + offset - textStart;
  return edge === 'start' ? sourceStart : sourceEnd;
}

/** The map of the same text when it starts further on. */
export function shifted(map: SourceMap, by: number): number[] {
  return map.map((offset, index) => (index % RUN_WIDTH < 2 ? offset + by : offset));
}
