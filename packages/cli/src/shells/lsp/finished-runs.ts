import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isWithin } from '../../workspace/paths.ts';
import { stampOf } from './watched-workspace.ts';

export interface FoundRun {
  folder: string;
  /** Where the review was probably started. */
  home: string;
  /** It changes whenever the run does. */
  stamp: string;
}

/** The finished runs in or under `.prosevet` of each folder from a file up to its root, and beside those. */
export function runsNear(file: string, roots: readonly string[], named?: string): FoundRun[] {
  const found = (home: string, folder: string): FoundRun[] => {
    const [manifest, report, accepted] = ['manifest', 'report', 'accepted'].map((it) =>
      stampOf(join(folder, `${it}.json`)),
    );
    return [manifest, report].every((it) => /^\d/.test(it ?? ''))
      ? [{ home, folder, stamp: `${report} ${accepted}` }]
      : [];
  };
  if (named !== undefined) return found(process.cwd(), resolve(named));
  return homesOf(dirname(file), roots).flatMap((home) =>
    [home, join(home, '.prosevet')].flatMap(foldersIn).flatMap((folder) => found(home, folder)),
  );
}

export function homesOf(folder: string, roots: readonly string[]): string[] {
  const above = dirname(folder);
  const goesOn = above !== folder && roots.some((root) => isWithin(root, above));
  return [folder, ...(goesOn ? homesOf(above, roots) : [])];
}

function foldersIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((it) =>
      it.isDirectory() ? join(folder, it.name) : [],
    );
  } catch {
    return [];
  }
}
