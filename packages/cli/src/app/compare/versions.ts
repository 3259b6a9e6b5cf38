import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { printable } from '@prosevet/core/text';
import { bytesAtRevision, gitOutput, listFilesAtRevision, resolveCommit } from '../../workspace/git.ts';
import type { LeftOut } from '../../workspace/input.ts';
import { displayPath, relativePath } from '../../workspace/paths.ts';
import type { ByteSource } from '../../workspace/read-source.ts';
import { readFileBytes } from '../../workspace/read-text.ts';
import type { Selector } from '../../workspace/selection.ts';
import { FOREIGN_FOLDERS, isFolder, walk } from '../../workspace/walk.ts';

/** A file on disk or at a Git revision. */
export interface Version {
  /** How messages name it. */
  label: string;
  /** Absolute: where it is or would be on disk. It decides the format and the config. */
  file: string;
  bytes: ByteSource;
}

/** What one argument names. A folder's files are keyed by their paths inside it. */
export type Named =
  { kind: 'file'; version: Version } | { kind: 'folder'; versions: Map<string, Version>; leftOut: LeftOut[] };

/** A path that exists is never taken for REF:PATH, whatever colons it holds. */
export async function resolveArgument(argument: string, selector: Selector): Promise<Named> {
  if (argument === '') throw new UserError('A path to compare is empty.');
  const file = resolve(selector.cwd, argument);
  const revision = existsSync(file) ? null : /^((?:[^:{]|\{[^}]*\})+):(?!\\)(.*)$/s.exec(argument);
  if (revision) return atRevision(revision[1] ?? '', revision[2] ?? '', selector);
  if (!existsSync(file)) throw new UserError(`${printable(argument)}: there is no such file or folder.`);
  const onDisk = (it: string): Version => ({
    label: displayPath(selector.cwd, it),
    file: it,
    bytes: (maxBytes) => readFileBytes(it, maxBytes),
  });
  if (!isFolder(file)) return { kind: 'file', version: onDisk(file) };
  const choices = await walk(file, selector);
  const files = choices.flatMap((it) => (it.kind === 'selected' ? it.file : []));
  return {
    kind: 'folder',
    versions: new Map(files.map((it) => [relativePath(file, it), onDisk(it)])),
    leftOut: choices.filter((it) => it.kind !== 'selected'),
  };
}

/** As in Git, PATH starts at the top of the repository unless it starts with a dot. Failing that, it starts here. */
async function atRevision(ref: string, path: string, selector: Selector): Promise<Named> {
  const { cwd } = selector;
  const commit = resolveCommit(cwd, ref);
  const top = resolve(cwd, gitOutput(cwd, ['rev-parse', '--show-cdup']).toString().trim());
  const version = (inTop: string): Version => ({
    label: `${ref}:${inTop}`,
    file: join(top, inTop),
    bytes: bytesAtRevision(top, commit, inTop),
  });
  for (const base of /^\.\.?(?:\/|$)/.test(path) ? [cwd] : new Set([top, cwd])) {
    const root = resolve(base, path);
    const files = listFilesAtRevision(top, commit, relativePath(top, root) || '.');
    if (files[0] === relativePath(top, root)) return { kind: 'file', version: version(files[0]) };
    if (files.length > 0) return folderOf(root, files.map(version), selector);
  }
  throw new UserError(`${printable(`${ref}:${path}`)}: that revision has no such file or folder.`);
}

async function folderOf(root: string, all: Version[], selector: Selector): Promise<Named> {
  const versions = new Map<string, Version>();
  const leftOut: LeftOut[] = [];
  for (const version of all) {
    const path = relativePath(root, version.file);
    if (path.split('/').some((name) => FOREIGN_FOLDERS.has(name))) continue;
    const choice = await selector.met(version.file);
    if (choice?.kind === 'selected') versions.set(path, version);
    else if (choice) leftOut.push({ ...choice, path: version.label });
  }
  return { kind: 'folder', versions, leftOut };
}
