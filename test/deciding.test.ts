import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIXTURES, project, prosevet } from './support/cli.ts';
import { decidedRun, FINDINGS, GUIDE, MENDED } from './support/decided-run.ts';
import { confirm } from './support/judged-run.ts';

const FILE = '.prosevet-decisions.json';

test('accept --all takes what the fact check explains, and apply writes it once', async () => {
  const it = await decidedRun();
  expect(await it.stage('apply')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('nothing to write'),
  });
  const { stdout } = await it.stage('accept', '--all');
  expect(stdout).toContain('Accepted 2 rewrites');
  expect(stdout).toMatch(new RegExp(`${it.idOf('downloads')}.*cannot account`));
  const { stdout: patch } = await it.stage('apply', '--dry-run');
  expect(it.read('guide.md')).toBe(GUIDE);
  const copy = project({ 'guide.md': GUIDE });
  spawnSync('git', ['apply'], { cwd: copy, input: patch });
  expect(readFileSync(join(copy, 'guide.md'), 'utf8')).toBe(MENDED);

  for (const said of ['Wrote 2 rewrites', 'already has']) {
    expect(await it.stage('apply')).toMatchObject({ status: 0, stdout: expect.stringContaining(said) });
    expect(it.read('guide.md')).toBe(MENDED);
  }
  await it.stage('accept', it.idOf('downloads'));
  await it.stage('apply');
  expect(it.read('guide.md')).toBe(MENDED.replace('downloads', 'unpacks'));
  it.write('old.md', GUIDE);
  expect((await prosevet(['compare', 'old.md', 'guide.md', '--strict'], it)).status).toBe(0);
});

test('apply follows moved words, and leaves alone only the file in which they changed', async () => {
  const it = await decidedRun({ 'a.md': GUIDE, 'b.md': GUIDE });
  expect(new Set(it.found().map(({ id }) => id)).size).toBe(8);
  await it.stage('accept', '--all');
  const moved = (text) => `Intro.\n\n${text.replace('writers ', 'writers\n')}`.replaceAll('\n', '\r\n');
  const changed = GUIDE.replace('in order to restore', 'in order to mend');
  it.write('a.md', changed);
  it.write('b.md', moved(GUIDE));
  expect(await it.stage('apply')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('a.md was left as it is'),
  });
  expect([it.read('a.md'), it.read('b.md')]).toEqual([changed, moved(MENDED)]);
  await it.stage('accept', '--undo', it.idOf('in order'));
  expect((await it.stage('apply')).status).toBe(0);
  expect(it.read('a.md')).toBe(changed.replace('It should be noted that the', 'The'));
});

test('the rewrite of a passage wins over the small ones inside it', async () => {
  const passage = (text) =>
    text.replace('It should be noted that the', 'The').replace('in order to', 'so as to');
  const it = await decidedRun(undefined, { passage });
  await it.stage('accept', it.idOf('in order'));
  await it.stage('accept', '--all');
  expect((await it.stage('apply')).status).toBe(0);
  expect(it.read('guide.md')).toBe(passage(GUIDE));
});

test('a dismissal lowers no score, and outlasts a rename, a move, a new wrap and a longer quote', async () => {
  const findings = [confirm('Seasoned operators love')];
  const it = await decidedRun(undefined, { findings });
  const id = it.idOf('Seasoned');
  await it.stage('dismiss', id, '--reason', 'We like it');
  expect(JSON.parse(it.read(FILE))).toMatchObject({ version: 1, dismissed: [{ id, reason: 'We like it' }] });
  const clean = { penalty: 0, confirmed: 0, dismissed: 1 };
  expect(JSON.parse((await it.stage('compare', '--format', 'json')).stdout).documents).toMatchObject([clean]);

  const [title, first, second, ...rest] = GUIDE.replace('Seasoned ', 'Seasoned\n').split('\n\n');
  rmSync(join(it.cwd, 'guide.md'));
  it.write('restore.md', [title, second, first, ...rest].join('\n\n'));
  findings[0] = confirm('love this', { quote: 'operators love this' });
  await it.review('restore.md');
  expect(it.report().documents).toMatchObject([clean]);
  const { stdout } = await it.stage('compare');
  expect(stdout).toContain('dismissed 1');
  expect(stdout).not.toContain('operators');
  await it.stage('dismiss', '--all', '--undo');
  await it.stage('finish');
  expect(it.report().documents).toMatchObject([{ confirmed: 1, dismissed: 0 }]);
});

