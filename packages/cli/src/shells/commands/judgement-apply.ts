import { openFinishedRun } from '@prosevet/judgement/run';
import type { Command } from 'commander';
import { apply } from '../../app/decide/apply.ts';
import { reviewOfRun } from '../../app/decide/review.ts';
import { EXIT } from '../../report/exit.ts';
import { describeApplied } from '../../reporters/judgement/decided.ts';
import { addExamples } from './options.ts';

export function define(command: Command): void {
  command
    .requiredOption('--out <dir>', 'the folder of a finished run')
    .option('--dry-run', 'print one patch, and write nothing')
    .action(async ({ out, dryRun }: { out: string; dryRun?: boolean }) => {
      const applied = await apply(reviewOfRun(openFinishedRun(out)), dryRun);
      process.exitCode = applied.documents.some(({ status }) => status === 'refused')
        ? EXIT.failed
        : EXIT.passed;
      if (dryRun) process.stdout.write(applied.documents.map(({ patch = '' }) => patch).join(''));
      (dryRun ? process.stderr : process.stdout).write(describeApplied(applied));
    });
  addExamples(command, 'prosevet judgement apply --out run --dry-run');
}
