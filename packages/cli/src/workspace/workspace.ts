import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { mergeLayers, resolveSettings, type Settings } from '@prosevet/core/config';
import type { ExtraFormat, Mode } from '@prosevet/core/formats';
import type { Category, Genre, ProfileName } from '@prosevet/core/ruleset';
import type { ConfigFile, Layer } from './config-file.ts';
import type { FilePolicy, TextInput } from './input.ts';

export interface SettingsOptions {
  profile?: ProfileName;
  genre?: Genre;
  config?: string;
  rulesDir?: string[];
  mode?: Mode;
}

/** In order of preference within one folder. */
export const CONFIG_NAMES = ['prosevet.toml', '.prosevet.toml', 'slopvac.toml', '.slopvac.toml'];

/**
 * Answers, for any file, which config and settings apply. It reads each config once, so open a new one
 * to see changes on disk. Paths are absolute or relative to `cwd`, and need not exist.
 */
export class Workspace implements FilePolicy {
  /** From the configs read so far. */
  readonly warnings: string[] = [];
  private readonly configsByFolder = new Map<string, Promise<ConfigFile | undefined>>();
  private readonly rulesByFolders = new Map<string, Promise<Category[]>>();
  private readonly settingsByLayers = new Map<string, Settings>();

  constructor(
    private readonly options: SettingsOptions = {},
    readonly cwd: string = process.cwd(),
  ) {}

  configFor(file: string): Promise<ConfigFile | undefined> {
    return this.configOfFolder(this.options.config === undefined ? dirname(resolve(this.cwd, file)) : '');
  }

  async layersFor(file: string): Promise<Layer[]> {
    const { profile, genre } = this.options;
    const fromConfig = (await this.configFor(file))?.layersFor(resolve(this.cwd, file)) ?? [];
    return [...fromConfig, { name: 'the command line', fields: { profile, genre } }];
  }

  /** Files with the same layers get the same object, which is what compiled rules are cached on. */
  async settingsFor(file: string): Promise<Settings> {
    const config = await this.configFor(file);
    const userCategories = config?.userCategories ?? (await this.loadRules([]));
    const layers = await this.layersFor(file);
    const key = layers.map(({ name }) => name).join('\0');
    let settings = this.settingsByLayers.get(key);
    if (!settings) {
      const fields = layers.map((layer) => layer.fields);
      const blocklist = config?.blocklists.get(mergeLayers(fields).vocabulary.path ?? '');
      settings = resolveSettings(fields, { userCategories, blocklist });
      this.settingsByLayers.set(key, settings);
    }
    return settings;
  }

  settingsOf({ isRecord, file, path }: TextInput): Promise<Settings> {
    return isRecord ? this.defaultSettings() : this.settingsFor(file ?? path);
  }

  /** For a text that has no path: those of a Markdown file in the working folder. */
  defaultSettings(): Promise<Settings> {
    return this.settingsFor('-.md');
  }

  async modeFor(file: string): Promise<Mode> {
    return this.options.mode ?? (await this.configFor(file))?.config.mode ?? 'prose';
  }

  async extraFormatsFor(file: string): Promise<readonly ExtraFormat[]> {
    return (await this.configFor(file))?.config.extra_formats ?? [];
  }

  async exclusionOf(path: string, kind: 'file' | 'folder'): Promise<string | undefined> {
    return (await this.configFor(path))?.exclusionOf(resolve(this.cwd, path), kind);
  }

  private configOfFolder(folder: string): Promise<ConfigFile | undefined> {
    const config = this.configsByFolder.get(folder) ?? this.findConfig(folder);
    this.configsByFolder.set(folder, config);
    return config;
  }

  private async findConfig(folder: string): Promise<ConfigFile | undefined> {
    const location = this.options.config ?? CONFIG_NAMES.map((name) => join(folder, name)).find(existsSync);
    if (location === undefined)
      return dirname(folder) === folder ? undefined : this.configOfFolder(dirname(folder));
    const { loadConfigFile } = await import('./config-file.ts');
    const config = await loadConfigFile(this.cwd, resolve(this.cwd, location), (folders) =>
      this.loadRules(folders),
    );
    this.warnings.push(...config.warnings);
    return config;
  }

  private async loadRules(fromConfig: string[]): Promise<Category[]> {
    const fromFlags = (this.options.rulesDir ?? []).map((folder) => resolve(this.cwd, folder));
    const folders = [...new Set([...fromConfig, ...fromFlags])];
    if (folders.length === 0) return [];
    const key = folders.join('\0');
    const loading =
      this.rulesByFolders.get(key) ??
      import('./rule-files.ts').then((it) => it.loadRuleFolders(this.cwd, folders));
    this.rulesByFolders.set(key, loading);
    return loading;
  }
}
