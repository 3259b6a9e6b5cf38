import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ConfigFile } from '../../workspace/config-file.ts';
import { configPlaces, configSources } from '../../workspace/config-sources.ts';
import { entriesOf } from '../../workspace/scanning/cache-upkeep.ts';
import { isFolder } from '../../workspace/walk.ts';
import { type SettingsOptions, Workspace } from '../../workspace/workspace.ts';

/** Knows when a file that it has read, or looked for, has changed. Not every editor watches files for a server. */
export class WatchedWorkspace extends Workspace {
  private readonly stamps = new Map<string, string>();
  private readonly folders = new Set<string>();

  constructor(private readonly flags: SettingsOptions) {
    super(flags);
    for (const folder of flags.rulesDir ?? [])
      this.watch([folder, ...(isFolder(folder) ? entriesOf(folder) : [])]);
  }

  isStale(): boolean {
    return [...this.stamps].some(([path, stamp]) => stampOf(path) !== stamp);
  }

  override async configFor(file: string): Promise<ConfigFile | undefined> {
    const folder = dirname(resolve(this.cwd, file));
    if (!this.folders.has(folder)) {
      this.folders.add(folder);
      const places = this.flags.config === undefined ? configPlaces(folder) : [resolve(this.flags.config)];
      this.watch(places);
      const location = places.find(existsSync);
      if (location !== undefined) this.watch(configSources(location, this.cwd));
    }
    return super.configFor(file);
  }

  private watch(paths: Iterable<string>): void {
    for (const path of paths) if (!this.stamps.has(path)) this.stamps.set(path, stampOf(path));
  }
}

export function stampOf(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : 'absent';
  } catch {
    return 'out of reach';
  }
}
