import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lintJson, project, prosevet } from './support/cli.ts';
import { commitAll, git } from './support/gated-project.ts';

test.each([
  [
    'min_score = "75"',
    '"min_score" cannot be "75". It takes a number or "off". Write 75 without the quotes.',
  ],
  ['max_errors = "3"', '"max_errors" cannot be "3". It takes a number or "off". Write 3 without the quotes.'],
  ['max_errors = "of"', '"max_errors" cannot be "of". It takes a number or "off".'],
])('the gate %s is refused with advice that fits', async (line, message) => {
  const cwd = project({ 'prosevet.toml': `[thresholds]\n${line}`, 'a.md': 'It starts.' });
  expect((await prosevet([], { cwd })).stderr).toBe(`prosevet: prosevet.toml:2: ${message}\n`);
});

test('a blocklist word matches with a full stop or another sign in it', async () => {
  const words = { 'e.g.': 'adverb', 'etc.': 'adverb', '.NET': 'noun', 'and/or': 'adverb', 'C++': 'noun' };
  const entries = Object.entries(words).map(([word, pos]) => ({ word, pos, reason: 'It is unclear.' }));
  const cwd = project({
    'prosevet.toml': '[vocabulary]\npath = "words.json"',
    'words.json': JSON.stringify({ entries }),
    'a.md': 'Pick tools, e.g. saws, nails, etc. We run .NET and/or C++ here.\n',
  });
  const { findings } = (await lintJson(['a.md'], { cwd })).report.documents[0];
  const listed = findings.filter(({ rule_id }) => rule_id === 'ste-vocabulary.blocklist');
  expect(listed.map(({ matched_text }) => matched_text)).toEqual(Object.keys(words));
});

test('compare reads revisions of a file or folder in a bare repository', async () => {
  const work = project({ 'docs/a.md': 'It takes 3 days.\n' });
  commitAll(work);
  writeFileSync(join(work, 'docs/a.md'), 'It takes 4 days.\n');
  commitAll(work);
  const cwd = project();
  git(cwd, 'clone', '--bare', work, '.');
  for (const path of ['docs/a.md', 'docs']) {
    const run = await prosevet(['compare', `HEAD~1:${path}`, `HEAD:${path}`], { cwd });
    expect(run).toMatchObject({ status: 1, stdout: expect.stringContaining('4 days') });
  }
});
