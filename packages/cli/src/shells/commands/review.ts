import type { Command } from 'commander';
import { addCompareOptions, addFinishOptions, addPrepareOptions } from './judgement-options.ts';
import { addExamples } from './options.ts';
import { addSendOptions } from './sending/options.ts';
import { review } from './sending/review.ts';

export function define(command: Command): void {
  command
    .argument('[paths...]', 'files, folders, globs, or - for stdin (default: ".")')
    .option('--out <dir>', 'the run folder (default: one under .prosevet/)');
  addSendOptions(command, 'anthropic');
  addCompareOptions(addFinishOptions(addPrepareOptions(command))).action(review);
  addExamples(
    command,
    'prosevet review docs --max-cost 2',
    'prosevet review docs --provider ollama --model qwen3',
  );
}
