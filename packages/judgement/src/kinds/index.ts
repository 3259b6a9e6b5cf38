export { isConfirm, isOpinion } from './kinds.ts';
export { meaningRules, meaningSubjects } from './meaning.ts';
