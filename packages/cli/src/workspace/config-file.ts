import { dirname, resolve } from 'node:path';
import { checkNames, type ParsedConfig, parseBlocklist, parseConfig } from '@prosevet/core/config/parse';
import type { LayerFields } from '@prosevet/core/config/schema';
import { type BlocklistEntry, type Category, catalogue } from '@prosevet/core/ruleset';
import picomatch from 'picomatch';
import { displayPath, relativePath } from './paths.ts';
import { readRequiredText } from './read-text.ts';

export interface Layer {
  /** For `--explain-config`. */
  name: string;
  fields: LayerFields;
}

/** A config with everything that it names loaded. Its methods take absolute paths. */
export interface ConfigFile {
  name: string;
  config: ParsedConfig['config'];
  warnings: string[];
  userCategories: Category[];
  /** By `vocabulary.path`, as written. */
  blocklists: Map<string, BlocklistEntry[]>;
  /** The file's own tables, then each override that matches. */
  layersFor(file: string): Layer[];
  exclusionOf(path: string, kind: 'file' | 'folder'): string | undefined;
}

export async function loadConfigFile(
  cwd: string,
  location: string,
  loadRules: (folders: string[]) => Promise<Category[]>,
): Promise<ConfigFile> {
  const folder = dirname(location);
  const name = displayPath(cwd, location);
  const parsed = parseConfig(name, readRequiredText(location, name));
  const { config } = parsed;
  const userCategories = await loadRules((config.rules_dirs ?? []).map((path) => resolve(folder, path)));
  const warnings = checkNames(parsed, catalogue(userCategories));

  const blocklists = new Map<string, BlocklistEntry[]>();
  for (const { vocabulary } of [config, ...(config.overrides ?? [])]) {
    if (vocabulary?.path === undefined) continue;
    const list = resolve(folder, vocabulary.path);
    const listName = displayPath(cwd, list);
    const text = readRequiredText(list, `${listName} (the blocklist that ${name} names)`);
    blocklists.set(vocabulary.path, await parseBlocklist(listName, text));
  }

  const overrides = (config.overrides ?? []).map(({ files, ...fields }, index) => ({
    layer: { name: `${name} override ${index + 1} (${files.join(', ')})`, fields },
    find: globFinder(files),
  }));
  const findExclusion = globFinder(config.exclude ?? []);
  const hasExceptions = config.exclude?.some((glob) => glob.startsWith('!'));
  return {
    name,
    config,
    warnings,
    userCategories,
    blocklists,
    layersFor(file) {
      const path = overrides.length > 0 ? relativePath(folder, file) : '';
      return [
        { name, fields: config },
        ...overrides.filter(({ find }) => find(path)).map(({ layer }) => layer),
      ];
    },
    exclusionOf(path, kind) {
      if (!config.exclude || (kind === 'folder' && hasExceptions)) return undefined;
      return findExclusion(relativePath(folder, path));
    },
  };
}

/**
 * Finds the last glob that matches a path or a folder above it, unless that glob starts with "!".
 * As in .gitignore, a glob with no slash matches at any depth.
 */
function globFinder(globs: readonly string[]): (path: string) => string | undefined {
  const matchers = globs.map((glob) => {
    const bare = glob.normalize('NFC').replace(/^!/, '').replace(/\/$/, '');
    const rooted = bare.includes('/') ? bare.replace(/^\.?\//, '') : `**/${bare}`;
    return { glob, matches: picomatch([rooted, `${rooted}/**`], { dot: true }) };
  });
  return (path) => {
    // With --config, a file may lie outside the config's folder. It is then matched by the rest of its path.
    const inside = path.normalize('NFC').replace(/^(?:\.\.\/)+/, '');
    const last = inside === '' ? undefined : matchers.findLast(({ matches }) => matches(inside))?.glob;
    return last?.startsWith('!') ? undefined : last;
  };
}
