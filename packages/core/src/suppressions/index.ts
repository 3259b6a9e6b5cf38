export { applySuppressions, hides } from './apply.ts';
