export { wordKeys, wordsOf } from './word-list.ts';
