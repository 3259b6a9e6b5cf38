import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lintJson, project, prosevet } from './support/cli.ts';

const hasVale = spawnSync('vale', ['--version']).status === 0;
const FIGURE = 'vale/styles/prosevet/orwell_stale-figure.yml';

test('every active rule is listed as compiled, or as left out with a reason', async () => {
  const listing = JSON.parse((await prosevet(['compile', '--format', 'json'], { cwd: project() })).stdout);
  const active = JSON.parse((await prosevet(['rules', '--profile', 'normal', '--format', 'json'])).stdout);
  const ids = (rules) => rules.map(({ id }) => id).sort();
  expect(ids([...listing.compiled, ...listing.not_compiled])).toEqual(ids(active));
  expect(listing.not_compiled.filter(({ reason }) => !reason)).toEqual([]);
});

test('a rule that is switched off leaves the style', async () => {
  const cwd = project();
  await prosevet(['compile', '--outdir', 'vale'], { cwd });
  expect(existsSync(join(cwd, FIGURE))).toBe(true);
  writeFileSync(join(cwd, 'prosevet.toml'), '[categories]\norwell = "off"');
  await prosevet(['compile', '--outdir', 'vale'], { cwd });
  expect(existsSync(join(cwd, FIGURE))).toBe(false);
});

test.skipIf(!hasVale)('Vale finds what the scan finds (skipped without vale on PATH)', async () => {
  const text =
    '# 🚀 Start\n\nWe poll in order\nto learn the state.\n\nThat was the tip of the iceberg — sadly.\n';
  const cwd = project({ 'a.md': text });
  await prosevet(['compile', '--outdir', 'vale'], { cwd });
  const vale = spawnSync('vale', ['--config', 'vale/.vale.ini', '--output', 'JSON', 'a.md'], {
    cwd,
    encoding: 'utf8',
  });
  const theirs = JSON.parse(vale.stdout)['a.md'].map(({ Check, Line }) => `${Line} ${Check}`);
  const { findings } = (await lintJson(['a.md'], { cwd })).report.documents[0];
  expect(findings).toHaveLength(4);
  expect(theirs).toEqual(
    findings.map(({ rule_id, line }) => `${line} prosevet.${rule_id.replace('.', '_')}`),
  );
});

test("a user's .vale.ini and rules are never replaced", async () => {
  const mine = {
    '.vale.ini': 'StylesPath = styles\n',
    'styles/prosevet/my_rule.yml': 'extends: existence\n',
  };
  const cwd = project(mine);
  const compile = () => prosevet(['compile', '--outdir', '.'], { cwd });
  expect(await compile()).toMatchObject({ status: 2, stderr: expect.stringContaining('did not write') });
  expect(readdirSync(join(cwd, 'styles/prosevet'))).toEqual(['my_rule.yml']);
  mine['.vale.ini'] += '[*.md]\nBasedOnStyles = Google, prosevet\n';
  writeFileSync(join(cwd, '.vale.ini'), mine['.vale.ini']);
  expect((await compile()).status).toBe(0);
  expect(existsSync(join(cwd, FIGURE.replace('vale/', '')))).toBe(true);
  for (const [name, text] of Object.entries(mine)) expect(readFileSync(join(cwd, name), 'utf8')).toBe(text);
});

test.skipIf(!hasVale)(
  'Vale needs no converter for a folder of every format (skipped without vale)',
  async () => {
    const text = 'That was the tip of the iceberg.\n';
    const cwd = project({ 'docs/a.mdx': text, 'docs/b.adoc': text, 'docs/c.rst': text, 'docs/d.md': text });
    await prosevet(['compile', '--outdir', 'vale'], { cwd });
    const vale = spawnSync('vale', ['--config', 'vale/.vale.ini', '--output', 'JSON', 'docs'], { cwd });
    expect(Object.keys(JSON.parse(vale.stdout))).toEqual(['docs/a.mdx', 'docs/d.md']);
  },
);
