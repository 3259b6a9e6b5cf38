export { type FinishOptions, judgeRun } from './adjudicator.ts';
export { SALVAGE_MODES } from './anchor.ts';
export { type ConfirmChanges, matchConfirms } from './confirm-changes.ts';
export { type Label, parseLabel, rangeOfLabel } from './evaluation/labels.ts';
export { type LabelledDocument, type Measure, measure } from './evaluation/measure.ts';
export { previewOf } from './preview.ts';
export type { JudgedDocument, JudgementReport } from './report.ts';
export { rescored } from './rescore.ts';
