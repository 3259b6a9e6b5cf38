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

/** What a model said of the meaning. It fails nothing. */
export interface MeaningReview {
  /** Its units are the passages that changed. */
  coverage: { units: number; judged: number; not_judged: number; status: 'complete' | 'partial' };
  not_judged: Record<string, number>;
  confirms: { id: string; path: string; rule_id: string; line: number; quote: string; explanation: string }[];
  unsure: number;
  discarded: number;
  dismissed: number;
}

export interface CompareRun {
  /** The two arguments, as the user gave them. */
  before: string;
  after: string;
  /** Whether what is unexplained fails it. */
  strict: boolean;
  review?: MeaningReview;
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
