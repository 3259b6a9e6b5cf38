import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIXTURES, lintJson, project, prosevet } from './support/cli.ts';

const word = (token, more = '') => `extends: existence\nmessage: "Avoid '%s'."\ntokens: [${token}]\n${more}`;
const STYLES = {
  'styles/Team/BadWord.yml': word('zork', 'level: error'),
  'styles/Team/Mild.yml': word('plugh', 'level: suggestion'),
  'styles/Other/Odd.yml': word('xyzzy'),
};
const ALL_WORDS = 'A zork, a plugh and an xyzzy.\n';

async function imported(ini, files) {
  const cwd = project({ '.vale.ini': `StylesPath = styles\n${ini}`, ...STYLES, ...files });
  const run = await prosevet(['import', 'vale'], { cwd });
  expect(run).toMatchObject({ status: 0, stderr: '' });
  return { cwd, stdout: run.stdout };
}

/** By path, the findings of imported rules. */
async function scan(cwd, show = (finding) => finding.rule_id) {
  const { report, status } = await lintJson(['.'], { cwd });
  const isImported = ({ rule_id }) => /^(?:team|other|house|vale)\./.test(rule_id);
  const entries = report.documents.map(({ path, findings }) => [path, findings.filter(isImported).map(show)]);
  return { status, found: Object.fromEntries(entries.filter(([path]) => !/\.toml$|^styles/.test(path))) };
}

test('each file gets the rules of the sections that match it', async () => {
  const paths = ['a.md', 'a.txt', 'api/deep/a.md', 'blog/a.md', 'vendor/a.md', 'sub/blog/a.md'];
  const ini = `[*.md]
BasedOnStyles = Team ; the usual one
[api/*.md]
BasedOnStyles = Other
Team.Mild = YES
[blog/**]
Team.BadWord = NO
[vendor/*]
BasedOnStyles =`;
  const { cwd } = await imported(ini, Object.fromEntries(paths.map((path) => [path, ALL_WORDS])));
  expect((await scan(cwd)).found).toEqual({
    'a.md': ['team.bad-word', 'team.mild'],
    'a.txt': [],
    'api/deep/a.md': ['team.mild', 'other.odd'],
    'blog/a.md': ['team.mild'],
    'sub/blog/a.md': ['team.bad-word', 'team.mild'],
    'vendor/a.md': [],
  });
});

test('levels and MinAlertLevel hold, and only an error of a style fails the run', async () => {
  const ini = 'MinAlertLevel = warning\n[*]\nBasedOnStyles = Team\nTeam.BadWord = warning\nOther.Odd = YES';
  const { cwd } = await imported(ini, { 'a.md': `${ALL_WORDS}\n${'A zork — we delve in. '.repeat(30)}` });
  const { status, found } = await scan(cwd, ({ rule_id, severity }) => `${rule_id} ${severity}`);
  expect(new Set(found['a.md'])).toEqual(new Set(['team.bad-word warning', 'other.odd warning']));
  expect(status).toBe(0);
  const strict = await imported('[*]\nBasedOnStyles = Team', { 'a.md': ALL_WORDS });
  expect((await scan(strict.cwd)).status).toBe(1);
});

test('the accept list spares words and fixes their case, and the reject list bans them', async () => {
  const { cwd, stdout } = await imported('Vocab = Ours\n[*]\nBasedOnStyles = Vale, Team', {
    'styles/config/vocabularies/Ours/accept.txt':
      '\ufeff# names\r\nGitHub\r\n[Pp]ython\r\nzork\r\nGo\r\ngo\r\n',
    'styles/config/vocabularies/Ours/reject.txt': 'synerg(?:y|ies)\n',
    'a.md': 'Github, GitHub, PYTHON or python. A zork has the the synergies. Go, go on.\n',
  });
  expect((await scan(cwd, ({ message, replacement }) => [message, replacement])).found['a.md']).toEqual([
    ['Write "GitHub" for "Github".', 'GitHub'],
    ['Write "[Pp]ython" for "PYTHON".', undefined],
    ['"the" stands twice in a row.', 'the'],
    ['Do not use "synergies".', undefined],
  ]);
  expect(stdout).toContain('Vale.Spelling: it checks spelling against a dictionary');
});

