import { SALVAGE_MODES } from '@prosevet/judgement/finish';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Shard } from '../../app/judgement/prepare-inputs.ts';
import { RUN_FORMATS } from '../../reporters/judgement/comparison.ts';
import { addScanOptions, wholeNumber } from './options.ts';

/** Adds the flags that `PrepareOptions` types, apart from `--out`. */
export function addPrepareOptions(command: Command): Command {
  return addScanOptions(command)
    .option(
      '--packs <names>',
      'ask only these groups of rules, with commas between them (default: all)',
      commaList,
    )
    .option('--style-guide <file>', 'a house style guide in plain prose, for the model to hold the text to')
    .option('--max-calls <n>', 'stop above this many calls; 0 is a dry run', wholeNumber(0), 300)
    .option('--yes', 'go on above --max-calls')
    .option('--reuse <dir>', 'take over the answers of a finished run')
    .option('--shard <i/n>', 'take only part I of N of the documents', parseShard);
}

/** Adds the flags that `FinishOptions` types, apart from `--responses`. */
export function addFinishOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--offset-salvage <mode>', 'what to do when the offsets do not hold the quote')
        .choices(SALVAGE_MODES)
        .default('unique-quote'),
    )
    .option('--verify', 'add a second round of calls, in which the model may withdraw a confirm')
    .option('--rewrite', 'add rounds of calls in which each faulty passage is written again, and checked')
    .option('--require-complete', 'exit 2 if the model left any question unanswered');
}

/** Adds the flags that `CompareOptions` types. */
export function addCompareOptions(command: Command): Command {
  return command
    .option('--apply-preview', "write copies with the vetted rewrites under the run's preview/")
    .option('--before <dir>', 'an earlier finished run to set beside this one')
    .option(
      '--posted <file>',
      "for github-review: the pull request's comments so far, which are not made again",
    )
    .addOption(new Option('--format <format>', 'the report').choices(RUN_FORMATS).default('text'));
}

function parseShard(value: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(value)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Give I/N with I from 1 to N, such as 2/4.');
}

function commaList(value: string): string[] {
  return value.split(',').map((name) => name.trim());
}
