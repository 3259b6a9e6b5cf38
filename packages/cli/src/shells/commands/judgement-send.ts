import { UserError } from '@prosevet/core/errors';
import { hasReusedUnits, makeRunFolder, openRun } from '@prosevet/judgement/run';
import type { Command } from 'commander';
import { EXIT } from '../../report/exit.ts';
import { addExamples } from './options.ts';
import { addSendOptions, type SendOptions, senderFor } from './sending/options.ts';
import { owningFolder } from './sending/own-folder.ts';
import { sendWithProgress } from './sending/send-run.ts';
import { describeSpending, describeTrouble } from './sending/summary.ts';

export function define(command: Command): void {
  addSendOptions(command.requiredOption('--out <dir>', 'the run folder that prepare wrote')).action(send);
  addExamples(
    command,
    'prosevet judgement send --out run --provider anthropic --max-cost 2',
    'prosevet judgement send --out run --provider command --command "python judge.py"',
  );
}

async function send(options: SendOptions & { out: string }): Promise<void> {
  const run = openRun(options.out);
  if (options.fresh && hasReusedUnits(run)) {
    throw new UserError(
      `${options.out} holds answers that --reuse took over, and no prompts to ask for them again. Run "prosevet judgement prepare" without --reuse, then send with --fresh.`,
    );
  }
  // Before any call is paid for, and before --fresh moves anything.
  makeRunFolder(options.out);
  const sender = await senderFor(options);
  const outcome = await owningFolder(options, sender.judge, () => sendWithProgress(run, sender));
  process.stdout.write(describeSpending(outcome, sender));
  process.stderr.write(describeTrouble(outcome, sender));
  process.exitCode = outcome.owedCalls === 0 ? EXIT.passed : EXIT.incomplete;
}
