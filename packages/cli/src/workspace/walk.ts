import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Format } from '@prosevet/core/formats';
import { type Ignores, ignoresAround, ignoresInside, isIgnored } from './gitignore.ts';
import { displayPath } from './paths.ts';
import { causeOf } from './read-text.ts';
import type { Choice, Selector } from './selection.ts';

/** Narrows a walk to a glob. Paths are absolute. */
export interface Scope {
  mayHoldMatches(folder: string): boolean;
  matches(path: string): boolean;
  /** That of the extension in which the glob ends. */
  format?: Format;
}

/** Entered only when they are named. */
export const FOREIGN_FOLDERS = new Set(['.git', 'node_modules']);

const EVERYTHING: Scope = { mayHoldMatches: () => true, matches: () => true };

/** What a folder holds, in no set order. Links to folders are not followed, so no walk can loop. */
export async function walk(root: string, selector: Selector, scope: Scope = EVERYTHING): Promise<Choice[]> {
  const found: Choice[] = [];
  const leaveOut = (kind: 'skipped' | 'unchecked', file: string, reason: string): void => {
    found.push({ kind, path: displayPath(selector.cwd, file), reason });
  };

  async function visit(folder: string, around: Ignores): Promise<void> {
    let entries: Dirent[];
    try {
      entries = readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      return leaveOut('unchecked', folder, `the folder cannot be listed: ${causeOf(error)}`);
    }
    const ignores = await ignoresInside(folder, around, (name) => entries.some((it) => it.name === name));
    for (const entry of entries) {
      if (FOREIGN_FOLDERS.has(entry.name)) continue;
      const path = join(folder, entry.name);
      const isLink = entry.isSymbolicLink();
      if (entry.isDirectory() || (isLink && isFolder(path))) {
        if (!scope.mayHoldMatches(path) || isIgnored(ignores, path, 'folder')) continue;
        const exclusion = await selector.excludedFolder(path);
        if (exclusion) found.push(exclusion);
        else if (isLink) leaveOut('skipped', path, 'it is a link to a folder. Name it to have it read');
        else await visit(path, ignores);
      } else if (scope.matches(path)) {
        const choice = await selector.met(path, scope.format);
        if (!choice || isIgnored(ignores, path, 'file')) continue;
        const isMisnamed = choice.kind === 'selected' && path.includes('\ufffd') && !existsSync(path);
        if (isMisnamed) leaveOut('unchecked', path, 'its path is not UTF-8. Rename it');
        else found.push(choice);
      }
    }
  }

  await visit(root, await ignoresAround(root, selector.cwd));
  return found;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
