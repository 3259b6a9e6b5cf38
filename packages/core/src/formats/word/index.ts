export { sourceOfWord } from './paragraphs.ts';
