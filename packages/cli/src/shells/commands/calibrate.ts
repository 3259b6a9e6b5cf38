import { existsSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { calibrate, configText } from '@prosevet/core/calibration';
import { messageOf, UserError } from '@prosevet/core/errors';
import { PROFILE_NAMES, type ProfileName } from '@prosevet/core/ruleset';
import { type Command, Option } from 'commander';
import { EXIT } from '../../report/exit.ts';
import { type CalibrationReport, renderCalibration } from '../../reporters/calibration.ts';
import { renderJson } from '../../reporters/json.ts';
import { VERSION } from '../../version.ts';
import { relativePath } from '../../workspace/paths.ts';
import { loadRuleFolders } from '../../workspace/rule-files.ts';
import { readSamples } from '../../workspace/samples.ts';
import { addExamples, repeated } from './options.ts';

interface CalibrateOptions {
  profile: ProfileName;
  rulesDir?: string[];
  format: 'text' | 'json';
  out?: string;
  force?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<good>', 'a folder, file or glob of documents that should pass')
    .argument('[bad]', 'documents that should fail')
    .addOption(
      new Option('--profile <name>', 'the profile to start from').choices(PROFILE_NAMES).default('normal'),
    )
    .option('--rules-dir <dir>', 'load your own rule files (repeatable)', repeated)
    .addOption(new Option('--format <format>', 'the report').choices(['text', 'json']).default('text'))
    .option('--out <file>', 'also write the config to this file')
    .option('--force', 'let --out replace a file')
    .action(run);
  addExamples(command, 'prosevet calibrate docs --out prosevet.toml', 'prosevet calibrate docs drafts');
}

async function run(goodPath: string, badPath: string | undefined, options: CalibrateOptions): Promise<void> {
  const { profile, out } = options;
  if (out && existsSync(out) && !options.force) {
    throw new UserError(`${out} exists already. Add --force to replace it.`);
  }
  const folders = (options.rulesDir ?? []).map((folder) => resolve(folder));
  const userCategories = folders.length > 0 ? await loadRuleFolders(process.cwd(), folders) : [];
  const good = await readSamples(goodPath);
  const bad = badPath === undefined ? { samples: [], leftOut: [] } : await readSamples(badPath);
  const { fit, ...result } = await calibrate(
    { layer: { profile }, userCategories },
    good.samples,
    bad.samples,
  );

  const rulesDirs = folders.map((folder) => relativePath(resolve(dirname(out ?? '.')), folder) || '.');
  const leftOut = (kind: string) =>
    [...good.leftOut, ...bad.leftOut]
      .filter((it) => it.kind === kind)
      .map(({ path, reason }) => ({ path, reason }));
  const report: CalibrationReport = {
    version: VERSION,
    ...result,
    unchecked: [...leftOut('unchecked'), ...result.unchecked],
    skipped: leftOut('skipped'),
    config: configText({ profile, ...(folders.length > 0 && { rules_dirs: rulesDirs }) }, fit),
  };
  process.stdout.write(options.format === 'json' ? renderJson(report) : renderCalibration(report));
  if (report.unchecked.length > 0) process.exitCode = EXIT.incomplete;
  else if (report.fitted.good.failing > 0) process.exitCode = EXIT.failed;
  try {
    if (out) writeFileSync(out, report.config);
  } catch (error) {
    throw new UserError(`${out}: cannot be written: ${messageOf(error)}`);
  }
}
