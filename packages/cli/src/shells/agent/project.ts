import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { messageOf } from '@prosevet/core/errors';
import { Workspace } from '../../workspace/workspace.ts';
import { readSwitches, type Switches } from './switches.ts';

/** What the config nearest to an agent's working folder says. */
export interface Project extends Switches {
  /** The config's folder, with links resolved. */
  root: string;
  workspace: Workspace;
  /** The config cannot be loaded. The switches are then off, and the warnings say why. */
  isBroken: boolean;
  warnings: string[];
}

export async function openProject(folder: string): Promise<Project> {
  const cwd = realpathSync(folder);
  const workspace = new Workspace({}, cwd);
  try {
    const config = await workspace.configFor('-.md');
    const name = config?.name ?? 'prosevet.toml';
    const { switches, warnings } = readSwitches(config?.config.agent, name);
    return { ...switches, root: dirname(resolve(cwd, name)), workspace, isBroken: false, warnings };
  } catch (error) {
    const warnings = [`Nothing is checked until the config is mended. ${messageOf(error)}`];
    return { ...readSwitches({}, '').switches, root: cwd, workspace, isBroken: true, warnings };
  }
}
