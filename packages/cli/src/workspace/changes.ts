import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { addedRanges, type FileDiff, parseDiff, sourceFromHunks } from '@prosevet/core/diff';
import { formatOf, isOptIn } from '@prosevet/core/formats';
import { LIMITS } from '@prosevet/core/limits';
import { repositoryTop } from './gitignore.ts';
import { parseGlob } from './glob.ts';
import type { Input, LeftOut } from './input.ts';
import { byPath, displayPath, isGlob, isWithin, relativePath } from './paths.ts';
import { type Bytes, readTextFile, tooLarge } from './read-text.ts';
import { readSelected, type Selected, type Selector } from './selection.ts';
import { FOREIGN_FOLDERS } from './walk.ts';

/** A file that gained lines. */
export interface Change {
  /** Absolute. */
  file: string;
  pathIsUtf8: boolean;
  read(selected: Selected): Promise<Input>;
}

/** What the user named. With none, every change counts. */
export interface Narrowing {
  paths: readonly string[];
  literals: readonly string[];
}

export async function* diffInputs(
  name: string,
  bytes: Bytes,
  narrowing: Narrowing,
  selector: Selector,
): AsyncGenerator<Input> {
  if (bytes.kind === 'refused') return yield { kind: 'unchecked', path: name, reason: bytes.reason };
  const { files, fault } = parseDiff(bytes.bytes);
  const { cwd } = selector;
  // Git's paths start at the top of the repository, wherever it runs, unless it is given --relative.
  const folders = [cwd, repositoryTop(cwd) ?? cwd];
  const changes = files.filter(addsLines).map((diff): Change => {
    const places = folders.map((folder) => resolve(folder, diff.path));
    const onDisk = places.filter((place) => existsSync(place));
    const file = onDisk.find((it) => onDisk.at(-1) === it || isNewSide(it, diff)) ?? resolve(cwd, diff.path);
    return { file, pathIsUtf8: diff.pathIsUtf8, read: (selected) => readAdded(selected, diff) };
  });
  yield* changedInputs(changes, narrowing, selector);
  if (fault)
    yield {
      kind: 'unchecked',
      path: name,
      reason: `line ${fault.line}: ${fault.problem}. The rest was not read`,
    };
}

export async function* changedInputs(
  changes: readonly Change[],
  { paths, literals }: Narrowing,
  selector: Selector,
): AsyncGenerator<Input> {
  const { cwd } = selector;
  const targets = [...paths, ...literals].map((target, index) => {
    const place = resolve(cwd, target);
    if (index >= paths.length || !isGlob(target) || existsSync(place)) {
      return { target, mustExist: true, holds: (file: string) => isWithin(place, file) };
    }
    const { root, scope } = parseGlob(cwd, target);
    return { target, mustExist: false, holds: (file: string) => isWithin(root, file) && scope.matches(file) };
  });
  for (const { target, mustExist, holds } of targets) {
    if (mustExist && !existsSync(resolve(cwd, target)) && !changes.some(({ file }) => holds(file))) {
      yield { kind: 'unchecked', path: target, reason: 'there is no such file' };
    }
  }

  const wanted = changes
    .filter(({ file }) => targets.length === 0 || targets.some(({ holds }) => holds(file)))
    .filter(
      ({ file }) =>
        !relativePath(cwd, file)
          .split('/')
          .some((name) => FOREIGN_FOLDERS.has(name)),
    )
    .map((change) => ({ ...change, path: displayPath(cwd, change.file) }));
  for (const { file, path, pathIsUtf8, read } of wanted.sort(byPath)) {
    const asked = targets.find(({ target, holds }) => holds(file) && isOptIn(formatOf(target, 'prose')));
    const choice = pathIsUtf8 ? await selector.met(file, asked && formatOf(file, 'prose')) : notUtf8(path);
    if (choice) yield choice.kind === 'selected' ? read(choice) : choice;
  }
}

export function addsLines({ binary, hunks }: FileDiff): boolean {
  return binary || hunks.some(({ lines }) => lines.some(({ added }) => added));
}

/** The file on disk gives the context if it is the diff's new side. Otherwise the hunks must do. */
export async function readAdded(selected: Selected, { binary, hunks }: FileDiff): Promise<Input> {
  const { path, format } = selected;
  if (binary) {
    return {
      kind: 'unchecked',
      path,
      reason: 'the diff calls it binary and shows no lines. Check the file itself',
    };
  }
  const whole = await readSelected(selected);
  if (whole.kind === 'text') {
    const changed = addedRanges(whole.source, hunks);
    if (changed) return { ...whole, changed };
  }
  if (isOptIn(format)) {
    return { kind: 'unchecked', path, reason: 'it cannot be read from a diff alone. Apply the diff first' };
  }
  const fits = (hunks.at(-1)?.firstLine ?? 0) <= LIMITS.fileBytes;
  const source = fits ? sourceFromHunks(hunks, format === 'markdown' || format === 'mdx') : '';
  if (!fits || source.length > LIMITS.fileBytes) {
    return { kind: 'unchecked', path, reason: tooLarge(LIMITS.fileBytes).reason };
  }
  if (source.includes('\0')) return { kind: 'unchecked', path, reason: 'its lines in the diff are binary' };
  return { kind: 'text', path, format, source, encoding: 'utf-8', changed: addedRanges(source, hunks) };
}

function isNewSide(file: string, { hunks }: FileDiff): boolean {
  const read = readTextFile(file);
  return read.kind === 'text' && addedRanges(read.text, hunks) !== undefined;
}

function notUtf8(path: string): LeftOut {
  return { kind: 'skipped', path, reason: 'its path is not UTF-8' };
}
