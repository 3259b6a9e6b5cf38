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
