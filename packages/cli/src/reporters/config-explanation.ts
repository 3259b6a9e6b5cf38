import { mergeLayers } from '@prosevet/core/config';
import { printable } from '@prosevet/core/text';
import type { Workspace } from '../workspace/workspace.ts';

/** For each path: its config, its profile, the overrides that match, and the layer that owns each setting. */
export async function explainConfig(paths: readonly string[], workspace: Workspace): Promise<string> {
  const sections: string[] = [];
  for (const path of paths.length > 0 ? paths : ['README.md']) {
    sections.push((await explainPath(path, workspace)).map(printable).join('\n'));
  }
  return `${[...sections, ...workspace.warnings.map((warning) => `note ${warning}`)].join('\n\n')}\n`;
}

async function explainPath(path: string, workspace: Workspace): Promise<string[]> {
  const config = await workspace.configFor(path);
  const layers = await workspace.layersFor(path);
  const { profile, genre, gates } = await workspace.settingsFor(path);
  const exclusion = await workspace.exclusionOf(path, 'file');
  const owners = new Map<string, string>();
  for (const { name, fields } of layers) {
    for (const [key, value] of leaves(mergeLayers([fields]), []))
      owners.set(key, `${value}  (set by ${name})`);
  }
  const overrides = layers.slice(config ? 1 : 0, -1).map(({ name }) => name);
  const chosenBy = genre ? `recommended for the genre ${genre}` : 'the default';
  return [
    path,
    `  config: ${config?.name ?? 'none found'}`,
    `  profile: ${profile}${owners.has('profile') ? '' : ` (${chosenBy})`}`,
    `  overrides that match: ${overrides.join('; ') || 'none'}`,
    ...(exclusion ? [`  excluded by: ${exclusion}`] : []),
    `  gates: ${Object.entries(gates)
      .map(([gate, limit]) => `${gate} ${limit ?? 'off'}`)
      .join(', ')}`,
    `  settings:${owners.size === 0 ? ' all as the profile has them' : ''}`,
    ...[...owners].map(([key, owner]) => `    ${key} = ${owner}`),
  ];
}

function leaves(value: unknown, path: string[]): [key: string, value: string][] {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    return [[path.join('.'), JSON.stringify(value)]];
  return Object.entries(value).flatMap(([key, inner]) =>
    leaves(inner, [...path, key.includes('.') ? `"${key}"` : key]),
  );
}
