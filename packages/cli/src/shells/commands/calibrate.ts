import { existsSync } from 'node:fs';
import { UserError } from '@prosevet/core/errors';
import { PROFILE_NAMES } from '@prosevet/core/ruleset';
import { type Command, Option } from 'commander';
import { type CalibrateOptions, runCalibration } from '../../app/calibrate.ts';
import { EXIT } from '../../report/exit.ts';
import { renderCalibration } from '../../reporters/calibration.ts';
import { renderJson } from '../../reporters/json.ts';
import { causeOf, readRequiredText } from '../../workspace/read-text.ts';
import { replaceFile } from '../../workspace/write-file.ts';
import { isStarter } from './init.ts';
import { addExamples, repeated } from './options.ts';

interface Options extends CalibrateOptions {
  format: 'text' | 'json';
  force?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<good>', 'a folder, file or glob of documents that should pass')
    .argument('[bad]', 'documents that should fail')
    .addOption(
      new Option('--profile <name>', "the profile to start from (default: the config's, or normal)").choices(
        PROFILE_NAMES,
      ),
    )
    .option('--rules-dir <dir>', 'load your own rule files (repeatable)', repeated)
    .addOption(new Option('--format <format>', 'the report').choices(['text', 'json']).default('text'))
    .option('--out <file>', 'also write the config to this file')
    .option('--force', 'let --out replace a file')
    .action(run);
  addExamples(command, 'prosevet calibrate docs --out prosevet.toml', 'prosevet calibrate docs drafts');
}

async function run(goodPath: string, badPath: string | undefined, options: Options): Promise<void> {
  const { out } = options;
  if (out && existsSync(out) && !options.force && !isStarter(readRequiredText(out))) {
    throw new UserError(
      `${out} exists already. Add --force to replace it. A prosevet.toml then keeps its settings and loses its comments.`,
    );
  }
  const report = await runCalibration(goodPath, badPath, options);
  process.stdout.write(options.format === 'json' ? renderJson(report) : renderCalibration(report));
  if (report.unchecked.length > 0) process.exitCode = EXIT.incomplete;
  else if (report.fitted.good.failing > 0) process.exitCode = EXIT.failed;
  try {
    if (out) replaceFile(out, report.config);
  } catch (error) {
    throw new UserError(`${out}: cannot be written: ${causeOf(error)}`);
  }
}
