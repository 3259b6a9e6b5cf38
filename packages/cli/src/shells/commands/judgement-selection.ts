import type { Command } from 'commander';
import type { Selection } from '../../report/review.ts';

export interface SelectionOptions extends Omit<Selection, 'ids'> {
  out: string;
  undo?: boolean;
}

/** What `accept` and `dismiss` share. `all` says what `--all` takes. */
export function addSelectionOptions(command: Command, all: string): Command {
  return command
    .argument('[ids...]', 'the ids of confirms, as the report shows them')
    .requiredOption('--out <dir>', 'the folder of a finished run')
    .option('--all', all)
    .option('--rule <rule>', 'only those of this rule or category')
    .option('--path <glob>', 'only those in the files or folders that match')
    .option('--undo', 'take the decision back');
}
