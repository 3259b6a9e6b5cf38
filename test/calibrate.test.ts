import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { project, prosevet } from './support/cli.ts';

const PLAIN =
  'The worker reads one job from the queue. It writes the result to disk and then takes the next job. ';
const HOUSE = `id: house
budgets: { normal: 0.2 }
rules:
${['zorp', 'blick', 'quux']
  .map(
    (word) => `  - id: ${word}
    kind: tokens
    tokens: [${word}]
    severity: ${word === 'quux' ? 'error' : 'warning'}
    source: House style
    examples: [{ bad: A ${word}., good: A job. }]`,
  )
  .join('\n')}
`;
const page = (extra) => `${`${PLAIN}\n\n`.repeat(4)}${extra}\n`;
const json = async (args, cwd) =>
  JSON.parse((await prosevet(['calibrate', ...args, '--format', 'json'], { cwd })).stdout);

test.each(['strict', 'normal', 'relaxed', 'surface', 'cadence'])(
  'failing documents pass under the printed config at %s',
  async (profile) => {
    const cwd = project({
      'good/a.md': page("Great question! It isn't a tool — it's a seamless game-changer; really — truly."),
      'good/b.md': 'As an AI language model, I delve — deeply. I hope this helps!\n',
    });
    expect((await prosevet(['good', '--profile', profile], { cwd })).status).toBe(1);
    const run = await prosevet(['calibrate', 'good', '--profile', profile], { cwd });
    expect(run.stdout).toContain('What this config gives up:');
    const config = join(project({ 'printed.toml': run.stdout }), 'printed.toml');
    expect((await prosevet(['good', '--config', config], { cwd })).status).toBe(0);
  },
);

test('a habit becomes a suggestion, a slip raises a budget, and an error becomes a warning', async () => {
  const cwd = project({
    'rules/house.yml': HOUSE,
    'good/a.md': page('A zorp, a zorp and a zorp.'),
    'good/b.md': page('One zorp with a zorp.'),
    'good/c.md': page('A blick and a quux.'),
  });
  const report = await json(['good', '--rules-dir', 'rules', '--out', 'prosevet.toml'], cwd);
  expect(report.gave_up).toEqual(
    expect.arrayContaining([
      { setting: 'rules.house.zorp', from: 'warning', to: 'suggestion' },
      { setting: 'rules.house.quux', from: 'error', to: 'warning' },
      { setting: 'categories.house.max_per_100_words', from: 0.2, to: 1.2 },
    ]),
  );
  expect(readFileSync(join(cwd, 'prosevet.toml'), 'utf8')).toBe(report.config);
  expect((await prosevet(['good'], { cwd })).status).toBe(0);
});

test('with a bad set it gives both rates and the AUC, and keeps the bad documents failing', async () => {
  const cwd = project({
    'rules/house.yml': HOUSE,
    'good/a.md': page('A zorp, a zorp and a zorp.'),
    'good/b.md': page('That ends the job.'),
    'bad/a.md': page('A blick and a blick.'),
  });
  const report = await json(['good', 'bad', '--rules-dir', 'rules'], cwd);
  expect(report.auc).toBe(0.5);
  expect(report.rules.find((it) => it.rule_id === 'house.blick')).toMatchObject({
    good: { findings: 0 },
    bad: { findings: 2, documents: 1, per_1000_words: 23.53 },
  });
  expect(report.fitted).toMatchObject({ good: { failing: 0 }, bad: { failing: 1 } });
});

test('documents that pass cost nothing', async () => {
  const report = await json(['a.md'], project({ 'a.md': page('') }));
  expect(report).toMatchObject({ gave_up: [], auc: null, config: 'version = 1\nprofile = "normal"\n' });
});

test('an empty set and an existing --out file are refused', async () => {
  const cwd = project({ 'empty.md': '', 'a.md': PLAIN, 'prosevet.toml': '# mine\n' });
  const empty = await prosevet(['calibrate', 'empty.md'], { cwd });
  expect([empty.status, empty.stderr]).toEqual([2, expect.stringContaining('no document')]);
  expect((await prosevet(['calibrate', 'a.md', '--out', 'prosevet.toml'], { cwd })).status).toBe(2);
  expect(readFileSync(join(cwd, 'prosevet.toml'), 'utf8')).toBe('# mine\n');
});

const pages = (count, extra) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`docs/${at}.md`, page(extra)]));
const dashes = (count) => 'It stops — then it starts.\n\n'.repeat(count);

test.each([
  ['no other page needs the limit', '', undefined],
  ['the others need far less', dashes(1), 1],
])('one odd page gets an override of its own when %s', async (_, extra, common) => {
  const cwd = project({ ...pages(5, extra), 'docs/[odd] (1).md': page(dashes(9)) });
  const report = await json(['docs', '--out', 'prosevet.toml'], cwd);
  const config = parse(report.config);
  expect(config.thresholds?.max_unicode_dashes).toBe(common);
  expect(config.overrides).toMatchObject([{ thresholds: { max_unicode_dashes: 9 } }]);
  expect(report.gave_up).toContainEqual(expect.objectContaining({ to: 9, path: 'docs/[odd] (1).md' }));
  expect((await prosevet(['docs'], { cwd })).status).toBe(0);
  expect((await prosevet(['-', '--stdin-name', 'docs/o 1.md'], { cwd, input: page(dashes(9)) })).status).toBe(
    1,
  );
});

test("it works after init, and keeps that config's profile", async () => {
  const cwd = project({ ...pages(2, ''), 'a.md': page(dashes(1)) });
  await prosevet(['init', '--profile', 'strict'], { cwd });
  expect((await prosevet(['calibrate', '.', '--out', 'prosevet.toml'], { cwd })).status).toBe(0);
  const config = parse(readFileSync(join(cwd, 'prosevet.toml'), 'utf8'));
  expect(config).toMatchObject({ profile: 'strict', overrides: [{ files: ['./a.md'] }] });
  expect((await prosevet([], { cwd })).status).toBe(0);
});

test("a config's excludes, rules and overrides count, and stay", async () => {
  const mine =
    'exclude = ["old"]\n[categories]\norwell = "off"\n[[overrides]]\nfiles = ["docs/a.md"]\nprofile = "relaxed"\n';
  const cwd = project({
    ...pages(2, ''),
    'docs/a.md': page(dashes(2)),
    'old/b.md': dashes(3),
    'prosevet.toml': mine,
  });
  const report = await json(['.', '--out', 'prosevet.toml', '--force'], cwd);
  expect(parse(report.config)).toMatchObject({
    exclude: ['old'],
    categories: { orwell: 'off' },
    overrides: [{ files: ['docs/a.md'], profile: 'relaxed', thresholds: { max_unicode_dashes: 2 } }],
  });
  expect((await prosevet([], { cwd })).status).toBe(0);
});
