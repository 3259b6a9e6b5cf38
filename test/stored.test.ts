import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIXTURES, lintJson, project, prosevet } from './support/cli.ts';

const STORED = join(FIXTURES, 'stored/project/v1');
const SEND = 'judgement send --out run --provider command --model scripted --command'.split(' ');
const FINISH = ['judgement', 'finish', '--out', 'run'];

function storedProject() {
  const cwd = project();
  cpSync(STORED, cwd, { recursive: true });
  const options = { cwd, env: { PROSEVET_CACHE_DIR: join(cwd, 'cache') } };
  return { cwd, options, read: (name) => readFileSync(join(cwd, name), 'utf8') };
}

const stored = (name) => readFileSync(join(STORED, name), 'utf8');

test('a stored config applies, with its rule file, override and blocklist', async () => {
  const { cwd, options, read } = storedProject();
  writeFileSync(join(cwd, 'guide.md'), `${read('guide.md')}\nThe deploy failed in Gizmo Mode.\n`);
  const { report } = await lintJson(['guide.md'], options);
  const [{ profile, findings }] = report.documents;
  expect(profile).toBe('relaxed');
  expect(findings.filter(({ rule_id }) => rule_id === 'own.gizmo')).toMatchObject([
    { line: 3, severity: 'error' },
  ]);
  const strict = await lintJson(['guide.md', '--profile', 'strict'], options);
  expect(strict.report.documents[0].findings).toContainEqual(
    expect.objectContaining({ matched_text: 'deploy', replacement: 'deployment' }),
  );
});

test('a stored baseline still knows its finding', async () => {
  const { options } = storedProject();
  const { report } = await lintJson(['guide.md', '--baseline', 'baseline.json'], options);
  expect(report.documents[0].errors).toBeGreaterThan(0);
  expect(report.documents[0].findings.map(({ rule_id }) => rule_id)).not.toContain('own.gizmo');
});

test('a stored run compares, and finishes to the same findings and scores', async () => {
  const { options, read } = storedProject();
  expect((await prosevet(['judgement', 'compare', '--out', 'run'], options)).stdout).toContain(
    'the heart of the thing',
  );
  expect((await prosevet([...FINISH, '--require-complete'], options)).status).toBe(1);
  expect(JSON.parse(read('run/findings.jsonl'))).toMatchObject(JSON.parse(stored('run/findings.jsonl')));
  expect(JSON.parse(read('run/report.json'))).toMatchObject(JSON.parse(stored('run/report.json')));
});

test('a stored answer cache answers the run with no judge to ask', async () => {
  const { cwd, options, read } = storedProject();
  for (const name of ['judge.mjs', 'run/responses.jsonl', 'run/findings.jsonl']) rmSync(join(cwd, name));
  expect((await prosevet([...SEND, 'node judge.mjs'], options)).status).toBe(0);
  await prosevet(FINISH, options);
  expect(JSON.parse(read('run/report.json')).coverage).toMatchObject({ judged: 3, status: 'complete' });
  expect(JSON.parse(read('run/findings.jsonl'))).toMatchObject({ outcome: 'confirm', line: 5 });
});

test.each([
  ['prosevet.toml', ['guide.md']],
  ['blocklist.toml', ['guide.md']],
  ['rules/own.yml', ['guide.md']],
  ['baseline.json', ['guide.md', '--baseline', 'baseline.json']],
  ['run/manifest.json', FINISH],
])('a newer %s is refused by name, with the advice to upgrade', async (name, args) => {
  const { cwd, options, read } = storedProject();
  writeFileSync(join(cwd, name), read(name).replace(/(version\W+)1/, '$12'));
  const { status, stderr } = await prosevet(args, options);
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`${name}.*version 2.*Upgrade prosevet`));
});

test('no stored file holds an absolute path', () => {
  const files = readdirSync(STORED, { recursive: true, withFileTypes: true }).filter((it) => it.isFile());
  const paths = files.flatMap(
    (it) => readFileSync(join(it.parentPath, it.name), 'utf8').match(/"\/\w+\/\w+/g) ?? [],
  );
  expect(paths).toEqual([]);
});

test('a stored list of previews lets its preview be replaced', async () => {
  const { cwd, options, read } = storedProject();
  cpSync(join(FIXTURES, 'stored/previews/v1'), join(cwd, 'run'), { recursive: true });
  await prosevet(['judgement', 'compare', '--out', 'run', '--apply-preview'], options);
  expect(read('run/preview/guide.md')).toBe(read('guide.md'));
});
