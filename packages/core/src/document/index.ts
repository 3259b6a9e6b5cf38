export type { Block, BlockRole, Document } from './document.ts';
export { textRangeOf } from './document.ts';
