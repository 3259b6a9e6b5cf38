import { UserError } from '@prosevet/core/errors';
import * as z from 'zod/mini';
import { gitOutput, runGit } from '../../workspace/git.ts';
import { readRequiredText } from '../../workspace/read-text.ts';

const commit = z.object({ sha: z.string().check(z.regex(/^[0-9a-f]{40,64}$/)) });
const eventSchema = z.object({
  pull_request: z.optional(z.object({ base: commit, head: commit, body: z.nullish(z.string()) })),
});

export type PullRequest = NonNullable<z.infer<typeof eventSchema>['pull_request']>;

/** Undefined for any other event, such as a push. */
export function readPullRequest(eventFile: string | undefined): PullRequest | undefined {
  if (!eventFile) return undefined;
  const event = eventSchema.safeParse(JSON.parse(readRequiredText(eventFile)));
  if (!event.success) throw new UserError(`${eventFile}: the pull request has no base or head commit.`);
  return event.data.pull_request;
}

/** What the request added, changed or renamed, relative to `cwd`. */
export function changedFiles(cwd: string, request: PullRequest): Set<string> {
  const args = ['diff', '--name-only', '-z', '--relative', '--no-renames', '--diff-filter=d'];
  return new Set(
    gitOutput(cwd, [...args, forkPoint(cwd, request), 'HEAD', '--'])
      .toString()
      .split('\0'),
  );
}

/** The commit that the request's changes start from. */
export function forkPoint(cwd: string, { base, head }: PullRequest): string {
  // By default the checkout is the request merged into its base, with neither parent fetched.
  const raw = gitOutput(cwd, ['cat-file', 'commit', 'HEAD']).toString();
  const [, target, merged] = /^tree \w+\nparent (\w+)\nparent (\w+)\n/.exec(raw) ?? [];
  const holds = (id: string): boolean => runGit(cwd, ['cat-file', '-e', id]).kind === 'bytes';
  if (target && merged === head.sha) {
    if (!holds(target)) runGit(cwd, ['fetch', '--no-tags', '--depth=1', 'origin', target]);
    if (holds(target)) return target;
  } else if (runGit(cwd, ['merge-base', '--is-ancestor', head.sha, 'HEAD']).kind === 'bytes') {
    const fork = runGit(cwd, ['merge-base', base.sha, 'HEAD']);
    if (fork.kind === 'bytes') return fork.bytes.toString().trim();
  }
  throw new UserError(
    'The checkout does not hold both the pull request and its base, so the changed files are unknown. Check the request out with "fetch-depth: 0".',
  );
}
