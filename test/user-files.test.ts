import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  cpSync,
  linkSync,
  lstatSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, FIXTURES, project, prosevet } from './support/cli.ts';
import { commitAll, FAULTY, gatedProject } from './support/gated-project.ts';

const [WORDY, MENDED] = ['We utilize the queue.\n', 'We use the queue.\n'];
const read = (...path) => readFileSync(join(...path), 'utf8');

test.each([
  ['a.md', '# prosevet report\n\nOur notes on it.\n'],
  ['package.json', '{ "version": 1 }'],
  ['index.html', '<!doctype html><title>Home</title>'],
])("--out refuses a user's %s before anything is written", async (name, content) => {
  const cwd = project({ [name]: content, 'b.md': WORDY });
  const run = await prosevet(['--fix', '--out', name, 'b.md'], { cwd });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('not an earlier report') });
  expect([read(cwd, name), read(cwd, 'b.md')]).toEqual([content, WORDY]);
});

test('--out replaces an empty file, and an earlier report of any format', async () => {
  const cwd = gatedProject({ 'a.md': FAULTY, report: '' });
  for (const format of ['text', 'json', 'github', 'sarif', 'html', 'markdown', 'card', 'text']) {
    expect((await prosevet(['a.md', '--out', 'report', '--format', format], { cwd })).status, format).toBe(1);
  }
});

test('--fix keeps hard links, the mode and the owner', async () => {
  const cwd = project({ 'a.md': WORDY, 'b.md': WORDY });
  linkSync(join(cwd, 'a.md'), join(cwd, 'twin'));
  chmodSync(join(cwd, 'b.md'), 0o660);
  if (process.getuid() === 0) chownSync(join(cwd, 'b.md'), 1234, 1234);
  const { mode, uid, gid } = statSync(join(cwd, 'b.md'));
  await prosevet(['--fix'], { cwd });
  expect(['a.md', 'twin', 'b.md'].map((name) => read(cwd, name))).toEqual([MENDED, MENDED, MENDED]);
  expect(statSync(join(cwd, 'b.md'))).toMatchObject({ mode, uid, gid });
});

test('a write that runs out of room leaves the file whole', () => {
  const text = WORDY + 'The tool copies each volume.\n\n'.repeat(300);
  const cwd = project({ 'a.md': text });
  const script = 'ulimit -f 4; exec "$@"';
  const run = spawnSync('sh', ['-c', script, 'sh', process.execPath, BIN, '--fix', '--no-cache'], { cwd });
  expect(run.status).toBe(2);
  expect(read(cwd, 'a.md')).toBe(text);
});

test.each(['--write-baseline', '--out'])(
  '%s writes through a link, also to a file not yet there',
  async (flag) => {
    const cwd = gatedProject({ 'a.md': FAULTY });
    symlinkSync('store/real.json', join(cwd, 'link.json'));
    for (const _ of ['dangling', 'whole']) {
      await prosevet(['a.md', flag, 'link.json'], { cwd });
      expect(lstatSync(join(cwd, 'link.json')).isSymbolicLink()).toBe(true);
      expect(read(cwd, 'store/real.json')).toContain('house.word');
    }
  },
);

test("annotations and SARIF name a file from the repository's top, wherever the scan runs", async () => {
  const top = gatedProject({ 'site/docs/a.md': FAULTY, 'b.md': FAULTY });
  const cwd = join(top, 'site');
  const annotations = async (env) =>
    (await prosevet(['docs', '../b.md', '--format', 'github'], { cwd, env })).stdout;
  expect(await annotations({ GITHUB_WORKSPACE: top })).toContain('file=site/docs/a.md,');
  commitAll(top);
  expect((await annotations({})).match(/file=[^,]+/g)).toEqual(['file=b.md', 'file=site/docs/a.md']);
  const { runs } = JSON.parse((await prosevet(['docs', '--format', 'sarif'], { cwd })).stdout);
  expect(runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('site/docs/a.md');
});

test("edit replaces its own earlier copy, and neither a user's file nor a copy that they edited", async () => {
  const cwd = project({ 'mine.md': WORDY });
  cpSync(join(FIXTURES, 'stored/suggestions/v1'), cwd, { recursive: true });
  cpSync(join(FIXTURES, 'stored/copies/v1'), cwd, { recursive: true });
  const exportTo = async (out, format = 'criticmarkup') =>
    (
      await prosevet(['edit', 'export', 'draft.md', '--store', 'store', '--format', format, '--out', out], {
        cwd,
      })
    ).status;
  expect([await exportTo('copy.md', 'docx'), await exportTo('copy.md'), await exportTo('mine.md')]).toEqual([
    0, 0, 2,
  ]);
  writeFileSync(join(cwd, 'copy.md'), MENDED, { flag: 'a' });
  expect(await exportTo('copy.md')).toBe(2);
  expect(read(cwd, 'mine.md')).toBe(WORDY);
  expect(read(cwd, 'copy.md')).toContain(MENDED);
});
