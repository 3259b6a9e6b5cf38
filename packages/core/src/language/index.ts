export { splitSentences } from './sentences.ts';
export { wordKeys, wordsOf } from './word-list.ts';
