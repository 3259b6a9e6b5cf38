import { dirname, join, resolve } from 'node:path';
import { parseConfig } from '@prosevet/core/config/parse';
import { displayPath } from './paths.ts';
import { readRequiredText } from './read-text.ts';
import { entriesOf } from './scanning/cache-upkeep.ts';
import { isFolder } from './walk.ts';
import { CONFIG_NAMES } from './workspace.ts';

/** Each place where a config for an absolute folder could stand, in the order in which they count. */
export function configPlaces(folder: string): string[] {
  const above = dirname(folder) === folder ? [] : configPlaces(dirname(folder));
  return [...CONFIG_NAMES.map((name) => join(folder, name)), ...above];
}

/** All that loading a config reads. Each path comes before it is opened, so that a caller can refuse it. */
export function* configSources(location: string, cwd: string): Generator<string> {
  yield location;
  const name = displayPath(cwd, location);
  const { config } = parseConfig(name, readRequiredText(location, name));
  for (const path of config.rules_dirs ?? []) {
    const folder = resolve(dirname(location), path);
    yield folder;
    if (isFolder(folder)) yield* entriesOf(folder);
  }
  if (config.judgement?.style_guide) yield resolve(dirname(location), config.judgement.style_guide);
  for (const { vocabulary } of [config, ...(config.overrides ?? [])]) {
    if (vocabulary?.path !== undefined) yield resolve(dirname(location), vocabulary.path);
  }
}