test('TokenIgnores, BlockIgnores and the ignored scopes keep rules out', async () => {
  const ini = `IgnoredScopes = code, a
SkippedScopes = pre, blockquote
[*.md]
BasedOnStyles = Team
TokenIgnores = (@\\w+), (%%.+?%%)
BlockIgnores = (?s)(BEGIN.*?END)`;
  const text =
    'One @zork %%a zork%% [zork](a.md).\r\n\r\n> zork\r\n\r\nBEGIN\r\n\r\nzork\r\n\r\nEND zork\r\n';
  const { cwd } = await imported(ini, { 'a.md': text });
  expect((await scan(cwd, ({ line }) => line)).found['a.md']).toEqual([9]);
});

test("Vale's comments switch imported rules off and on, in each format", async () => {
  const markdown = [
    ['<!-- vale off -->', '<!-- vale on -->'],
    ['<!-- vale Team.BadWord = NO -->', '<!-- vale Team.BadWord = YES -->'],
    ['<!-- vale Team = off -->', '<!-- vale Team = on -->'],
    ['<!-- vale Team.BadWord["zork"] = NO -->', '<!-- vale Team.BadWord["zork"] = YES -->'],
    ['<!-- vale style = Other -->', '<!-- vale styles = Other, Team -->'],
  ].map(([off, on]) => `${off}\n\nHidden zork, plugh.\n\n${on}\n\n`);
  const { cwd } = await imported('[*]\nBasedOnStyles = Team, Other', {
    'a.md': `${markdown.join('')}Shown zork.\n\nHidden zork. <!-- vale off -->\n`,
    'a.mdx': '{/* vale off */}\n\nzork\n\n{/* vale on */}\n\nzork\n',
    'a.rst': '.. vale off\n\nzork\n\n.. vale on\n\nzork\n',
    'a.adoc': 'pass:[<!-- vale off -->]\n\nzork\n\npass:[<!-- vale on -->]\n\nzork\n',
  });
  expect((await scan(cwd, ({ line, matched_text }) => `${line} ${matched_text}`)).found).toEqual({
    'a.md': ['9 plugh', '21 plugh', '31 zork'],
    'a.mdx': ['7 zork'],
    'a.rst': ['7 zork'],
    'a.adoc': ['7 zork'],
  });
});

test('an imported fix waits for --unsafe-fixes, and a choice is left to the author', async () => {
  const text = 'Utilize the server on Github when you sign-in to it.\n';
  const terms = readFileSync(join(FIXTURES, 'vale/styles/House/Terms.yml'));
  const { cwd } = await imported('[*]\nBasedOnStyles = Team', {
    'styles/Team/Terms.yml': terms,
    'a.md': text,
  });
  await prosevet(['a.md', '--fix'], { cwd });
  expect(readFileSync(join(cwd, 'a.md'), 'utf8')).toMatch(/server on Github when you sign-in to it/);
  await prosevet(['a.md', '--fix', '--unsafe-fixes'], { cwd });
  expect(readFileSync(join(cwd, 'a.md'), 'utf8')).toBe('Use the server on GitHub when you sign in to it.\n');
});

