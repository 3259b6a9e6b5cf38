export { applyFixes, fixFinding } from './apply.ts';
export { linkEdits, type Renames } from './links.ts';
