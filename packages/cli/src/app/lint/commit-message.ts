import { UserError } from '@prosevet/core/errors';
import { runGit } from '../../workspace/git.ts';
import { decodeBytes, readStdinBytes, readTextFile } from '../../workspace/read-text.ts';
import { type Outcome, scanInput } from '../../workspace/scanning/scanner.ts';
import type { Workspace } from '../../workspace/workspace.ts';

/** Git's own name for the file. An override in a config can match it. */
const PATH = 'COMMIT_EDITMSG';
const SCISSORS = / -{24} >8 -{24}$/;
const TRAILER = /^(?:[A-Za-z][\w-]*: |BREAKING CHANGE: |\(cherry picked from commit )/;

export async function* scanCommitMessage(
  [file, ...others]: readonly string[],
  workspace: Workspace,
): AsyncGenerator<Outcome> {
  if (file === undefined || others.length > 0)
    throw new UserError('--commit-msg takes one file, or - for stdin.');
  const read = file === '-' ? decodeBytes(await readStdinBytes()) : readTextFile(file);
  if (read.kind === 'refused') {
    yield { kind: 'unchecked', path: file, reason: read.reason };
    return;
  }
  const source = authoredPart(read.text, commentPrefix(workspace.cwd));
  const settings = await workspace.settingsFor(PATH);
  yield scanInput(
    { kind: 'text', path: PATH, source, encoding: read.encoding, format: 'markdown' },
    settings,
  );
}

/** Comments, trailers and all below the scissors are left out. The other lines keep their numbers. */
function authoredPart(message: string, commentPrefix: string): string {
  const all = message.split(/\r\n?|\n/);
  const cut = all.findIndex((line) => SCISSORS.test(line));
  const lines = all
    .slice(0, cut < 0 ? undefined : cut)
    .map((line) => (line.startsWith(commentPrefix) ? '' : line));
  const written = lines.slice(0, lines.findLastIndex((line) => line.trim() !== '') + 1);
  const lastGap = written.findLastIndex((line) => line.trim() === '');
  const hasSubject = written.slice(0, Math.max(0, lastGap)).some((line) => line.trim() !== '');
  const hasTrailers = written
    .slice(lastGap + 1)
    .every((line, index) => TRAILER.test(line) || (index > 0 && /^\s/.test(line)));
  return (hasSubject && hasTrailers ? written.slice(0, lastGap) : written).join('\n');
}

function commentPrefix(cwd: string): string {
  const run = runGit(cwd, ['config', '--get-regexp', '^core\\.comment(char|string)$']);
  const value = run.kind === 'bytes' ? /(?:^|\n)\S+ (.+)\n$/.exec(run.bytes.toString())?.[1] : undefined;
  return value === undefined || value === 'auto' ? '#' : value;
}
