export type { Block, BlockRole, Document, Omitted } from './document.ts';
export { textRangeOf } from './document.ts';
