import { join } from 'node:path';
import { counted, printable } from '@prosevet/core/text';
import { FILES, makeRunFolder } from '@prosevet/judgement/run';
import { type Command, Option } from 'commander';
import { runCompare } from '../../app/compare/run.ts';
import { type CompareRun, comparisonStatus } from '../../report/comparison.ts';
import { colorsFor } from '../../reporters/colors.ts';
import { renderComparisonPage } from '../../reporters/compare/html.ts';
import { renderComparisonJson } from '../../reporters/compare/json.ts';
import { renderComparisonMarkdown } from '../../reporters/compare/markdown.ts';
import { renderComparisonText } from '../../reporters/compare/text.ts';
import { type SettingsOptions, Workspace } from '../../workspace/workspace.ts';
import { addExamples, addSettingsOptions } from './options.ts';

const REPORTERS = {
  text: (run: CompareRun) => renderComparisonText(run, colorsFor()),
  json: renderComparisonJson,
  markdown: renderComparisonMarkdown,
  html: renderComparisonPage,
};

interface CompareOptions extends SettingsOptions {
  format: keyof typeof REPORTERS;
  prepare?: string;
}

export function define(command: Command): void {
  command
    .argument('<before>', 'a file, a folder, or REF:PATH from Git')
    .argument('<after>', 'the same, after the rewrite')
    .addOption(new Option('--format <format>', 'the report').choices(Object.keys(REPORTERS)).default('text'))
    .option('--prepare <dir>', 'also write prompts that ask a model about changes of meaning');
  addExamples(
    addSettingsOptions(command).action(compare),
    'prosevet compare draft.md rewrite.md',
    'prosevet compare HEAD:docs docs --format html > changes.html',
  );
}

async function compare(before: string, after: string, options: CompareOptions): Promise<void> {
  const workspace = new Workspace(options);
  const run = await runCompare(before, after, options, workspace);
  if (options.prepare !== undefined) makeRunFolder(options.prepare);
  for (const warning of workspace.warnings) process.stderr.write(`${warning}\n`);
  process.exitCode = comparisonStatus(run);
  process.stdout.write(REPORTERS[options.format](run));
  if (options.prepare === undefined) return;
  const { prepareMeaningRun } = await import('../../app/compare/meaning.ts');
  const { calls, units } = await prepareMeaningRun(run, options.prepare);
  process.stderr.write(
    `Wrote ${printable(join(options.prepare, FILES.prompts))}: ${counted(calls, 'call')} about ${counted(units, 'reworded passage')}. Answer it with "prosevet judgement send", then run "prosevet judgement finish".\n`,
  );
}
