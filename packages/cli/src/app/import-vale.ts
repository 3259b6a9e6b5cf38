import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { printable } from '@prosevet/core/text';
import { importVale, type ValeImport } from '@prosevet/core/vale';
import { displayPath } from '../workspace/paths.ts';
import { causeOf } from '../workspace/read-text.ts';
import { findValeIni, readValeProject } from '../workspace/vale-project.ts';
import { isFolder } from '../workspace/walk.ts';
import { CONFIG_NAMES } from '../workspace/workspace.ts';

const RULES_FOLDER = 'prosevet-rules';

export interface ImportRequest {
  cwd: string;
  ini?: string;
  /** By default the folder that Vale runs in, since the globs of its sections start there. */
  outdir?: string;
}

export interface ImportResult extends Omit<ValeImport, 'files'> {
  written: string[];
}

/** Writes every file or none. */
export function importValeProject({ cwd, ini = '.', outdir }: ImportRequest): ImportResult {
  const named = resolve(cwd, ini);
  const location = isFolder(named) ? findValeIni(named) : named;
  if (!location) {
    throw new UserError(
      'there is no .vale.ini in this folder or above it. Name it: prosevet import vale PATH',
    );
  }
  const { files, ...outcome } = importVale(readValeProject(cwd, location), RULES_FOLDER);
  if (outcome.imported.length === 0) {
    const reasons = outcome.notImported.map(({ vale, reason }) => printable(`  ${vale}: ${reason}.`));
    const problem =
      reasons.length > 0 ? 'none of its rules can be carried over' : 'no section of it switches a rule on';
    throw new UserError(
      [`${displayPath(cwd, location)}: ${problem}, so nothing was written.`, ...reasons].join('\n'),
    );
  }
  const folder = resolve(cwd, outdir ?? (location === named ? '.' : dirname(location)));
  const shown = (name: string): string => displayPath(cwd, join(folder, name));
  const written: string[] = [];
  try {
    // A config of another name counts too, since the new one would hide it.
    const taken = [...new Set([...CONFIG_NAMES, ...files.keys()])].filter((name) =>
      lstatSync(join(folder, name), { throwIfNoEntry: false }),
    );
    if (taken.length > 0) throw new UserError(inTheWay(taken.map(shown)));
    mkdirSync(join(folder, RULES_FOLDER), { recursive: true });
    for (const [name, text] of files) {
      writeFileSync(join(folder, name), text, { flag: 'wx' });
      written.push(name);
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    for (const name of written) rmSync(join(folder, name));
    throw new UserError(`cannot write ${shown(RULES_FOLDER)} and its config: ${causeOf(error)}.`);
  }
  return { ...outcome, written: written.map(shown) };
}

function inTheWay(paths: readonly string[]): string {
  const [exists, it] = paths.length === 1 ? ['exists', 'it'] : ['exist', 'them'];
  return `${paths.join(', ')} ${exists} already, so nothing was written. Move ${it} away, or add --outdir DIR to write somewhere else.`;
}
