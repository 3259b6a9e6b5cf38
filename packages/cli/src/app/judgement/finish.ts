import { join } from 'node:path';
import type { JudgementReport } from '@prosevet/judgement/finish';
import {
  FILES,
  type FinishRunOptions,
  finishedDocuments,
  finishRun,
  type Run,
  writeAtomically,
} from '@prosevet/judgement/run';
import { EXIT, type ExitStatus } from '../../report/exit.ts';
import { outlineAsMarkdown } from '../../reporters/judgement/outline.ts';
import { documentPieces, summaryPieces, triagePieces } from '../../reporters/judgement/summary.ts';
import { decisionsOfRun } from '../decide/review.ts';

export interface FinishOptions extends FinishRunOptions {
  requireComplete?: boolean;
}

/** The finish stage, with `report.md`. */
export async function finishAndReport(run: Run, options: FinishRunOptions): ReturnType<typeof finishRun> {
  const decisions = decisionsOfRun(run);
  const finished = await finishRun(run, { ...options, dismissalsOf: (path) => decisions.dismissalsOf(path) });
  const pieces = summaryPieces(finished.report);
  for (const { summary, rows } of finishedDocuments(finished)) {
    for (const piece of documentPieces(summary, rows)) pieces.push(piece);
  }
  const markdown = outlineAsMarkdown('Judgement', [...pieces, ...triagePieces(finished.report)]);
  writeAtomically(join(run.folder, FILES.markdownReport), markdown);
  return finished;
}

/** The scan's status. No answer of a model has a say, though the user may ask that there be one for every unit. */
export function statusOf(
  { unchecked, documents, coverage }: JudgementReport,
  requireComplete = false,
): ExitStatus {
  if (unchecked.length > 0 || (requireComplete && coverage.status === 'partial')) return EXIT.incomplete;
  return documents.every((it) => it.deterministic_passed) ? EXIT.passed : EXIT.failed;
}
