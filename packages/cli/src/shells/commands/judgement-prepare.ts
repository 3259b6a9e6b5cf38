import { join } from 'node:path';
import { printable } from '@prosevet/core/text';
import { FILES } from '@prosevet/judgement/run';
import type { Command } from 'commander';
import { type PrepareOptions, prepareRun } from '../../app/judgement/prepare.ts';
import { colorsFor } from '../../reporters/colors.ts';
import { outlineAsText } from '../../reporters/judgement/outline.ts';
import { planPieces } from '../../reporters/judgement/plan.ts';
import { addPrepareOptions } from './judgement-options.ts';
import { addExamples } from './options.ts';
import { withProgress } from './progress.ts';
import { addPriceOptions, estimateFor, type PriceOptions } from './sending/estimate.ts';

export function define(command: Command): void {
  command
    .argument('[paths...]', 'files, folders, globs, or - for stdin (default: ".")')
    .requiredOption('--out <dir>', 'the run folder');
  addPriceOptions(addPrepareOptions(command), 'estimate the cost with this model').action(prepare);
  addExamples(
    command,
    'prosevet judgement prepare docs --out run',
    'prosevet judgement prepare docs --out run --reuse run',
  );
}

async function prepare(paths: string[], options: PrepareOptions & PriceOptions): Promise<void> {
  const { manifest } = await prepareRun(paths, options, {
    watch: withProgress,
    async onPlan(plan) {
      process.stdout.write(outlineAsText(planPieces(plan), colorsFor()));
      process.stdout.write(await estimateFor(plan, options));
    },
  });
  const next =
    manifest.prompts.bytes === 0
      ? 'It holds no call, so run "prosevet judgement finish".'
      : 'Answer it with "prosevet judgement send" or your own script, then run "prosevet judgement finish".';
  process.stdout.write(`Wrote ${printable(join(options.out, FILES.prompts))}. ${next}\n`);
}
