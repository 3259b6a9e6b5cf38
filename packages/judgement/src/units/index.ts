export type { FindingRow, PlacedRow } from './finding-row.ts';
export type { RuleSet } from './pack.ts';
export type { RunDocument } from './prepared.ts';
