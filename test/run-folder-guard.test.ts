import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prosevet } from './support/cli.ts';
import { judgedProject } from './support/judged-run.ts';

const TEXT = 'The tool copies each volume.\n';
const REFUSED = { status: 2, stderr: expect.stringContaining('which prosevet did not write') };

function snapshot(folder) {
  return readdirSync(folder, { recursive: true })
    .sort()
    .map((name) => [name, statSync(join(folder, name)).isFile() && readFileSync(join(folder, name), 'utf8')]);
}

test.each([
  ['report.md', '# Judgement\n\nMy own notes.\n'],
  ['report.json', '{"version":1,"coverage":93}'],
  ['manifest.json', '{"version":1,"name":"app"}'],
  ['prompts.jsonl', '{"prompt":"Hello"}\n'],
  ['findings.jsonl', ''],
  ['answers.jsonl', '{"call_id":"a","response":{}}\n'],
  ['deterministic/report.txt', 'Mine.\n'],
  ['documents', 'Mine.\n'],
])("prepare stops at a user's %s, and touches nothing", async (name, content) => {
  const it = judgedProject({ 'a.md': TEXT, [name]: content });
  const before = snapshot(it.cwd);
  expect(await it.prepare('a.md', '--out', '.')).toMatchObject(REFUSED);
  expect(snapshot(it.cwd)).toEqual(before);
});

test('review, compare --prepare and merge stop too', async () => {
  const it = judgedProject({ 'docs/report.md': TEXT, 'a.md': TEXT });
  await it.prepare('a.md', '--shard', '1/1');
  const before = snapshot(it.cwd);
  for (const args of [
    ['review', 'docs', '--out', 'docs', '--fresh', '--provider', 'command', '--command', 'false'],
    ['compare', 'a.md', 'docs/report.md', '--prepare', 'docs'],
    ['judgement', 'merge', 'run', '--out', 'docs'],
  ]) {
    expect(await prosevet(args, { cwd: it.cwd })).toMatchObject(REFUSED);
  }
  expect(snapshot(it.cwd)).toEqual(before);
});

test('finish and send --fresh stop at a file that came after prepare', async () => {
  const it = judgedProject({ 'a.md': TEXT });
  await it.prepare('a.md');
  writeFileSync(join(it.cwd, 'run/report.json'), 'Mine.\n');
  expect(await it.stage('finish')).toMatchObject(REFUSED);
  expect(await it.stage('send', '--fresh', '--provider', 'command', '--command', 'false')).toMatchObject(
    REFUSED,
  );
  expect(it.read('run/report.json')).toBe('Mine.\n');
  rmSync(join(it.cwd, 'run/report.json'));
  symlinkSync('nowhere', join(it.cwd, 'run/report.md'));
  expect(await it.stage('finish')).toMatchObject(REFUSED);
});

test('other files, responses, what a refused prepare left and a damaged run are no obstacle', async () => {
  const it = judgedProject({
    'a.md': TEXT,
    'run/notes.md': TEXT,
    'run/responses.jsonl': '{"call_id":"x"}\n',
  });
  expect((await it.prepare('a.md', '--max-calls', '0')).stderr).toContain('--max-calls is 0');
  expect((await it.prepare('a.md')).status).toBe(0);
  it.answer();
  expect((await it.stage('finish')).status).toBe(0);
  expect((await it.stage('finish')).status).toBe(0);
  writeFileSync(join(it.cwd, 'run/manifest.json'), '{\n  "vers');
  expect((await it.prepare('a.md')).status).toBe(0);
  expect(it.read('run/notes.md')).toBe(TEXT);
});

test("a preview replaces only a preview, and a user's preview folder is judged like any other", async () => {
  const it = judgedProject({ 'a.md': TEXT, 'b.md': TEXT });
  const [mine, here] = [join(it.cwd, 'preview/b.md'), ['--out', '.']];
  mkdirSync(join(it.cwd, 'preview'));
  writeFileSync(mine, 'It is mine.\n');
  const judge = async () => {
    await it.prepare('.', ...here);
    await it.stage('finish', ...here);
    return it.report('.').documents.map(({ path }) => path);
  };
  const preview = () => it.stage('compare', '--apply-preview', ...here);
  expect(await judge()).toEqual(['a.md', 'b.md', 'preview/b.md']);
  expect(await preview()).toMatchObject(REFUSED);
  expect(snapshot(join(it.cwd, 'preview'))).toEqual([['b.md', 'It is mine.\n']]);

  rmSync(mine);
  await judge();
  await preview();
  writeFileSync(join(it.cwd, 'b.md'), 'It is new.\n');
  expect(await judge()).toEqual(['a.md', 'b.md']);
  await preview();
  expect(it.read('preview/b.md')).toBe('It is new.\n');

  rmSync(join(it.cwd, '.previews.jsonl'));
  expect((await preview()).status, 'a folder from before the list was kept').toBe(0);
  writeFileSync(mine, 'It was edited.\n');
  expect(await preview()).toMatchObject(REFUSED);
});
