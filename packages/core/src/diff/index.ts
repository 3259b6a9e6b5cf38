export { addedRanges, sourceFromHunks } from './new-side.ts';
export { type FileDiff, parseDiff } from './parse.ts';
