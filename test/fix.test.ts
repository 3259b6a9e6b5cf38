import { chmodSync, cpSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CORPUS, hasCorpus, lintJson, project, prosevet } from './support/cli.ts';
import { commitAll, gatedProject, git } from './support/gated-project.ts';

const SWAP = {
  kind: 'substitution',
  tokens: undefined,
  swap: { 'in order to': 'to' },
  safe: true,
  examples: [{ bad: 'Run it in order to test.', good: 'Run it to test.' }],
};
const BEFORE = 'Run it in order to test the café.\r\n\r\nNo end of line';
const AFTER = 'Run it to test the café.\r\n\r\nNo end of line';

test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
])('a file in %s keeps every other byte, and the report is of the mended text', async (_, bytes) => {
  const cwd = gatedProject({ 'a.md': bytes(BEFORE) }, SWAP);
  const { status, report } = await lintJson(['--fix'], { cwd });
  expect(readFileSync(join(cwd, 'a.md'))).toEqual(bytes(AFTER));
  expect([status, report.summary.errors, report.notes[0]]).toEqual([0, 0, '--fix made 1 fix in 1 file.']);
});

test('a link stays a link, the mode stays, and a second run writes nothing', async () => {
  const cwd = gatedProject({ 'real.md': BEFORE }, SWAP);
  const real = join(cwd, 'real.md');
  chmodSync(real, 0o666);
  symlinkSync('real.md', join(cwd, 'link.md'));
  expect((await prosevet(['--fix'], { cwd })).status).toBe(0);
  const { mode, ino } = statSync(real);
  expect([
    lstatSync(join(cwd, 'link.md')).isSymbolicLink(),
    mode & 0o777,
    readFileSync(real, 'utf8'),
  ]).toEqual([true, 0o666, AFTER]);
  await prosevet(['--fix'], { cwd });
  expect(statSync(real).ino).toBe(ino);
});

test('a dry run changes nothing, keeps the status, and prints a diff that Git applies', async () => {
  const name = 'a "b"\n\u001b.md';
  const cwd = gatedProject({ [name]: `\ufeff${BEFORE}` }, SWAP);
  commitAll(cwd);
  const { status, stdout } = await prosevet(['--fix', '--dry-run'], { cwd });
  expect([status, git(cwd, 'status', '--porcelain')]).toEqual([1, '']);
  expect(stdout).not.toContain('\u001b');
  writeFileSync(join(cwd, 'fix.patch'), stdout);
  git(cwd, 'apply', 'fix.patch');
  expect(readFileSync(join(cwd, name), 'utf8')).toBe(`\ufeff${AFTER}`);
});

test('a file whose fix cannot be written is unchecked and whole', async () => {
  const bytes = Buffer.from(BEFORE, 'latin1');
  const cwd = gatedProject({ 'a.md': bytes }, { ...SWAP, swap: { 'in order to': 'to', café: 'cafē' } });
  const { report } = await lintJson(['--fix'], { cwd });
  expect(report.unchecked).toEqual([{ path: 'a.md', reason: expect.stringContaining('windows-1252') }]);
  expect(readFileSync(join(cwd, 'a.md'))).toEqual(bytes);
});

const LINKED = {
  'docs/guide/setup.md': '# Setup\n\n## 🚀 Start\n\nRun it.\n',
  'docs/other.md': '# Other\n\nSee [this part](#-start).\n',
  'README.md': [
    '[a](docs/guide/setup.md#-start) [b](/guide/setup/#-start) [c](docs/other.md#-start)',
    '[d](https://example.com/docs/guide/setup.md#-start)\n',
  ].join('\n'),
  'docs/guide/index.html': '<p><a href="setup.html#-start">The start</a></p>\n',
};

test('links to a renamed heading are mended in every scanned file, and no others', async () => {
  const cwd = project(LINKED);
  const read = () => Object.keys(LINKED).map((name) => readFileSync(join(cwd, name), 'utf8'));
  const dry = await prosevet(['--fix', '--unsafe-fixes', '--dry-run'], { cwd });
  expect([read(), dry.stdout.match(/^\+\+\+/gm).length]).toEqual([Object.values(LINKED), 3]);
  const { report } = await lintJson(['--fix', '--unsafe-fixes'], { cwd });
  expect(report.notes[1]).toContain('3 links');
  expect(read()).toEqual([
    '# Setup\n\n## Start\n\nRun it.\n',
    LINKED['docs/other.md'],
    LINKED['README.md'].replace('#-start', '#start').replace('#-start', '#start'),
    '<p><a href="setup.html#start">The start</a></p>\n',
  ]);
  expect((await lintJson(['--fix', '--unsafe-fixes'], { cwd })).report.notes).toEqual([
    '--fix made 0 fixes in 0 files.',
  ]);
});

test.each([[['--dry-run']], [['--unsafe-fixes']], [['-', '--fix']], [['--fix', '--since', 'HEAD']]])(
  '%j is refused',
  async (args) => {
    expect(await prosevet(args, { cwd: project({ 'a.md': BEFORE }) })).toMatchObject({
      status: 2,
      stdout: '',
    });
  },
);

test.skipIf(!hasCorpus)(
  'over the corpus, fixes change no code, link or number, and add no finding',
  async () => {
    const cwd = project();
    for (const part of ['human', 'model', 'formats'])
      cpSync(join(CORPUS, part), join(cwd, part), { recursive: true });
    const args = ['--profile', 'strict', '--stats', '--max-findings', '1000000'];
    const observe = async () =>
      (await lintJson(args, { cwd })).report.documents.map(({ path, blanked, findings }) => {
        const source = readFileSync(join(cwd, path), 'utf8').replace(/^\ufeff/, '');
        const literals = source.match(/\d+|https?:\/\/[^\s)>]+|\]\([^)]*\)/g);
        const untouched = {
          path,
          literals,
          blanked: blanked.map(({ start, end }) => source.slice(start, end)),
        };
        return { untouched, rules: findings.map(({ rule_id }) => rule_id) };
      });
    const before = await observe();
    expect((await lintJson([...args, '--fix'], { cwd })).report.notes.join()).toMatch(/made [1-9]\d+ fixes/);
    for (const [index, { untouched, rules }] of (await observe()).entries()) {
      expect(untouched).toEqual(before[index].untouched);
      const count = (ids, id) => ids.filter((it) => it === id).length;
      expect(
        rules.filter((id) => count(rules, id) > count(before[index].rules, id)),
        untouched.path,
      ).toEqual([]);
    }
    expect((await lintJson([...args, '--fix'], { cwd })).report.notes.join()).toContain('made 0 fixes');
  },
);
