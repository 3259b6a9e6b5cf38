export { type Calibration, calibrate, type RuleRow, type Sample, type Standing } from './calibrate.ts';
export { configText } from './config-text.ts';
export type { RuleRate, SetSummary } from './measures.ts';
