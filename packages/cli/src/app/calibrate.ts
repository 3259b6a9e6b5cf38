import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { calibrate, configText } from '@prosevet/core/calibration';
import type { Config } from '@prosevet/core/config/schema';
import type { ProfileName } from '@prosevet/core/ruleset';
import type { CalibrationReport } from '../reporters/calibration.ts';
import { VERSION } from '../version.ts';
import { relativePath } from '../workspace/paths.ts';
import { loadRuleFolders } from '../workspace/rule-files.ts';
import { readSamples } from '../workspace/samples.ts';
import { Workspace } from '../workspace/workspace.ts';

export interface CalibrateOptions {
  profile?: ProfileName;
  rulesDir?: string[];
  out?: string;
}

/** Starts from the config that stands where the new one will, since the paths in both start from that folder. */
export async function runCalibration(
  goodPath: string,
  badPath: string | undefined,
  { profile, rulesDir = [], out }: CalibrateOptions,
): Promise<CalibrationReport> {
  const folder = resolve(dirname(out ?? '.'));
  const location = ['prosevet.toml', '.prosevet.toml'].map((name) => join(folder, name)).find(existsSync);
  const workspace = location ? new Workspace({ config: location, rulesDir, mode: 'prose' }) : undefined;
  const existing = await workspace?.configFor(folder);
  const folders = rulesDir.map((it) => resolve(it));
  const base: Config = {
    ...existing?.config,
    profile: profile ?? existing?.config.profile ?? (existing?.config.genre ? undefined : 'normal'),
    rules_dirs: [
      ...new Set([
        ...(existing?.config.rules_dirs ?? []),
        ...folders.map((it) => relativePath(folder, it) || '.'),
      ]),
    ],
  };
  const userCategories =
    existing?.userCategories ?? (folders.length > 0 ? await loadRuleFolders(process.cwd(), folders) : []);
  const good = await readSamples(goodPath, workspace);
  const bad = badPath === undefined ? { samples: [], leftOut: [] } : await readSamples(badPath, workspace);
  const { fit, ownFits, ...result } = await calibrate(
    { layer: base, userCategories, blocklists: existing?.blocklists },
    good.samples,
    bad.samples,
  );
  const leftOut = (kind: string): CalibrationReport['skipped'] =>
    [...good.leftOut, ...bad.leftOut]
      .filter((it) => it.kind === kind)
      .map(({ path, reason }) => ({ path, reason }));
  const overrides = new Map(
    [...ownFits].map(([path, own]) => [globOf(relativePath(folder, resolve(path))), own]),
  );
  return {
    version: VERSION,
    ...result,
    unchecked: [...leftOut('unchecked'), ...result.unchecked],
    skipped: leftOut('skipped'),
    config: configText(base, fit, overrides),
  };
}

/** Matches this one file. A bare name would match at any depth, and a file outside is matched by the rest of its path. */
function globOf(path: string): string {
  const glob = path.replace(/^(?:\.\.\/)+/, '').replace(/[\\*?[\]{}()!+@|"]/g, '\\$&');
  return glob.includes('/') ? glob : `./${glob}`;
}
