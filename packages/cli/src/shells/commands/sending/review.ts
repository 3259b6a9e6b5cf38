import { resolve } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { printable } from '@prosevet/core/text';
import { AnswerSheet } from '@prosevet/judgement/replies';
import { makeRunFolder, openFinishedRun, openRun, type Run, responseLines } from '@prosevet/judgement/run';
import { BatchShelf, callsLeft, type Sender, type SendOutcome } from '@prosevet/judgement/send';
import { decisionsOfRun } from '../../../app/decide/review.ts';
import { type CompareOptions, compareRun, readPosted } from '../../../app/judgement/compare.ts';
import { type FinishOptions, finishAndReport, statusOf } from '../../../app/judgement/finish.ts';
import { type PrepareOptions, prepareRun } from '../../../app/judgement/prepare.ts';
import { EXIT } from '../../../report/exit.ts';
import type { Plan } from '../../../report/plan.ts';
import { colorsFor } from '../../../reporters/colors.ts';
import { type RunFormat, renderRunComparison } from '../../../reporters/judgement/comparison.ts';
import { withProgress } from '../progress.ts';
import { describeEstimate } from './estimate.ts';
import { type SendOptions, senderFor } from './options.ts';
import { owningFolder } from './own-folder.ts';
import { reviewFolder } from './review-folders.ts';
import { sendWithProgress } from './send-run.ts';
import { describeSpending, describeTrouble } from './summary.ts';

type ReviewOptions = SendOptions & PrepareOptions & FinishOptions & CompareOptions & { format: RunFormat };

/** The report goes to stdout, and all else to stderr. */
export async function review(
  paths: string[],
  given: Omit<ReviewOptions, 'out'> & { out?: string },
): Promise<void> {
  if (given.fresh && given.reuse !== undefined) {
    throw new UserError(
      '--fresh sets earlier answers aside, and --reuse takes them over. Give one of the two.',
    );
  }
  const sender = await senderFor(given);
  const out = given.out ?? reviewFolder(sender.judge.id, paths, given.file, given.input, given.shard);
  const options = { ...given, out };
  if (options.before !== undefined) checkEarlierRun(options.before, options.out);
  if (options.posted !== undefined) readPosted(options.posted);
  makeRunFolder(options.out);
  await owningFolder(options, sender.judge, () => reviewIn(paths, options, sender));
}

/** Before any call is paid for. */
function checkEarlierRun(before: string, out: string): void {
  if (resolve(before) === resolve(out)) {
    throw new UserError(`--before names ${out}, which this review would replace. Give --out another folder.`);
  }
  openFinishedRun(before);
}

async function reviewIn(paths: string[], options: ReviewOptions, sender: Sender): Promise<void> {
  const run = await prepareRun(paths, options, {
    watch: withProgress,
    countOwed: (plan) => announce(plan, options.out, sender),
  });
  // A damaged decisions file must stop the review before any call is paid for.
  const decisions = decisionsOfRun(run);
  for (const { path } of run.manifest.documents) decisions.dismissalsOf(path);
  const first = await sendAndTell(run, sender);
  if (first.halt?.kind === 'refused' && first.totals.replies === 0) {
    process.exitCode = EXIT.incomplete;
    return;
  }
  let last = first;
  let left = sender.maxCost;
  let finished = await finishAndReport(run, options);
  // Finishing adds the calls of each further round. What an earlier round left owed is asked with them.
  while (finished.addedCalls > 0 && !last.halt && last.pendingBatches === 0) {
    left -= last.chargedUsd;
    last = await sendAndTell(openRun(options.out), { ...sender, maxCost: left });
    finished = await finishAndReport(openRun(options.out), options);
  }
  const comparison = await compareRun(finished, options);
  const status = statusOf(comparison.report, options.requireComplete);
  process.exitCode = last.halt?.kind === 'interrupted' ? EXIT.incomplete : status;
  process.stdout.write(renderRunComparison(comparison, options.format, colorsFor()));
  process.stderr.write(`The run is in ${printable(options.out)}\n`);
}

/** Shows what the calls still to be made will cost, and returns their number. */
function announce({ rows }: Plan, folder: string, sender: Sender): number {
  const { judge, provider, price, cache } = sender;
  if (!provider) return 0;
  const sheet = new AnswerSheet(rows());
  for (const line of responseLines({ folder })) sheet.addLine(line);
  const pending = new BatchShelf(folder, sender).pendingKeys();
  const { calls, tokens } = callsLeft(rows, ({ id, key }) => sheet.isOwed(id) && !pending.has(key), cache);
  if (calls > 0 && judge.model) process.stderr.write(describeEstimate(tokens, judge.model, price));
  return calls;
}

async function sendAndTell(run: Run, sender: Sender): Promise<SendOutcome> {
  const outcome = await sendWithProgress(run, sender);
  process.stderr.write(describeSpending(outcome, sender) + describeTrouble(outcome, sender));
  return outcome;
}
