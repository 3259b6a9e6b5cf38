import { type FinishOptions, type JudgementReport, judgeRun } from '@prosevet/judgement/finish';
import { planRun, type RunSink, type TextToJudge } from '@prosevet/judgement/prepare';
import type { PromptRow } from '@prosevet/judgement/prompts';
import { AnswerSheet, type ResponseRow } from '@prosevet/judgement/replies';
import type { FinishedDocument } from '@prosevet/judgement/run';
import type { RunDocument } from '@prosevet/judgement/units';
import { ReportBuilder } from '../../report/builder.ts';
import type { Report } from '../../report/report.ts';
import type { Outcome } from '../../workspace/scanning/scanner.ts';
import { type PackOptions, textsToJudge } from './texts.ts';

type LeftOut = Pick<Report, 'unchecked' | 'skipped' | 'notes'>;

export interface FinishedInMemory {
  report: JudgementReport;
  documents: FinishedDocument[];
  /** Every call that still needs an answer. */
  owed: PromptRow[];
}

/** A run for a caller that keeps no folder. It goes through the same stages as one that does. */
export class MemoryRun implements RunSink {
  readonly prompts: PromptRow[] = [];
  private readonly documents: RunDocument[] = [];
  private leftOut: LeftOut = { unchecked: [], skipped: [], notes: [] };

  /** `leftOut` is called once the texts are read. */
  static async of(
    texts: AsyncIterable<TextToJudge> | Iterable<TextToJudge>,
    leftOut: () => LeftOut,
  ): Promise<MemoryRun> {
    const run = new MemoryRun();
    await planRun(texts, run);
    run.leftOut = leftOut();
    return run;
  }

  addDocument(document: RunDocument): void {
    this.documents.push(document);
  }

  addCalls(rows: readonly PromptRow[]): void {
    this.prompts.push(...rows);
  }

  async finish(responses: readonly ResponseRow[], options: FinishOptions = {}): Promise<FinishedInMemory> {
    const sheet = new AnswerSheet(this.prompts);
    for (const response of responses) sheet.add(response);
    const documents: FinishedDocument[] = [];
    const { report, added, isOwed } = await judgeRun(
      { ...this.leftOut, documents: this.documents, sheet },
      options,
      ({ summary, rows }, document) => documents.push({ summary, rows, load: () => document }),
    );
    this.addCalls(added.rows);
    return { report, documents, owed: this.prompts.filter(isOwed) };
  }
}

export async function prepareInMemory(
  outcomes: readonly Outcome[],
  options: PackOptions,
  warnings: readonly string[] = [],
): Promise<{ run: MemoryRun; scan: Report }> {
  const builder = new ReportBuilder();
  const run = await MemoryRun.of(textsToJudge(outcomes, options, builder), () => builder.finish(warnings));
  return { run, scan: builder.finish(warnings) };
}
