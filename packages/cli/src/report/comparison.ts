import type { Comparison, ComparisonReport } from '@prosevet/core/revision';
import type { LeftOut } from '../workspace/input.ts';
import type { Scanned } from '../workspace/scanning/scanner.ts';
import { EXIT, type ExitStatus } from './exit.ts';

export interface Compared {
  /** A file that only one folder has is compared with an empty text. */
  status: 'compared' | 'added' | 'removed';
  comparison: Comparison;
  report: ComparisonReport;
  after: Scanned;
}

export interface CompareRun {
  /** The two arguments, as the user gave them. */
  before: string;
  after: string;
  documents: Compared[];
  leftOut: LeftOut[];
}

export function leftOutOf({ leftOut }: CompareRun, kind: LeftOut['kind']): Omit<LeftOut, 'kind'>[] {
  return leftOut.filter((it) => it.kind === kind).map(({ path, reason }) => ({ path, reason }));
}

export function comparisonStatus({ documents, leftOut }: CompareRun): ExitStatus {
  if (leftOut.some(({ kind }) => kind === 'unchecked')) return EXIT.incomplete;
  return documents.every(({ report }) => report.passed) ? EXIT.passed : EXIT.failed;
}