test('each rule and setting that stays behind is named, and the rest is carried over', async () => {
  const { stdout } = await imported('NLPEndpoint = x\n[*]\nBasedOnStyles = Team\nOther.Gone = YES', {
    'styles/Team/Code.yml': 'extends: script\nmessage: x\nscript: x',
    'styles/Team/Torn.yml': 'extends: [existence',
    'styles/Team/Regex.yml': word("'(open'"),
    'styles/Team/Empty.yml': '',
  });
  expect(stdout).toContain('Carried over 2 rules');
  for (const line of [
    'Team.Code: it runs a script',
    'Team.Torn: it is not valid YAML',
    'Team.Regex: Invalid regular expression',
    'Team.Empty: its "extends" cannot be read',
    'Other.Gone: there is no such rule',
    '.vale.ini:2: prosevet has no setting like NLPEndpoint',
  ])
    expect(stdout).toContain(line);
});

test.each([
  ['[*]\nBasedOnStyles = Team', { 'prosevet.toml': '# mine' }, /prosevet\.toml exists already/],
  ['[*]\nBasedOnStyles = Team', { 'prosevet-rules/team.yml': '# mine' }, /team\.yml exists already/],
  ['[*]\nBasedOnStyles = Team, Google', {}, /style "Google".*styles\/Google.*vale sync/],
  ['Vocab = Gone\n[*]\nBasedOnStyles = Team', {}, /vocabulary "Gone"/],
  ['MinAlertLevel = loud', {}, /\.vale\.ini:2: MinAlertLevel cannot be "loud"/],
  ['[*.md\nBasedOnStyles = Team', {}, /\.vale\.ini:2: this line is neither/],
  ['', {}, /no section of it switches a rule on/],
])('%j with %j is exit 2, and writes nothing', async (ini, files, message) => {
  const cwd = project({ '.vale.ini': `StylesPath = styles\n${ini}`, ...STYLES, ...files });
  const listing = () => readdirSync(cwd, { recursive: true }).sort();
  const before = listing();
  const { status, stderr } = await prosevet(['import', 'vale'], { cwd });
  expect([status, listing()]).toEqual([2, before]);
  expect(stderr).toMatch(message);
  for (const [name, text] of Object.entries(files)) expect(readFileSync(join(cwd, name), 'utf8')).toBe(text);
});

test('a config that is named is imported into the working folder, where Vale would run', async () => {
  const cwd = project({ 'ci/vale.ini': 'StylesPath = ../styles\n[*]\nBasedOnStyles = Other', ...STYLES });
  const { stdout } = await prosevet(['import', 'vale', 'ci/vale.ini', '--format', 'json'], { cwd });
  expect(JSON.parse(stdout).imported).toEqual([{ vale: 'Other.Odd', id: 'other.odd' }]);
  expect(existsSync(join(cwd, 'prosevet.toml'))).toBe(true);
});

test.each(['styles', 'styles/Team'])('--rules-dir %s says what to run', async (folder) => {
  const cwd = project({ ...STYLES, 'a.md': ALL_WORDS });
  const { status, stderr } = await prosevet(['a.md', '--rules-dir', folder], { cwd });
  expect(stderr).toContain('prosevet import vale');
  expect(status).toBe(2);
});

const HOUSE = join(FIXTURES, 'vale');
const EXPECTED = readFileSync(join(HOUSE, 'findings.txt'), 'utf8').trim().split('\n');

test('a style with every kind of rule gives the findings that Vale gives', async () => {
  const cwd = project();
  cpSync(HOUSE, cwd, { recursive: true });
  await prosevet(['import', 'vale'], { cwd });
  const { found } = await scan(cwd, ({ line, rule_id }) => `${line} ${rule_id.replaceAll('-', '')}`);
  expect(found['page.md'].sort()).toEqual(EXPECTED);
});

test.skipIf(spawnSync('vale', ['--version']).status !== 0)(
  'the expected findings are those of Vale itself (skipped without vale on PATH)',
  () => {
    const { stdout } = spawnSync('vale', ['--no-global', '--output=JSON', 'page.md'], { cwd: HOUSE });
    const alerts = JSON.parse(stdout)['page.md'].map(({ Line, Check }) => `${Line} ${Check.toLowerCase()}`);
    expect(alerts.sort()).toEqual(EXPECTED);
  },
);
