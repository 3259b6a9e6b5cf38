import { printable } from '@prosevet/core/text';
import { finishedDocuments, makeRunFolder, openRun } from '@prosevet/judgement/run';
import type { Sender } from '@prosevet/judgement/send';
import { meaningReviewOf, prepareMeaningRun } from '../../../app/compare/meaning.ts';
import { finishAndReport } from '../../../app/judgement/finish.ts';
import type { CompareRun } from '../../../report/comparison.ts';
import { owningFolder } from './own-folder.ts';
import { reviewFolder } from './review-folders.ts';
import { sendWithProgress } from './send-run.ts';
import { describeSpending, describeTrouble } from './summary.ts';

/** Asks a model about the meaning, and adds its answers to the run. False if the asking itself broke down. */
export async function reviewMeaning(
  run: CompareRun,
  sender: Sender,
  options: { out?: string; fresh?: boolean },
): Promise<boolean> {
  const out = options.out ?? reviewFolder(sender.judge.id, [run.after], 'compare', run.before);
  makeRunFolder(out);
  return owningFolder({ out, fresh: options.fresh }, sender.judge, async () => {
    await prepareMeaningRun(run, out);
    const outcome = await sendWithProgress(openRun(out), sender);
    process.stderr.write(describeSpending(outcome, sender) + describeTrouble(outcome, sender));
    const finished = await finishAndReport(openRun(out), {});
    run.review = meaningReviewOf(finished.report, finishedDocuments(finished));
    process.stderr.write(`The run is in ${printable(out)}\n`);
    const { halt, totals } = outcome;
    return halt?.kind !== 'interrupted' && !(halt?.kind === 'refused' && totals.replies === 0);
  });
}
