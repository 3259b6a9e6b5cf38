import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lintJson, prosevet } from './support/cli.ts';
import { CLEAN, commitAll, FAULTY, gatedProject } from './support/gated-project.ts';
import { findingsOf } from './support/house-rules.ts';

const OTHER = 'They frobnicate the index by hand.\n';

async function adopted(files, rule = {}) {
  const cwd = gatedProject(files, rule);
  expect((await prosevet(['--write-baseline', 'base.json'], { cwd })).status).toBe(0);
  return {
    cwd,
    write: (name, text) => writeFileSync(join(cwd, name), text),
    check: (...args) => lintJson([...args, '--baseline', 'base.json'], { cwd }),
    paths: () => JSON.parse(readFileSync(join(cwd, 'base.json'), 'utf8')).entries.map(({ path }) => path),
  };
}

test('known findings are counted and scored, but neither listed nor failed', async () => {
  const { cwd, check } = await adopted({ 'a.md': FAULTY });
  const [plain] = (await lintJson([], { cwd })).report.documents;
  const { status, report } = await check();
  expect(status).toBe(0);
  expect(report.documents[0]).toMatchObject({
    score: plain.score,
    errors: 1,
    baselined: 1,
    findings: [],
    passed: true,
    failure_reasons: [],
    excused_reasons: plain.failure_reasons,
  });
});

test('a new fault fails a broken gate, and only it is listed', async () => {
  const { write, check } = await adopted({ 'a.md': FAULTY });
  write('a.md', `${OTHER}\n${FAULTY}`);
  const { status, report } = await check();
  expect([status, findingsOf(report).map(({ line }) => line)]).toEqual([1, [1]]);
});

test('a new warning fails nothing while every gate holds', async () => {
  const { write, check } = await adopted({ 'a.md': FAULTY }, { severity: 'warning' });
  write('a.md', `${FAULTY}\n${OTHER}`);
  const { status, report } = await check();
  expect([status, findingsOf(report).length]).toEqual([0, 1]);
});

test('a new suggestion fails nothing, unless it is a dash', async () => {
  const config = 'rules_dirs = ["rules"]\n[rules]\n"prose-format.no-unicode-dash" = "suggestion"\n';
  const { write, check } = await adopted(
    { 'a.md': 'One — two.\n', 'prosevet.toml': config },
    { severity: 'suggestion' },
  );
  write('a.md', `One — two.\n\n${FAULTY}`);
  expect((await check()).status).toBe(0);
  write('a.md', 'One — two.\n\nThree — four.\n');
  expect((await check()).status).toBe(1);
});

test('a finding survives a re-wrap, a move to another file and a rename', async () => {
  const { cwd, write, check } = await adopted({ 'a.md': `${FAULTY}\n${OTHER}`, 'b.md': CLEAN });
  write('a.md', `${CLEAN}\nWe\r\nfrobnicate the queue\r\neach night.\r\n`);
  write('b.md', OTHER);
  renameSync(join(cwd, 'a.md'), join(cwd, 'z.md'));
  const { status, report } = await check();
  expect([status, report.summary.baselined, report.stale_baseline]).toEqual([0, 2, []]);
});

test('a copy is new, in its own file or another, whether or not the original is scanned', async () => {
  const { write, check } = await adopted({ 'm.md': FAULTY });
  write('copy.md', FAULTY);
  expect((await check()).report.documents.map(({ passed }) => passed)).toEqual([false, true]);
  expect((await check('copy.md')).status).toBe(1);
  write('m.md', `${FAULTY}\n${FAULTY}`);
  expect(findingsOf((await check('m.md')).report)).toHaveLength(1);
});

test('in a diff, an added copy is new, and what the diff leaves alone is not stale', async () => {
  const { cwd, write, check } = await adopted({ 'a.md': `${FAULTY}\n${OTHER}` });
  commitAll(cwd);
  write('a.md', `${FAULTY}\n${OTHER}\n${FAULTY}`);
  const { status, report } = await check('--since', 'HEAD');
  expect([status, findingsOf(report).length, report.stale_baseline]).toEqual([1, 1, []]);
});

test('entries are stale only where we looked or the file is gone, and pruning accepts nothing new', async () => {
  const { cwd, write, check, paths } = await adopted({
    'mended.md': FAULTY,
    'gone.md': FAULTY,
    'unseen.md': FAULTY,
  });
  write('mended.md', OTHER);
  rmSync(join(cwd, 'gone.md'));
  const { report } = await check('mended.md');
  expect(report.stale_baseline.map(({ path }) => path)).toEqual(['gone.md', 'mended.md']);
  expect(report.notes.join()).toContain('--prune-baseline');
  expect((await check('mended.md', '--prune-baseline')).status).toBe(1);
  expect(paths()).toEqual(['unseen.md']);
});

test('writing for one file keeps the others, and the baseline works from another folder', async () => {
  const { cwd, write, paths } = await adopted({ 'a.md': FAULTY, 'docs/b.md': CLEAN });
  write('docs/b.md', OTHER);
  await prosevet(['--write-baseline', '../base.json'], { cwd: join(cwd, 'docs') });
  expect(paths()).toEqual(['a.md', 'docs/b.md']);
});

test.each([
  ['{"version": 2}', 'Upgrade prosevet'],
  ['{"name": "app"}', 'it has no version'],
  ['{"version": 1, "entries": [{"path": "a.md"}]}', 'entries.0.rule_id'],
  ['{\n<<<<<<< HEAD\n', 'merge conflict'],
])('%j is refused as a baseline, and is not overwritten', async (content, cause) => {
  const cwd = gatedProject({ 'a.md': FAULTY, 'base.json': content });
  for (const flag of ['--baseline', '--write-baseline']) {
    expect(await prosevet([flag, 'base.json'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  }
  expect(readFileSync(join(cwd, 'base.json'), 'utf8')).toBe(content);
});

test('--fail-on-new fails on one new warning in a long page, under a baseline or in a diff', async () => {
  const page = `${FAULTY}\n${Array.from({ length: 60 }, (_, at) => `Step ${at} copies one volume.`).join('\n\n')}\n`;
  const { cwd, write, check } = await adopted({ 'a.md': page }, { severity: 'warning' });
  commitAll(cwd);
  const since = () => lintJson(['--since', 'HEAD', '--fail-on-new'], { cwd });
  write('a.md', `${page}\n${CLEAN}`);
  expect([(await check('--fail-on-new')).status, (await since()).status]).toEqual([0, 0]);
  write('a.md', `${page}\n${OTHER}`);
  expect((await check()).status).toBe(0);
  for (const { status, report } of [await check('--fail-on-new'), await since()]) {
    expect(status).toBe(1);
    expect(report.documents[0].failure_reasons).toEqual(['fail-on-new: 1 new warning, and the limit is 0']);
  }
});

test('--fail-on-new lets a new suggestion pass, and needs a way to tell what is new', async () => {
  const { cwd, write, check } = await adopted({ 'a.md': CLEAN }, { severity: 'suggestion' });
  write('a.md', FAULTY);
  expect((await check('--fail-on-new')).status).toBe(0);
  expect(await prosevet(['--fail-on-new'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--baseline, --since or --diff'),
  });
});
