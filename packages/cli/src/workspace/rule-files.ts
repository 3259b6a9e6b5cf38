import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { IMPORT_ADVICE, isValeRule, loadRuleFiles } from '@prosevet/core/engine/rule-files';
import { UserError } from '@prosevet/core/errors';
import { type Category, catalogue } from '@prosevet/core/ruleset';
import { displayPath } from './paths.ts';
import { readRequiredText, readTextFile } from './read-text.ts';
import { isFolder } from './walk.ts';

/** Loads and proves the YAML files of some absolute folders. */
export function loadRuleFolders(cwd: string, folders: readonly string[]): Promise<Category[]> {
  const sources = folders.flatMap((folder) => {
    const shown = displayPath(cwd, folder);
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new UserError(`${shown}: there is no such folder of rules.`);
    }
    const names = readdirSync(folder).filter((name) => /^[^.].*\.ya?ml$/i.test(name));
    if (names.length === 0 && holdsValeStyles(folder))
      throw new UserError(`${shown}: this folder holds Vale styles. ${IMPORT_ADVICE}`);
    if (names.length === 0)
      throw new UserError(`${shown}: this folder of rules holds no .yml or .yaml file.`);
    return names.sort().map((base) => {
      const name = `${shown}/${base}`;
      return { name, text: readRequiredText(join(folder, base), name) };
    });
  });
  return loadRuleFiles(
    sources,
    'user',
    catalogue().map(({ id }) => id),
  );
}

function holdsValeStyles(folder: string): boolean {
  const inside = (parent: string): string[] => readdirSync(parent).map((name) => join(parent, name));
  return inside(folder)
    .filter(isFolder)
    .flatMap(inside)
    .some((file) => {
      const read = file.endsWith('.yml') ? readTextFile(file) : undefined;
      return read?.kind === 'text' && isValeRule(read.text);
    });
}
