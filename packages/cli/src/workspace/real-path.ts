import { existsSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** With every link followed, also one to a file that is not there yet. The end of the path need not exist. */
export function realPath(path: string, followed: Set<string> = new Set()): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  if (dirname(absolute) === absolute) return absolute;
  const folder = realPath(dirname(absolute), followed);
  const place = join(folder, basename(absolute));
  const target = followed.has(place) ? undefined : targetOf(place);
  return target === undefined ? place : realPath(resolve(folder, target), followed.add(place));
}

function targetOf(link: string): string | undefined {
  try {
    return readlinkSync(link);
  } catch {
    return undefined;
  }
}
