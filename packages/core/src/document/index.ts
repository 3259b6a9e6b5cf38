export type { Block, BlockRole, Cell, Document, Omitted, Reading } from './document.ts';
export { blockIndexAt, textRangeOf } from './document.ts';
export { type NotebookView, viewOf } from './notebook-view.ts';
