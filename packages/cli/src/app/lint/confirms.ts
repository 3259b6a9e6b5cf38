import { counted, indexLines } from '@prosevet/core/text';
import { isConfirm } from '@prosevet/judgement/kinds';
import { openFinishedRun } from '@prosevet/judgement/run';
import { worstFirst } from '@prosevet/judgement/units';
import { excerptAt, placeAt } from '../../report/place.ts';
import type { ConfirmReport } from '../../report/report.ts';
import { someOf } from '../../report/some-of.ts';
import type { TextInput } from '../../workspace/input.ts';
import { reviewOfRun, standingOf } from '../decide/review.ts';

/** Hands out a finished run's confirms, and remembers which documents it could not speak for. */
export class RunConfirms {
  private readonly documents = new Map<string, ReturnType<typeof standingOf>[number]>();
  private readonly recorded: boolean;
  private readonly changed: string[] = [];
  private readonly absent: string[] = [];
  private readonly partial: string[] = [];
  private shown = 0;

  constructor(private readonly folder: string) {
    const run = openFinishedRun(folder);
    for (const document of standingOf(reviewOfRun(run))) this.documents.set(document.summary.path, document);
    this.recorded = run.report.recorded;
  }

  of({ path, source }: TextInput): ConfirmReport[] | undefined {
    const judged = this.documents.get(path);
    if (judged?.load().source !== source) {
      (judged ? this.changed : this.absent).push(path);
      return undefined;
    }
    if (judged.summary.coverage.status === 'partial') this.partial.push(path);
    const lines = indexLines(source);
    const rows = judged.rows
      .filter(isConfirm)
      .filter((row) => row.counted)
      .sort(worstFirst);
    this.shown += rows.length;
    return rows.map((row) => ({
      rule_id: row.rule_id,
      ...excerptAt(row, source, lines),
      cell: row.cell,
      paragraph: row.paragraph,
      id: row.id,
      explanation: row.explanation,
      rewrite: row.rewrite ?? undefined,
      // A Word file has no lines to edit.
      edits:
        row.paragraph === undefined
          ? row.edits?.map((it) => ({ ...placeAt(it, lines), text: it.text }))
          : undefined,
    }));
  }

  notes(): string[] {
    const about = (paths: string[], what: string): string[] =>
      paths.length > 0 ? [`${what}: ${someOf(paths)}.`] : [];
    const origin = this.recorded ? ', from recorded answers' : '';
    return [
      `This report also shows ${counted(this.shown, 'fault')} that a model found${origin}. That review is in the folder "${this.folder}", and changes no count, score or status.`,
      ...about(this.changed, 'Changed since that run, so what the model found there is left out'),
      ...about(this.partial, 'Only partly judged in that run'),
      ...about(this.absent, 'Not in that run'),
    ];
  }
}
