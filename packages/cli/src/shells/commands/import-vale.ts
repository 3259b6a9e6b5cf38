import { counted, printable } from '@prosevet/core/text';
import { type Command, Option } from 'commander';
import { type ImportResult, importValeProject } from '../../app/import-vale.ts';
import { renderJson } from '../../reporters/json.ts';
import { addExamples } from './options.ts';

interface ImportOptions {
  outdir?: string;
  format: 'text' | 'json';
}

export function define(command: Command): void {
  command
    .argument('[ini]', "Vale's config; by default the nearest .vale.ini")
    .option(
      '--outdir <dir>',
      'where to write prosevet.toml and the rules; by default the folder that you run Vale in',
    )
    .addOption(new Option('--format <format>', 'the list of rules').choices(['text', 'json']).default('text'))
    .action((ini: string | undefined, { outdir, format }: ImportOptions) => {
      const result = importValeProject({ cwd: process.cwd(), ini, outdir });
      const { written, imported, notImported, notes } = result;
      const listing = { version: 1, written, imported, not_imported: notImported, notes };
      process.stdout.write(format === 'json' ? renderJson(listing) : summary(result));
    });
  addExamples(command, 'prosevet import vale', 'prosevet import vale docs/.vale.ini --format json');
}

function summary({ written, imported, notImported, notes }: ImportResult): string {
  const list = (title: string, items: string[]): string[] =>
    items.length > 0 ? [title, ...items.map((item) => `  ${item}`), ''] : [];
  const [example] = imported;
  const lines = [
    ...list(`Carried over ${counted(imported.length, 'rule')}, and wrote these files:`, written),
    ...list(
      `Could not carry over ${counted(notImported.length, 'rule')}:`,
      notImported.map(({ vale, reason }) => `${vale}: ${reason}.`),
    ),
    ...list('These work differently from Vale:', notes),
    `Rules have new names: ${example?.vale} is now ${example?.id}. Vale's comments work with the old names.`,
    'Run "prosevet" in the folder of the new config to scan your documents.',
  ];
  return `${lines.map(printable).join('\n')}\n`;
}
