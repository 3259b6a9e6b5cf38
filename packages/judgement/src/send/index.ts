export { AnswerCache } from './answer-cache.ts';
export { BatchShelf } from './batch-records.ts';
export { checkJudge, nameOf, setAside } from './folder-judge.ts';
export { BATCH_SHARE, dollars, estimatedCostOf, type Price, priceOf } from './pricing/price.ts';
export { appoint, type Judge, type JudgeChoice } from './providers/judge.ts';
export { EFFORTS, PROVIDER_NAMES, type ProviderName } from './providers/provider.ts';
export { callsLeft } from './reuse.ts';
export { type Sender, type SendOutcome, send } from './send.ts';
export type { Totals } from './totals.ts';