test('a dismissal is of one place, and stands beside the config that the run named', async () => {
  const findings = [confirm('Seasoned operators love this')];
  const files = { 'a.md': GUIDE, 'b.md': GUIDE, 'ci/gate.toml': '' };
  const it = await decidedRun(files, { findings, flags: ['--config', 'ci/gate.toml'] });
  await prosevet(['judgement', 'dismiss', '--all', '--path', 'a.md', '--out', '../run'], {
    cwd: join(it.cwd, 'ci'),
  });
  expect(JSON.parse(it.read(`ci/${FILE}`)).dismissed).toMatchObject([{ path: '../a.md' }]);
  await it.stage('finish');
  expect(it.report().documents.map(({ dismissed }) => dismissed)).toEqual([1, 0]);
});

test('a second review keeps the ids, raises nothing dismissed, and pays only for the changed file', async () => {
  const it = await decidedRun({ 'a.md': GUIDE, 'b.md': '# Other\n\nThe cache holds ten entries.\n' });
  const id = it.idOf('downloads');
  await it.stage('accept', '--all');
  await it.stage('dismiss', it.idOf('7 days'));
  await it.stage('apply');
  await it.review('a.md', 'b.md', '--reuse', 'run');
  const asked = it.rows('run/units.jsonl').filter(({ reused }) => !reused);
  expect([...new Set(asked.map(({ path }) => path))]).toEqual(['a.md']);
  expect(it.found().filter(({ outcome }) => outcome === 'confirm')).toMatchObject([{ id }]);
  expect(await it.stage('apply')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('nothing to write'),
  });
});

test('a wrong id or a damaged decisions file is an error that changes nothing', async () => {
  const it = await decidedRun();
  const id = it.idOf('in order');
  const fails = async (args, said) =>
    expect(await it.stage(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(said) });
  await fails(['accept', id, `${id.slice(0, -1)}z`], `Did you mean "${id}"`);
  await fails(['accept', it.idOf('7 days')], 'no rewrite to accept');
  await fails(['dismiss'], 'or --all');
  await fails(['dismiss', '--all', '--rule', 'own.filer'], 'own.filler');
  await fails(['decide'], 'needs a terminal');
  expect([FILE, 'run/accepted.json'].filter((name) => existsSync(join(it.cwd, name)))).toEqual([]);
  for (const [text, said] of [
    ['{\n<<<<<<< HEAD\n=======\n>>>>>>> other\n}', `${FILE}:2: this file has a merge conflict`],
    ['{"version": 1, "dismissed": [', 'not valid JSON'],
    ['{"version": 1, "dismissed": [{"path": 3}]}', 'dismissed.0.path'],
    ['', 'it is empty'],
    ['{"version": 2}', 'Upgrade prosevet'],
  ]) {
    it.write(FILE, text);
    await fails(['dismiss', id], said);
    expect(it.read(FILE)).toBe(text);
  }
  await fails(['finish'], 'Upgrade prosevet');
  expect(it.found()).toHaveLength(FINDINGS.length);
});

test('accept --all checks the rewrites of an older run, whose rows do not say which are explained', async () => {
  const it = await decidedRun();
  const older = it.found().map(({ id, severity, unexplained, ...row }) => JSON.stringify(row));
  it.write('run/findings.jsonl', older.join('\n'));
  await it.stage('accept', '--all');
  await it.stage('apply');
  expect(it.read('guide.md')).toBe(MENDED);
});

test('a run that stored no ids can be decided on, and stored decisions still open', async () => {
  const cwd = project();
  cpSync(join(FIXTURES, 'stored/project/v1'), cwd, { recursive: true });
  const stage = (...args) => prosevet(['judgement', ...args, '--out', 'run'], { cwd });
  const rows = async () =>
    JSON.parse((await stage('compare', '--format', 'json')).stdout).documents.flatMap((it) => it.findings);
  const [{ id, path, edits }] = JSON.parse(
    readFileSync(join(FIXTURES, 'stored/decisions/v1/accepted.json')),
  ).accepted;
  const before = readFileSync(join(cwd, path), 'utf8');
  cpSync(join(FIXTURES, 'stored/decisions/v1/accepted.json'), join(cwd, 'run/accepted.json'));
  expect((await stage('apply')).status).toBe(0);
  expect(readFileSync(join(cwd, path), 'utf8')).toBe(
    before.slice(0, edits[0].start) + edits[0].text + before.slice(edits[0].end),
  );
  cpSync(join(FIXTURES, 'stored/decisions/v1/decisions.json'), join(cwd, FILE));
  expect((await rows()).find((row) => row.id === id).outcome).toBe('dismissed');
});
