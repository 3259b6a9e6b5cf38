import type { ComparisonReport } from '@prosevet/core/revision';
import type { ConfirmChanges, JudgedDocument, JudgementReport } from '@prosevet/judgement/finish';
import type { FindingRow, PlacedRow } from '@prosevet/judgement/units';
import type { ReviewedDocument } from './review.ts';

/** One document in two runs. `fixed`, `introduced` and `kept` are confirms, and `scan` has the scan's findings. */
export interface DocumentChanges extends ConfirmChanges {
  before: JudgedDocument;
  scan: ComparisonReport;
}

export interface Standing {
  score: number;
  passed: boolean;
  errors: number;
  warnings: number;
}

export interface PreviewReport {
  file: string;
  before: Standing;
  /** Null if the copy cannot be read. */
  after: Standing | null;
  applied: number;
  skipped_for_overlap: PlacedRow[];
}

export interface ComparedDocument extends Omit<JudgedDocument, 'findings'>, Partial<DocumentChanges> {
  findings: FindingRow[];
  preview?: PreviewReport;
}

export interface RunComparison {
  report: JudgementReport;
  documents: ComparedDocument[];
  /** The same documents, with what there is to decide in each. */
  reviewed: ReviewedDocument[];
  /** As the user named it. */
  folder: string;
  runId: string;
  /** What earlier reviews of the pull request said. */
  posted?: string;
  /** Gives a path from the top of the repository. */
  fromRoot(path: string): string;
  before?: Pick<JudgementReport, 'coverage'> & { removed_documents: string[]; added_documents: string[] };
}
