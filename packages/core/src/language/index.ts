export { wordKeys } from './word-list.ts';
