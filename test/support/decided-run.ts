import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { confirm, judgedProject, where } from './judged-run.ts';

export const GUIDE = `# Restoring a backup

It should be noted that the job runs every night. Old snapshots are kept for 30 days, and the
operator can list them at any time.

Stop the writers in order to restore a database. The command downloads the newest snapshot,
checks it, and replays the log. Seasoned operators love this.

## If it fails

A failed restore leaves the old data in place. Snapshots are deleted after 7 days.
`;

const reword = (quote, rewrite, more) => confirm(quote, { fix: 'replace', rewrite, ...more });

/** Two rewrites that the fact check explains, one that it does not, and a contradiction with none. */
export const FINDINGS = [
  confirm('It should be noted that', { fix: 'delete' }),
  reword('in order to restore', 'to restore', { rule_id: 'own.vague', explanation: 'One word does it.' }),
  reword('downloads the newest snapshot', 'unpacks the newest snapshot', {
    explanation: 'The verb misleads.',
  }),
  confirm('deleted after 7 days', { against: 'kept for 30 days', explanation: 'The two periods differ.' }),
];

export const MENDED = GUIDE.replace('It should be noted that the', 'The').replace('in order to', 'to');

/** A project with a finished run in `run`. With `passage`, the rewrite round writes each passage through it. */
export async function decidedRun(
  files = { 'guide.md': GUIDE },
  { findings = FINDINGS, passage, flags = [] } = {},
) {
  const it = judgedProject(files);
  const write = (name, content) => writeFileSync(join(it.cwd, name), content);
  const answer = (text, _, { kind }) => {
    if (kind !== 'rewrite') return kind === 'passage' ? where(...findings)(text) : [];
    return [
      reword(text.slice(0, 9), passage(text), { rule_id: 'rewrite.passage', explanation: 'It is shorter.' }),
    ];
  };
  async function review(...args) {
    await it.prepare(...args);
    it.answer(answer);
    const rounds = passage ? ['--rewrite'] : [];
    while ((await it.stage('finish', ...rounds)).status < 2 && it.rows('run/retry.jsonl').length > 0) {
      it.answer(answer, 'run', 'retry');
    }
  }
  if (flags !== null) await review(...Object.keys(files).filter((name) => name.endsWith('.md')), ...flags);
  const found = () => it.rows('run/findings.jsonl');
  const idOf = (words) => found().find(({ quote, mends }) => !mends && quote.includes(words)).id;
  return { ...it, write, review, found, idOf };
}
