export { didYouMean } from './closest.ts';
export { digestOf, digestOfText } from './digest.ts';
export { applyEdits, type Edit } from './edits.ts';
export {
  type Decoded,
  decode,
  decodeLines,
  type Encoding,
  encode,
  markedEncoding,
  withoutBom,
} from './encoding.ts';
export { counted, cutPoint, framed, printable, unicodeEscape } from './excerpt.ts';
export { parseJson } from './json.ts';
export type { Position } from './lines.ts';
export { indexLines, type LineIndex } from './lines.ts';
export {
  byPosition,
  contains,
  firstEndingAfter,
  firstIndex,
  mergeRanges,
  overlaps,
  overlapsAny,
  type Range,
} from './range.ts';
export { composeMaps, RUN_WIDTH, type SourceMap, toSource } from './source-map.ts';
