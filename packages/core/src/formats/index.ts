export { type Format, formatOf, type Mode, readDocument } from './formats.ts';
export { frontMatterProse } from './front-matter.ts';
