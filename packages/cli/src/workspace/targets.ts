import { lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { formatOf } from '@prosevet/core/formats';
import { byPath, displayPath, isGlob } from './paths.ts';
import { causeOf } from './read-text.ts';
import type { Choice, Selector } from './selection.ts';
import { isFolder, walk } from './walk.ts';

/** When two targets reach one path, the higher rank stands. */
const RANK = { skipped: 0, unchecked: 1, selected: 2 };

/** Every file that the targets lead to, once each and in order. `literals` are never taken as globs. */
export async function expandTargets(
  targets: readonly string[],
  literals: readonly string[],
  selector: Selector,
): Promise<Choice[]> {
  const choices = new Map<string, Choice>();
  for (const [index, target] of [...targets, ...literals].entries()) {
    for (const choice of await expand(target, index < targets.length, selector)) {
      const earlier = choices.get(choice.path);
      if (!earlier || RANK[choice.kind] > RANK[earlier.kind]) choices.set(choice.path, choice);
    }
  }
  return [...choices.values()].sort(byPath);
}

async function expand(target: string, mayBeGlob: boolean, selector: Selector): Promise<Choice[]> {
  // An unset shell variable must not stand for the whole working folder.
  if (target === '') return [{ kind: 'unchecked', path: '""', reason: 'the path is empty' }];
  const file = resolve(selector.cwd, target);
  const path = displayPath(selector.cwd, file);
  const absence = whyAbsent(file);
  if (absence === undefined) {
    if (!isFolder(file)) return [await selector.named(file)];
    const exclusion = await selector.excludedFolder(file);
    return exclusion ? [exclusion] : orNoMatch(await walk(file, selector), path);
  }
  if (!mayBeGlob || !isGlob(target)) return [{ kind: 'unchecked', path, reason: absence }];
  const { parseGlob } = await import('./glob.ts');
  const { root, scope } = parseGlob(selector.cwd, target);
  return orNoMatch(
    isFolder(root) ? await walk(root, selector, { ...scope, format: formatOf(target, 'prose') }) : [],
    target,
  );
}

function orNoMatch(found: Choice[], path: string): Choice[] {
  if (found.some(({ kind }) => kind !== 'skipped')) return found;
  const reason = 'it matches no file to check. Only supported types count, after .gitignore and "exclude"';
  return [...found, { kind: 'unchecked', path, reason }];
}

function whyAbsent(file: string): string | undefined {
  try {
    lstatSync(file);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}
