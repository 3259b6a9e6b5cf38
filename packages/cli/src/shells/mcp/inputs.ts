import { UserError } from '@prosevet/core/errors';
import { scanGiven } from '../../app/scan.ts';
import { displayPath } from '../../workspace/paths.ts';
import type { Outcome } from '../../workspace/scanning/scanner.ts';
import { readSelected, selectorFor } from '../../workspace/selection.ts';
import { isFolder } from '../../workspace/walk.ts';
import type { ConfinedWorkspace } from './confined-workspace.ts';

export interface Texts {
  text?: string;
  path?: string;
  paths?: string[];
}

export const TEXT_PATH = 'text.md';

export async function scanTexts(
  { text, path, paths = [] }: Texts,
  workspace: ConfinedWorkspace,
): Promise<Outcome[]> {
  const files = [...new Set([...(text === undefined && path !== undefined ? [path] : []), ...paths])];
  if (text === undefined && files.length === 0) throw new UserError('Give "text", "path" or "paths".');
  const outcomes = text === undefined ? [] : [await scanOne(path ?? TEXT_PATH, text, workspace)];
  for (const file of files) outcomes.push(await scanOne(file, undefined, workspace));
  return outcomes;
}

/** Scans the file, or a text as if it stood in that file. */
export async function scanOne(
  path: string,
  text: string | undefined,
  workspace: ConfinedWorkspace,
): Promise<Outcome> {
  const file = workspace.confine(path);
  const name = displayPath(workspace.cwd, file);
  // A walk would read the .gitignore files above the server's folder.
  if (isFolder(file))
    return { kind: 'unchecked', path: name, reason: 'it is a folder. Name its files in "paths"' };
  const choice = await selectorFor(workspace, {}).named(file);
  if (choice.kind !== 'selected') return choice;
  const input = text === undefined ? await readSelected(choice) : { ...choice, source: text };
  return 'source' in input ? scanGiven(input, await workspace.settingsFor(file)) : input;
}
