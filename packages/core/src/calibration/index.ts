export { type Calibration, calibrate, type RuleRow, type Sample, type Standing } from './calibrate.ts';
export { configText } from './config-text.ts';
export { auc, type RuleRate, type SetSummary, summarise } from './measures.ts';
