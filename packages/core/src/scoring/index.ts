export { per100, round2, tally } from './formula.ts';
