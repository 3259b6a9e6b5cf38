export { type Mark, type TrackedCopy, trackedCopy } from './tracked-copy.ts';
