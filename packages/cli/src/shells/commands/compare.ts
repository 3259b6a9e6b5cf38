import { join } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { counted, printable } from '@prosevet/core/text';
import { FILES } from '@prosevet/judgement/run';
import { type Command, Option } from 'commander';
import { acknowledge } from '../../app/compare/acknowledge.ts';
import { runCompare } from '../../app/compare/run.ts';
import { type CompareRun, comparisonStatus } from '../../report/comparison.ts';
import { EXIT } from '../../report/exit.ts';
import { colorsFor } from '../../reporters/colors.ts';
import { renderComparisonPage } from '../../reporters/compare/html.ts';
import { renderComparisonJson } from '../../reporters/compare/json.ts';
import { renderComparisonMarkdown } from '../../reporters/compare/markdown.ts';
import { renderComparisonText } from '../../reporters/compare/text.ts';
import { DecisionFiles } from '../../workspace/decisions-file.ts';
import { type SettingsOptions, Workspace } from '../../workspace/workspace.ts';
import { addExamples, addSettingsOptions } from './options.ts';
import { addSendOptions, type SendOptions, senderFor } from './sending/options.ts';

const REPORTERS = {
  text: (run: CompareRun) => renderComparisonText(run, colorsFor()),
  json: renderComparisonJson,
  markdown: renderComparisonMarkdown,
  html: renderComparisonPage,
};

interface CompareOptions extends SettingsOptions, SendOptions {
  format: keyof typeof REPORTERS;
  strict?: boolean;
  acknowledge?: string[];
  review?: boolean;
  out?: string;
  prepare?: string;
}

export function define(command: Command): void {
  command
    .argument('<before>', 'a file, a folder, or REF:PATH from Git')
    .argument('<after>', 'the same, after the rewrite')
    .addOption(new Option('--format <format>', 'the report').choices(Object.keys(REPORTERS)).default('text'))
    .option('--strict', 'also fail on changes that are unexplained')
    .option('--acknowledge <ids...>', 'record that you meant these changes, so that they fail nothing')
    .addOption(
      new Option('--prepare <dir>', 'also write prompts that ask a model about the meaning').conflicts(
        'review',
      ),
    );
  addSettingsOptions(command).option(
    '--review',
    'also ask a model about the meaning, with the options below',
  );
  const own = command.options.length;
  addSendOptions(
    command.option('--out <dir>', 'the run folder (default: one under .prosevet/)'),
    'anthropic',
  );
  command.action((before: string, after: string, options: CompareOptions) => {
    const idle = command.options
      .slice(own)
      .find((it) => command.getOptionValueSource(it.attributeName()) === 'cli');
    if (idle && !options.review) throw new UserError(`${idle.long} has no effect without --review.`);
    return compare(before, after, options);
  });
  addExamples(
    command,
    'prosevet compare draft.md rewrite.md',
    'prosevet compare HEAD:docs docs --format html > changes.html',
    'prosevet compare HEAD:docs docs --review --max-cost 1',
  );
}

async function compare(before: string, after: string, options: CompareOptions): Promise<void> {
  const sender = options.review ? await senderFor(options) : undefined;
  const workspace = new Workspace(options);
  const decisions = new DecisionFiles(options, workspace.cwd);
  const run = await runCompare(before, after, options, workspace, decisions);
  for (const warning of workspace.warnings) process.stderr.write(`${warning}\n`);
  for (const file of await acknowledge(run, options.acknowledge ?? [], decisions)) {
    process.stderr.write(`Recorded in ${printable(file)}. Commit it, so that others get the same verdict.\n`);
  }
  const isDone =
    !sender || (await (await import('./sending/review-meaning.ts')).reviewMeaning(run, sender, options));
  process.exitCode = isDone ? comparisonStatus(run) : EXIT.incomplete;
  process.stdout.write(REPORTERS[options.format](run));
  if (options.prepare === undefined) return;
  const { prepareMeaningRun } = await import('../../app/compare/meaning.ts');
  const { calls, units } = await prepareMeaningRun(run, options.prepare);
  process.stderr.write(
    `Wrote ${printable(join(options.prepare, FILES.prompts))}: ${counted(calls, 'call')} about ${counted(units, 'changed passage')}. Answer it with "prosevet judgement send", then run "prosevet judgement finish".\n`,
  );
}
