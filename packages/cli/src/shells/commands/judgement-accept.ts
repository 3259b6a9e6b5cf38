import { openFinishedRun } from '@prosevet/judgement/run';
import type { Command } from 'commander';
import { accept } from '../../app/decide/accept.ts';
import { reviewOfRun } from '../../app/decide/review.ts';
import { describeAccepted } from '../../reporters/judgement/decided.ts';
import { addSelectionOptions, type SelectionOptions } from './judgement-selection.ts';
import { addExamples } from './options.ts';

export function define(command: Command): void {
  addSelectionOptions(command, 'every vetted rewrite whose changes the checks account for').action(
    async (ids: string[], { out, undo, ...selection }: SelectionOptions) => {
      const decided = await accept(reviewOfRun(openFinishedRun(out)), { ...selection, ids }, undo);
      process.stdout.write(describeAccepted(decided, out, undo));
    },
  );
  addExamples(command, 'prosevet judgement accept --all --path docs/guide --out run');
}
