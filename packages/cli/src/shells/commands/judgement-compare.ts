import { openFinishedRun } from '@prosevet/judgement/run';
import type { Command } from 'commander';
import { type CompareOptions, compareRun } from '../../app/judgement/compare.ts';
import { statusOf } from '../../app/judgement/finish.ts';
import { colorsFor } from '../../reporters/colors.ts';
import { type RunFormat, renderRunComparison } from '../../reporters/judgement/comparison.ts';
import { addCompareOptions } from './judgement-options.ts';
import { addExamples } from './options.ts';

export function define(command: Command): void {
  addCompareOptions(command.requiredOption('--out <dir>', 'the folder of a finished run')).action(compare);
  addExamples(command, 'prosevet judgement compare --out run --apply-preview');
}

async function compare(options: CompareOptions & { out: string; format: RunFormat }): Promise<void> {
  const comparison = await compareRun(openFinishedRun(options.out), options);
  process.exitCode = statusOf(comparison.report);
  process.stdout.write(renderRunComparison(comparison, options.format, colorsFor()));
}
