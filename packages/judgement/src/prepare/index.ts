export type { TokenEstimate } from './estimate.ts';
export { packNames, ruleSetOf } from './packs.ts';
export { planRun, type RunSink, type TextToJudge } from './planner.ts';
export { type Load, Workload } from './workload.ts';
