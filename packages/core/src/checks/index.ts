export type { SplitDocument } from './check.ts';
