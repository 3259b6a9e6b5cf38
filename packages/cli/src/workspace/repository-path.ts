import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { repositoryTop } from './gitignore.ts';
import { isWithin, relativePath } from './paths.ts';

/**
 * GitHub finds a file only by its path from the top of the repository, wherever the scan ran. `checkout` stands
 * in where there is no `.git`. A name that is no file, such as a record's id, stays as it is.
 */
export function repositoryPaths(cwd: string, checkout?: string): (path: string) => string {
  const home = repositoryTop(cwd);
  return (path) => {
    const file = resolve(cwd, path);
    if (!existsSync(file)) return path;
    const top = home && isWithin(home, file) ? home : (repositoryTop(dirname(file)) ?? checkout);
    return top && isWithin(top, file) ? relativePath(top, file) : path;
  };
}
