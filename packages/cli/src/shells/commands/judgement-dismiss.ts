import { openFinishedRun } from '@prosevet/judgement/run';
import type { Command } from 'commander';
import { dismiss } from '../../app/decide/dismiss.ts';
import { reviewOfRun } from '../../app/decide/review.ts';
import { describeDismissed } from '../../reporters/judgement/decided.ts';
import { addSelectionOptions, type SelectionOptions } from './judgement-selection.ts';
import { addExamples } from './options.ts';

export function define(command: Command): void {
  addSelectionOptions(command, 'every confirm that is still open')
    .option('--reason <text>', 'why, for whoever reads the decisions file')
    .action(async (ids: string[], options: SelectionOptions & { reason?: string }) => {
      const decided = await dismiss(reviewOfRun(openFinishedRun(options.out)), { ...options, ids });
      process.stdout.write(describeDismissed(decided, options.undo));
    });
  addExamples(command, 'prosevet judgement dismiss 3f9a1c07 --reason "A legal term" --out run');
}
