export { type BaselineEntry, entriesOf, isGating, matchBaseline } from './baseline.ts';
export { DASH_RULE, type Finding, INVALID_SUPPRESSION_RULE, SEVERITY_WEIGHTS } from './finding.ts';
