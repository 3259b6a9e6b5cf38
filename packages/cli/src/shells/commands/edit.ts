import { MODES } from '@prosevet/core/revision/suggestions';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_STORE } from '../../app/edit/draft.ts';
import {
  applyChoices,
  exportMarks,
  listSuggestions,
  refreshSnapshot,
  showLedger,
  showText,
  takeItems,
} from './edit/actions.ts';
import { addExamples } from './options.ts';

export function define(edit: Command): void {
  addExamples(
    edit,
    'prosevet edit suggest draft.md items.json',
    'prosevet edit apply draft.md --accept S-001 --out new.md',
  );
  const add = (name: string, summary: string, ...examples: string[]): Command =>
    addExamples(edit.command(name), ...examples.map((rest) => `prosevet edit ${name} draft.md${rest}`))
      .description(summary)
      .argument('<file>', "the author's text, which is never written")
      .option('--store <dir>', 'where suggestions and snapshots are kept', DEFAULT_STORE);

  add('show', 'print the text with its paragraphs numbered', '').action(showText);
  withPolicy(add('suggest', 'hand in suggestions', ' items.json', ' --from-run run'))
    .argument('[items]', 'a JSON list of suggestions; - for stdin')
    .option('--from-run <dir>', "take a finished judgement run's confirms")
    .action(takeItems);
  withReport(add('list', 'list the suggestions', ' --format json')).action(listSuggestions);
  withPolicy(
    withReport(add('ledger', 'count AI-written words, and tally accepts and rejects', ' --format markdown')),
  ).action(showLedger);
  withPolicy(
    add(
      'apply',
      'write a copy with the changes that you accept',
      ' --accept S-001,S-003 --reject S-002 --out new.md',
      ' --author-text "S-005=my own words" --out new.md',
    ),
  )
    .option('--accept <ids>', 'the suggestions to apply, with commas between', ids)
    .option('--author-text <id=text>', 'accept one with your own words (repeatable)', authorTexts)
    .option('--reject <ids>', 'the suggestions to turn down', ids)
    .option('--out <file>', 'the copy')
    .action(applyChoices);
  add('export', 'write the text with its suggestions marked', ' --format docx --out review.docx')
    .addOption(
      new Option('--format <format>', 'CriticMarkup, or Word with tracked changes')
        .choices(['criticmarkup', 'docx'])
        .makeOptionMandatory(),
    )
    .requiredOption('--out <file>', 'the marked copy')
    .action(exportMarks);
  add('refresh', 'carry the suggestions over to a text that has changed', '').action(refreshSnapshot);
}

function withPolicy(command: Command): Command {
  return command
    .addOption(
      new Option('--mode <mode>', 'free lifts the limit on AI-written words')
        .choices(MODES)
        .default('human-authored'),
    )
    .option('--config <file>', 'the config that holds [edit], in place of the nearest');
}

function withReport(command: Command): Command {
  return command.addOption(
    new Option('--format <format>', 'the report').choices(['text', 'json', 'markdown']).default('text'),
  );
}

function ids(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...(value.toUpperCase().match(/[^\s,]+/g) ?? [])];
}

function authorTexts(value: string, earlier = new Map<string, string>()): Map<string, string> {
  const [, id, text = ''] = /^(S-\d+)=(.*)$/is.exec(value) ?? [];
  if (id === undefined)
    throw new InvalidArgumentError('Give an id and your words, as in "S-005=my own words".');
  if (earlier.has(id.toUpperCase())) throw new InvalidArgumentError(`${id} has author text already.`);
  return new Map([...earlier, [id.toUpperCase(), text]]);
}
