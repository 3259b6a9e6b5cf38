export { type ExtraFormat, type Format, formatOf, isOptIn, type Mode, readDocument } from './formats.ts';
export { frontMatterProse } from './front-matter.ts';
