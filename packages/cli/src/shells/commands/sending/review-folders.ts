import { readdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { digestOf } from '@prosevet/core/text';

const HOME = '.prosevet';
const PREFIX = 'review-';

/** The same command finds its folder again, however it spells its paths. */
export function reviewFolder(judgeId: string, paths: readonly string[], ...inputs: unknown[]): string {
  const plain = paths.map((path) => relative('.', path) || '.');
  return join(HOME, PREFIX + digestOf([judgeId, plain, ...inputs]).slice(0, 8));
}

/** The folders of the reviews that were run from here without --out. */
export function reviewFolders(): string[] {
  const names = statSync(HOME, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(HOME) : [];
  return names.filter((name) => name.startsWith(PREFIX)).map((name) => join(HOME, name));
}
