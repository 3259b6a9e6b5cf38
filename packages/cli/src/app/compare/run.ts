import { dirname, resolve } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { type Format, formatOf } from '@prosevet/core/formats';
import { movedAnchors, type Scanned as Side } from '@prosevet/core/revision';
import { decode, printable } from '@prosevet/core/text';
import type { Compared, CompareRun } from '../../report/comparison.ts';
import type { DecisionFiles } from '../../workspace/decisions-file.ts';
import { displayPath } from '../../workspace/paths.ts';
import { readSource } from '../../workspace/read-source.ts';
import type { Scanned } from '../../workspace/scanning/scanner.ts';
import { type Selector, selectorFor } from '../../workspace/selection.ts';
import type { SettingsOptions, Workspace } from '../../workspace/workspace.ts';
import { scanGiven } from '../scan.ts';
import { acknowledgedIds } from './acknowledge.ts';
import { compareSides, sideOf } from './texts.ts';
import { resolveArgument, type Version } from './versions.ts';

interface Pair {
  before?: Version;
  after?: Version;
}

/** A pair that could be read. */
interface Read {
  file: string;
  status: Compared['status'];
  old: Side;
  fresh: Side;
  after: Scanned;
}

export async function runCompare(
  before: string,
  after: string,
  options: SettingsOptions & { strict?: boolean },
  workspace: Workspace,
  decisions: DecisionFiles,
): Promise<CompareRun> {
  const run: CompareRun = { before, after, strict: options.strict ?? false, documents: [], leftOut: [] };
  const read = await readPairs(run, selectorFor(workspace, options), workspace);
  const moved = new Map(
    read.map(({ file, old, fresh }) => [file, movedAnchors(old.document, fresh.document)]),
  );
  run.documents = read.map(({ file, status, old, fresh, after }) => {
    const gate = { strict: run.strict, acknowledged: acknowledgedIds(decisions, after.input.path) };
    const anchorsAt = (address: string) => moved.get(resolve(dirname(file), address));
    return { ...compareSides(old, fresh, after, gate, anchorsAt), status };
  });
  return run;
}

async function readPairs(run: CompareRun, selector: Selector, workspace: Workspace): Promise<Read[]> {
  const { before, after } = run;
  const [old, fresh] = [await resolveArgument(before, selector), await resolveArgument(after, selector)];
  if (old.kind === 'file' && fresh.kind === 'file') {
    const read = await readPair({ before: old.version, after: fresh.version }, run, workspace);
    const [refused] = read ? [] : run.leftOut;
    if (refused) throw new UserError(printable(`${refused.path}: cannot be read: ${refused.reason}`));
    return read ? [read] : [];
  }
  if (old.kind === 'file' || fresh.kind === 'file') {
    const [file, folder] = (old.kind === 'file' ? [before, after] : [after, before]).map(printable);
    throw new UserError(`${file} is a file and ${folder} is a folder. Compare two files or two folders.`);
  }
  const names = [...new Set([...old.versions.keys(), ...fresh.versions.keys()])].sort();
  if (names.length === 0) throw new UserError('Neither folder holds a document to compare.');
  run.leftOut = [...old.leftOut, ...fresh.leftOut];
  const all: Read[] = [];
  for (const name of names) {
    const read = await readPair(
      { before: old.versions.get(name), after: fresh.versions.get(name) },
      run,
      workspace,
    );
    if (read) all.push(read);
  }
  return all;
}

/** Both texts are scanned with the new one's settings, so that only the text can make a difference. */
async function readPair(pair: Pair, run: CompareRun, workspace: Workspace): Promise<Read | undefined> {
  const { file, label } = (pair.after ?? pair.before) as Version;
  const path = displayPath(workspace.cwd, file);
  const refuse = (name: string, reason: string): undefined =>
    void run.leftOut.push({ kind: 'unchecked', path: name, reason });
  const mode = await workspace.modeFor(file);
  const ownFormat = (version?: Version): Format | undefined => version && formatOf(version.file, mode);
  // A copy such as README.md.orig is read as its partner is.
  const format = ownFormat(pair.after) ?? ownFormat(pair.before);
  if (!format) return refuse(label, 'its file type is unsupported');
  const settings = await workspace.settingsFor(file);

  const scanned = async (version?: Version): Promise<Scanned | undefined> => {
    const name = version?.label ?? label;
    const read = version
      ? await readSource(version.bytes, ownFormat(version) ?? format)
      : decode(Buffer.alloc(0));
    if (read.kind === 'refused') return refuse(name, read.reason);
    const input = { path, source: read.text, encoding: read.encoding, format: ownFormat(version) ?? format };
    const scan = await scanGiven(input, settings);
    if (scan.kind !== 'scanned') return refuse(name, scan.reason);
    for (const { ruleId, reason } of scan.result.unchecked) refuse(name, `${ruleId}: ${reason}`);
    return scan;
  };
  const [before, after] = [await scanned(pair.before), await scanned(pair.after)];
  if (!before || !after) return undefined;
  const status = pair.before && pair.after ? 'compared' : pair.after ? 'added' : 'removed';
  return { file, status, old: await sideOf(before), fresh: await sideOf(after), after };
}
