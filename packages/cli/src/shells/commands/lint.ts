import { resolve } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { type Command, Option } from 'commander';
import { type RunOptions, runLint } from '../../app/lint/run.ts';
import { type ScanOptions, scanInputs } from '../../app/scan.ts';
import { exitStatusOf } from '../../report/builder.ts';
import { Workspace } from '../../workspace/workspace.ts';
import { type OutputOptions, REPORT_FORMATS, reportFormat, writePatch, writeReport } from './lint/output.ts';
import { addExamples, addScanOptions, wholeNumber } from './options.ts';
import { withProgress } from './progress.ts';

interface LintOptions extends ScanOptions, RunOptions, OutputOptions {
  explainConfig?: boolean;
  commitMsg?: boolean;
}

export function define(command: Command): void {
  const option = (flags: string, description: string, ...conflicts: string[]): Command =>
    command.addOption(new Option(flags, description).conflicts(conflicts));
  addScanOptions(command.argument('[paths...]', 'files, folders, globs, or - for stdin (default: ".")'));
  option(
    '--commit-msg',
    'read the one path as a commit message, without its comments and trailers',
    'diff',
    'since',
    'input',
    'file',
  );
  command.addOption(new Option('--format <format>', 'the report (default: text)').choices(REPORT_FORMATS));
  option('--out <file>', 'write the report here; .html, .json, .sarif and .md imply the format');
  option('--open', 'open the report in a browser');
  command.option('--max-findings <n>', 'list up to this many findings, a document and a run', wholeNumber(1));
  option('--verbose', 'show every file, and every finding with its source line');
  option('--stats', "add each document's blocks and blanked spans");
  option('--judgement <dir>', "add a finished run's confirms, as the model's opinion");
  option('--baseline <file>', 'list and fail on new findings only');
  option(
    '--fail-on-new',
    'with --baseline, --since or --diff: fail on any new error or warning',
    'writeBaseline',
  );
  option('--write-baseline <file>', 'accept the findings of today', 'diff', 'since');
  option('--prune-baseline', 'drop the stale entries of --baseline', 'diff', 'since', 'writeBaseline');
  option(
    '--fix',
    'apply the safe replacements, and report what is left',
    'diff',
    'since',
    'input',
    'commitMsg',
  );
  option('--unsafe-fixes', 'with --fix: also mend typos, dashes, heading case, emoji, rules and bold');
  option('--dry-run', 'with --fix: print the diff and change nothing', 'writeBaseline', 'pruneBaseline');
  option('--explain-config', 'show which layer sets each setting for the paths, and scan nothing');
  addExamples(
    command.action(lint),
    'prosevet README.md docs --profile strict',
    'prosevet docs --write-baseline .prosevet-baseline.json',
    'prosevet docs --baseline .prosevet-baseline.json --out report.html',
  );
}

async function lint(paths: string[], options: LintOptions): Promise<void> {
  const workspace = new Workspace(options);
  const named = [...paths, ...(options.file ?? [])];
  if (options.explainConfig) {
    const { explainConfig } = await import('../../reporters/config-explanation.ts');
    process.stdout.write(await explainConfig(named, workspace));
    return;
  }
  checkFlags(named, options);
  if (options.out !== undefined && options.out !== '-')
    (await import('./lint/earlier-report.ts')).refuseUsersFile(options.out);
  const scan = options.commitMsg
    ? (await import('../../app/lint/commit-message.ts')).scanCommitMessage(paths, workspace)
    : scanInputs(paths, options, workspace);
  // A dry run prints its diff as it goes, which would tear the progress line.
  const run = await runLint(
    options.dryRun ? scan : withProgress(scan),
    { ...options, keepTexts: reportFormat(options) === 'html', onDiff: writePatch },
    workspace,
  );
  process.exitCode = exitStatusOf(run.report);
  await writeReport(run, options);
}

function checkFlags(named: readonly string[], options: LintOptions): void {
  const { out, baseline, writeBaseline, input, diff, config } = options;
  const read = [...named, baseline, writeBaseline, input, diff, config].filter((it) => it !== undefined);
  if (out !== undefined && out !== '-' && read.some((path) => resolve(path) === resolve(out))) {
    throw new UserError(`${out}: --out would overwrite a file that this run uses. Name another.`);
  }
  if (options.pruneBaseline && baseline === undefined) {
    throw new UserError('--prune-baseline needs --baseline FILE.');
  }
  if (options.unsafeFixes && !options.fix) throw new UserError('--unsafe-fixes needs --fix.');
  if (options.failOnNew && (baseline ?? options.since ?? diff) === undefined) {
    throw new UserError('--fail-on-new needs --baseline, --since or --diff, to tell what is new.');
  }
  if (options.dryRun && !options.fix) throw new UserError('--dry-run needs --fix.');
  if (options.fix && !options.dryRun && (named.includes('-') || options.stdinName !== undefined)) {
    throw new UserError('--fix writes files, and stdin is none. Add --dry-run to get a diff.');
  }
}
