export {
  byPrecedence,
  type Change,
  changeOf,
  isPassageRewrite,
  textAfter,
  withoutOverlaps,
} from './changes.ts';
export { DismissalFinder, markDismissed } from './dismissals.ts';
export {
  type Acknowledgement,
  DECISIONS_FILE,
  type Decisions,
  type Dismissal,
  formatDecisions,
  noDecisions,
  parseDecisions,
} from './file.ts';
export { placeChanges } from './placing.ts';
export { Tracker } from './tracker.ts';
