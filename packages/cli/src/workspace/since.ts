import { isUtf8 } from 'node:buffer';
import { resolve } from 'node:path';
import { type FileDiff, parseDiff } from '@prosevet/core/diff';
import { UserError } from '@prosevet/core/errors';
import { indexLines, mergeRanges, type Range } from '@prosevet/core/text';
import { diffArrays } from 'diff';
import { addsLines, type Change, changedInputs, type Narrowing, readAdded } from './changes.ts';
import { bytesAtRevision, gitOutput, resolveCommit, runGit } from './git.ts';
import type { Input } from './input.ts';
import { readSource } from './read-source.ts';
import { readSelected, type Selected, type Selector } from './selection.ts';

// Each flag overrules a setting with which a user's Git would write something else, or run a program.
const DIFF = [
  ...['diff', '--no-color', '--no-ext-diff', '--no-textconv', '--no-relative', '--src-prefix=a/'],
  ...['--dst-prefix=b/', '--unified=0', '--inter-hunk-context=0', '--diff-algorithm=myers'],
  ...['--indent-heuristic', '--find-renames', '-l1000', '--ignore-submodules=all', '--ignore-cr-at-eol'],
];

/** Past this many changed lines, comparing costs too much and the whole file counts as new. */
const MOST_EDITS = 2000;

/**
 * The lines that the working tree adds to a revision, with untracked files whole. The base is where HEAD
 * parted from that revision, so that what others changed there since is not laid at this branch's door.
 */
export function sinceInputs(ref: string, narrowing: Narrowing, selector: Selector): AsyncGenerator<Input> {
  const { cwd } = selector;
  const commit = resolveCommit(cwd, ref);
  const fork = runGit(cwd, ['merge-base', commit, 'HEAD']);
  const base = fork.kind === 'bytes' ? fork.bytes.toString().trim() : commit;
  const top = resolve(cwd, gitOutput(cwd, ['rev-parse', '--show-cdup']).toString().trim());

  const { files, fault } = parseDiff(gitOutput(top, [...DIFF, base, '--']));
  if (fault)
    throw new UserError(`Git wrote a diff that cannot be read: line ${fault.line}: ${fault.problem}`);
  const tracked = files.filter(addsLines).map(
    (diff): Change => ({
      file: resolve(top, diff.path),
      pathIsUtf8: diff.pathIsUtf8,
      read: (selected) => (diff.binary ? readCompared(selected, top, base, diff) : readAdded(selected, diff)),
    }),
  );
  const isNarrowed = narrowing.paths.length + narrowing.literals.length > 0;
  return changedInputs(
    [...tracked, ...untrackedFiles(top)],
    isNarrowed ? narrowing : { paths: ['.'], literals: [] },
    selector,
  );
}

function untrackedFiles(top: string): Change[] {
  return gitOutput(top, ['ls-files', '-z', '--others', '--exclude-standard'])
    .toString('latin1')
    .split('\0')
    .filter((name) => name !== '' && !name.endsWith('/'))
    .map((name) => Buffer.from(name, 'latin1'))
    .map((name) => ({ file: resolve(top, name.toString()), pathIsUtf8: isUtf8(name), read: readSelected }));
}

/** Git takes UTF-16 and Word files for binary and shows no lines of them, so the two texts are compared here. */
async function readCompared(selected: Selected, top: string, base: string, diff: FileDiff): Promise<Input> {
  const input = await readSelected(selected);
  const old = await readSource(bytesAtRevision(top, base, diff.renamedFrom ?? diff.path), selected.format);
  if (input.kind !== 'text' || old.kind !== 'text') return input;
  const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);
  const parts = diffArrays(linesOf(old.text), linesOf(input.source), { maxEditLength: MOST_EDITS });
  if (!parts) return input;
  const lines = indexLines(input.source);
  const changed: Range[] = [];
  let line = 1;
  for (const { added, count } of parts.filter((part) => !part.removed)) {
    if (added) changed.push({ start: lines.rangeOf(line).start, end: lines.rangeOf(line + count).start });
    line += count;
  }
  return { ...input, changed: mergeRanges(changed) };
}
