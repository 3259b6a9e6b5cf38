export { type FindingRow, isPlaced, type PlacedRow, worstFirst } from './finding-row.ts';
export type { RuleSet, StyleGuide } from './pack.ts';
export type { RunDocument } from './prepared.ts';
