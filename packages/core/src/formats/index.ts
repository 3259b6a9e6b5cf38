export { type Format, formatOf, type Mode, readDocument } from './formats.ts';
