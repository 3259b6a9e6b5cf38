import { existsSync, lstatSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { printable } from '@prosevet/core/text';
import type { ConfigFile } from '../../workspace/config-file.ts';
import { configPlaces, configSources } from '../../workspace/config-sources.ts';
import { displayPath, isWithin } from '../../workspace/paths.ts';
import { realPath } from '../../workspace/real-path.ts';
import { Workspace } from '../../workspace/workspace.ts';

/** Reads no config, rule file or blocklist beyond `cwd`, which must have its links resolved. */
export class ConfinedWorkspace extends Workspace {
  private readonly vetted = new Set<string>();

  /** The absolute path, unless it leads outside. The refusal is the same whether or not the file exists. */
  confine(path: string, name: string = path): string {
    const file = resolve(this.cwd, path);
    const real = realPath(file);
    if (crossesBrokenLink(file) || !isWithin(this.cwd, real)) {
      throw new UserError(
        `${printable(name)}: it does not lead to a place under the folder where the server was started.`,
      );
    }
    return isWithin(this.cwd, file) ? file : real;
  }

  override async configFor(file: string): Promise<ConfigFile | undefined> {
    const location = configPlaces(dirname(resolve(this.cwd, file)))
      .filter((place) => isWithin(this.cwd, place))
      .find(existsSync);
    if (location === undefined) return undefined;
    if (!this.vetted.has(location)) {
      const name = displayPath(this.cwd, location);
      for (const source of configSources(location, this.cwd)) {
        this.confine(source, source === location ? name : `${displayPath(this.cwd, source)} (from ${name})`);
      }
      this.vetted.add(location);
    }
    return super.configFor(file);
  }
}

/** Such a link is refused wherever it points, or the refusal would tell which files exist outside. */
function crossesBrokenLink(path: string): boolean {
  if (existsSync(path) || dirname(path) === path) return false;
  return isLink(path) || crossesBrokenLink(dirname(path));
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}
