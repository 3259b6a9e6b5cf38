import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { messageOf } from '@prosevet/core/errors';
import type { ConfigFile } from '../../workspace/config-file.ts';
import { isWithin } from '../../workspace/paths.ts';
import { Workspace } from '../../workspace/workspace.ts';
import { readSwitches, type Switches } from './switches.ts';

/** What the config of an agent's project says. */
export interface Project extends Switches {
  /** The config's folder, with links resolved. */
  root: string;
  workspace: Workspace;
  /** The config cannot be loaded. The switches are then off, and the warnings say why. */
  isBroken: boolean;
  warnings: string[];
}

/** `home` is where the host began, if it says. An agent's `cd` moves only `folder`. */
export async function openProject(folder: string, home?: string): Promise<Project> {
  const cwd = realpathSync(folder);
  const workspace = new Workspace({}, cwd);
  const start = home && existsSync(home) ? realpathSync(home) : cwd;
  try {
    // Outside its home, the agent may be at work in another checkout, such as a Git worktree.
    const [first, second] = isWithin(start, cwd) ? [start, cwd] : [cwd, start];
    const config = (await agentConfig(first, workspace)) ?? (await agentConfig(second, workspace));
    const name = config?.name ?? (await workspace.configFor('-.md'))?.name ?? 'prosevet.toml';
    const { switches, warnings } = readSwitches(config?.config.agent, name);
    return { ...switches, root: dirname(resolve(cwd, name)), workspace, isBroken: false, warnings };
  } catch (error) {
    const warnings = [`Nothing is checked until the config is mended. ${messageOf(error)}`];
    return { ...readSwitches({}, '').switches, root: cwd, workspace, isBroken: true, warnings };
  }
}

/** The nearest config with an `[agent]` table. One without it sets only how its own files are scanned. */
async function agentConfig(folder: string, workspace: Workspace): Promise<ConfigFile | undefined> {
  const config = await workspace.configFor(join(folder, '-.md'));
  if (!config || config.config.agent !== undefined) return config;
  const own = dirname(resolve(workspace.cwd, config.name));
  return dirname(own) === own ? undefined : agentConfig(dirname(own), workspace);
}
