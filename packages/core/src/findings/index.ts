export { type BaselineEntry, entriesOf, isGating, matchBaseline } from './baseline.ts';
export { type Finding, SEVERITY_WEIGHTS } from './finding.ts';
