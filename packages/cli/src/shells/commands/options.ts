import { GENRES, PROFILE_NAMES } from '@prosevet/core/ruleset';
import { type Command, InvalidArgumentError, Option } from 'commander';

/** Adds the flags that `SettingsOptions` types. */
export function addSettingsOptions(command: Command): Command {
  return command
    .addOption(new Option('--profile <name>', 'the rule tiers, budgets and gates').choices(PROFILE_NAMES))
    .addOption(new Option('--genre <name>', 'what the documents are; picks a profile').choices(GENRES))
    .option('--config <file>', 'one config for every file, in place of the nearest')
    .option('--rules-dir <dir>', 'load your own rule files (repeatable)', repeated);
}

/** Adds the flags that `ScanOptions` types. */
export function addScanOptions(command: Command): Command {
  return addSettingsOptions(command)
    .addOption(
      new Option('--mode <mode>', 'read documents or source comments').choices(['prose', 'code-comments']),
    )
    .addOption(new Option('--comments', 'short for --mode code-comments').implies({ mode: 'code-comments' }))
    .option('--file <path>', 'a file to scan, never taken as a glob (repeatable)', repeated)
    .option('--input <file.jsonl>', 'scan the "text" of each row')
    .addOption(new Option('--diff <file>', 'scan the lines that a diff adds; - for stdin').conflicts('since'))
    .option('--since <git-ref>', 'scan the lines added since a revision')
    .option('--stdin-name <name>', 'the path that stdin stands for; it sets the format and config')
    .option('--no-cache', 'neither read nor write the scan cache')
    .option('--threads <n>', 'scan on this many threads (default: by the amount of text)', wholeNumber(1))
    .addOption(new Option('--no-vale').hideHelp());
}

export function addExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText('after', `\nExample:\n${examples.map((line) => `  ${line}`).join('\n')}`);
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(minimum: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= minimum) return Number(value);
    throw new InvalidArgumentError(`Give a whole number, ${minimum} or more.`);
  };
}
