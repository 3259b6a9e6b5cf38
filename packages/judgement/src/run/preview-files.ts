import { lstatSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { printable } from '@prosevet/core/text';
import { writeAtomically } from './atomic-write.ts';
import { FILES, readManifest } from './manifest.ts';
import { isTaken, SCAN_TEXT } from './own-files.ts';
import { PreviewRecord } from './preview-record.ts';

const LONGEST_NAME = 200;

/** Writes copies under a run's `preview/`, whatever their sources' paths. Two sources never share a copy. */
export function previewWriter(folder: string): (path: string, bytes: Uint8Array) => string {
  const placeOf = placer(folder);
  let record: PreviewRecord | undefined;
  return (path, bytes) => {
    record ??= checkedRecord(folder);
    const place = placeOf(path);
    refuseUsersFile(place, record);
    record.add(place, bytes);
    writeAtomically(place, bytes);
    return place;
  };
}

/** Tells the documents that a run wrote, such as its report, from a user's own in the same folder. */
export function runOutputTest(folder: string): (file: string) => boolean {
  let record: PreviewRecord | undefined;
  return (file) => {
    const name = relative(folder, file).replaceAll(sep, '/');
    if (name === FILES.markdownReport || name === SCAN_TEXT) return true;
    if (name.startsWith(`${FILES.setAside}/`)) return name.endsWith(`Z/${FILES.markdownReport}`);
    if (!name.startsWith(`${FILES.preview}/`)) return false;
    record ??= new PreviewRecord(folder);
    return record.holds(file);
  };
}

/** Looks at every place before the first is written. */
function checkedRecord(folder: string): PreviewRecord {
  const record = new PreviewRecord(folder);
  const placeOf = placer(folder);
  for (const { path } of readManifest(folder).documents) refuseUsersFile(placeOf(path), record);
  return record;
}

function refuseUsersFile(place: string, record: PreviewRecord): void {
  if (isTaken(place) && !record.holds(place)) throw inTheWay(place);
}

function inTheWay(place: string): UserError {
  return new UserError(
    `A preview would replace ${printable(place)}, which prosevet did not write or which was edited since. Move it away, and try again.`,
  );
}

function placer(folder: string): (path: string) => string {
  const kinds = new Map<string, 'file' | 'folder'>();
  return (path) => {
    const names = [FILES.preview, ...safeNames(path)];
    let place = folder;
    names.forEach((name, depth) => {
      const kind = depth === names.length - 1 ? 'file' : 'folder';
      const isFree = (candidate: string): boolean => {
        const holder = kinds.get(candidate.toLowerCase());
        return holder === undefined || (holder === 'folder' && kind === 'folder');
      };
      let candidate = join(place, name);
      for (let copy = 2; !isFree(candidate); copy++) candidate = join(place, `${copy}-${name}`);
      place = candidate;
      kinds.set(place.toLowerCase(), kind);
      const stats = lstatSync(place, { throwIfNoEntry: false });
      if (stats?.isSymbolicLink()) {
        throw new UserError(`${place} is a link, and a preview is never written through one. Remove it.`);
      }
      if (kind === 'folder' && stats && !stats.isDirectory()) throw inTheWay(place);
    });
    return place;
  };
}

function safeNames(path: string): string[] {
  const names = path
    .split(/[\\/]/)
    .filter((name) => !/^\.*$/.test(name))
    .map((name) => name.replace(/[<>:"|?*\p{Cc}]/gu, '_').slice(-LONGEST_NAME));
  return names.length > 0 ? names : ['_'];
}
