import { spawnSync } from 'node:child_process';
import { UserError } from '@prosevet/core/errors';
import { printable } from '@prosevet/core/text';
import { BULK_BYTES } from './input.ts';
import type { ByteSource } from './read-source.ts';
import { type Bytes, tooLarge } from './read-text.ts';

/** Runs Git with no shell. A refusal carries Git's own words. */
export function runGit(cwd: string, args: readonly string[], maxBytes: number = BULK_BYTES): Bytes {
  const { error, status, stdout, stderr } = spawnSync('git', args, {
    cwd,
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: maxBytes,
    env: {
      ...process.env,
      LC_ALL: 'C',
      // This one would overrule --unified.
      GIT_DIFF_OPTS: '',
      GIT_LITERAL_PATHSPECS: '1',
      GIT_OPTIONAL_LOCKS: '0',
      GIT_TERMINAL_PROMPT: '0',
    },
  });
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code === 'ENOBUFS') return tooLarge(maxBytes);
  if (code === 'ENOENT') throw new UserError('Git is needed for this, and there is no "git" on the PATH.');
  if (error) throw new UserError(`Git could not be started: ${error.message}`);
  if (status === 0) return { kind: 'bytes', bytes: stdout };
  const said = stderr.toString().replace(/^(?:fatal|error): /gm, '');
  return { kind: 'refused', reason: printable(said.trim()) };
}

/** The output of a Git command that must succeed. */
export function gitOutput(cwd: string, args: readonly string[]): Buffer {
  const run = runGit(cwd, args);
  if (run.kind === 'refused') throw new UserError(`Git failed in ${cwd}: ${run.reason}`);
  return run.bytes;
}

/** The id of the commit that a user's ref names. */
export function resolveCommit(cwd: string, ref: string): string {
  const shown = printable(ref);
  if (ref === '' || ref.startsWith('-')) {
    throw new UserError(`"${shown}" is not a Git revision: one cannot be empty or start with "-".`);
  }
  const run = runGit(cwd, ['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]);
  const id = run.kind === 'bytes' ? run.bytes.toString().trim() : '';
  if (/^[0-9a-f]+$/.test(id)) return id;
  if (run.kind === 'refused' && run.reason !== '') {
    throw new UserError(`Git cannot look up "${shown}": ${run.reason}`);
  }
  throw new UserError(
    `Git has no commit "${shown}". Name one branch, tag or commit. In a shallow clone, fetch it first.`,
  );
}

/** A file as it stood at a commit, given by its id. `path` starts at the top of the repository. */
export function bytesAtRevision(cwd: string, commit: string, path: string): ByteSource {
  return (maxBytes) => runGit(cwd, ['cat-file', 'blob', `${commit}:${path}`], maxBytes);
}

/** The regular files at or under `path` at a revision. All paths are relative to `cwd`. */
export function listFilesAtRevision(cwd: string, ref: string, path = '.'): string[] {
  const listing = gitOutput(cwd, ['ls-tree', '-r', '-z', resolveCommit(cwd, ref), '--', path]).toString();
  return listing
    .split('\0')
    .filter((row) => row.startsWith('100'))
    .map((row) => row.slice(row.indexOf('\t') + 1));
}
