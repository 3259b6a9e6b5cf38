import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { confirm, judgedProject, replyTo, where } from './support/judged-run.ts';

const filler = (word) => `${`The ${word} works. `.repeat(60).trim()}`;
const TEXT = `# Limits\n\nA job may run for 30 seconds. ${filler('queue')}\n\n## Jobs\n\nEach job stops after 60 seconds. ${filler('worker')}\n\n\`\`\`toml\nlimit = 45\n\`\`\`\n`;
const CLASH = confirm('stops after 60 seconds', { against: 'run for 30 seconds' });

async function finished(files, findingsFor, ...args) {
  const it = judgedProject(files);
  expect((await it.prepare(...args)).stderr).toBe('');
  it.answer(findingsFor);
  await it.stage('finish');
  return { ...it, found: () => it.rows('run/findings.jsonl') };
}

const askedTexts = (it) =>
  it
    .rows('run/prompts.jsonl')
    .flatMap((row) => replyTo(row, (text) => text).results.map(({ findings }) => findings));

test('each passage is sent once under all its rules, and a pack only filters them', async () => {
  const it = judgedProject({ 'a.md': TEXT });
  const rulesOf = async (...packs) => {
    await it.prepare('a.md', '--packs', packs.join());
    expect(askedTexts(it).join('\n\n')).toBe(TEXT.trim());
    return it.rows('run/units.jsonl')[0].rule_ids;
  };
  expect(await rulesOf('mine', 'whole')).toEqual(['own.filler', 'own.vague', 'own.rambles']);
  const all = await rulesOf('tells', 'substance', 'clarity', 'document', 'language', 'accuracy');
  expect(all).toEqual(expect.arrayContaining(['prose-craft.grammar', 'prose-craft.self-contradiction']));
  expect(all).not.toContain('style-guide.broken');
});

test("a pack's name also selects its whole-text rules", async () => {
  const rule = (id, level) =>
    `  - { id: ${id}, kind: judgement, level: ${level}, question: Is it so?, source: Us, examples: [{ bad: A., good: B. }] }\n`;
  const it = judgedProject({
    'a.md': 'Run it.\n',
    'rules/team.yml': `id: team\nrules:\n${rule('near', 'passage')}${rule('far', 'document')}`,
  });
  await it.prepare('a.md', '--packs', 'team');
  expect(it.rows('run/units.jsonl')[0].rule_ids).toEqual(['team.near', 'team.far']);
});

test('a contradiction names its other place, and mending that ends it with no new question about this one', async () => {
  const it = await finished({ 'a.md': TEXT }, where(CLASH), 'a.md');
  expect(it.found()).toMatchObject([
    { counted: true, line: 7, against: { quote: 'run for 30 seconds', line: 3, column: 11 } },
  ]);
  writeFileSync(join(it.cwd, 'a.md'), TEXT.replace('30', '60'));
  await it.prepare('a.md', '--reuse', 'run');
  expect(askedTexts(it)).toEqual([expect.stringMatching(/^# Limits/)]);
  expect(JSON.parse(it.rows('run/prompts.jsonl')[0].prompt.user).passages).toHaveLength(2);
  it.answer();
  await it.stage('finish');
  expect(it.found()).toMatchObject([
    { outcome: 'discarded', reason: expect.stringContaining('other place') },
  ]);
});

test('code is evidence and never a fault, and words are not a repeat of themselves', async () => {
  const findings = [
    confirm('after 60 seconds', { against: 'limit = 45' }),
    confirm('Each job', { against: 'Each job' }),
    confirm('limit = 45'),
  ];
  const it = await finished({ 'a.md': TEXT }, where(...findings), 'a.md');
  expect(it.found().map(({ quote, outcome }) => [quote, outcome])).toEqual([
    ['Each job', 'discarded'],
    ['after 60 seconds', 'confirm'],
    ['limit = 45', 'discarded'],
  ]);
});

test('a padded list is one finding, and a minor fault weighs as a suggestion', async () => {
  const text = 'It has these:\n\n- Fast work\n- Good work\n- Safe work\n\nIt is neat.\n';
  const findings = [
    confirm('It has these:', { through: 'Safe work' }),
    confirm('Good work', { rule_id: 'own.vague' }),
    confirm('It is neat.', { minor: true }),
  ];
  const it = await finished({ 'a.md': text }, where(...findings), 'a.md');
  expect(it.found()).toMatchObject([
    { quote: text.slice(0, text.indexOf('\n\nIt is')), severity: 'warning', counted: true },
    { counted: false, reason: expect.stringContaining('part of the finding') },
    { severity: 'suggestion', counted: true },
  ]);
  expect(it.report().documents[0].penalty).toBe(10 * 2 * (0.5 + 0.25));
});

test('no rewrite settles a contradiction', async () => {
  const guess = {
    ...CLASH,
    rule_id: 'prose-craft.self-contradiction',
    fix: 'replace',
    rewrite: 'ends after 60 seconds',
  };
  const it = await finished({ 'a.md': TEXT }, where(guess), 'a.md', '--packs', 'document');
  expect(it.found()).toMatchObject([
    { severity: 'error', rewrite: null, rewrite_status: expect.stringContaining('only the author') },
  ]);
});

const GUIDE = '# Our style\r\n\r\nUse bold only\r\nfor buttons.\r\n';
const BOLD = confirm('**very** fast', {
  rule_id: 'style-guide.broken',
  against: 'Use bold only for buttons.',
  fix: 'replace',
  rewrite: 'very fast',
});

test.each([
  [{}, ['--style-guide', 'style/guide.md']],
  [{ 'prosevet.toml': '[judgement]\nstyle_guide = "style/guide.md"\n' }, []],
])(
  'a style guide is quoted against the words that break it, and its rewrite may change markup',
  async (files, flags) => {
    const invented = { ...BOLD, quote: 'It is', against: 'Never start with "It".' };
    const it = await finished(
      { 'a.md': 'It is **very** fast.\n', 'style/guide.md': GUIDE, ...files },
      where(BOLD, invented),
      'a.md',
      ...flags,
    );
    expect(it.found()).toMatchObject([
      { outcome: 'discarded' },
      { counted: true, against: { path: 'style/guide.md', line: 3 }, rewrite_status: 'accepted' },
    ]);
    await it.stage('compare', '--apply-preview');
    expect(it.read('run/preview/a.md')).toBe('It is very fast.\n');
  },
);

test.each([
  [{}, ['--style-guide', 'absent.md'], 'absent.md (the style guide): cannot be read'],
  [{ 'g.md': '\n' }, ['--style-guide', 'g.md'], 'is empty'],
  [{}, ['--packs', 'style-guide'], 'needs a guide'],
  [{ '.env': 'KEY=1', 'prosevet.toml': 'judgement.style_guide = ".env"' }, [], 'must name a document'],
])('a style guide that cannot serve is refused with its cause', async (files, flags, cause) => {
  const run = await judgedProject({ 'a.md': 'Run it.\n', ...files }).prepare('a.md', ...flags);
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

const PAGES = {
  'a.md':
    '# Settings\n\n| Key | Default |\n| --- | --- |\n| `retry_limit` | 3 |\n\nYou need Node 18 or later. Logs are kept for 7 days.\n',
  'b.md':
    '# Setup\n\nThe default `retry_limit` is 5.\n\nInstall Node 20 or later.\n\nLogs are kept for seven days.\n\nThe team has 4 people.\n',
};

test('pages are set against each other only when asked, and only where they may disagree', async () => {
  const disagree = confirm('is 5', { rule_id: 'prose-craft.pages-disagree', against: '| 3 |' });
  const it = await finished(PAGES, where(disagree), '.', '--packs', 'cross-document');
  expect(askedTexts(it).sort()).toEqual(['Install Node 20 or later.', 'The default `retry_limit` is 5.']);
  expect(it.found()).toMatchObject([
    { path: 'b.md', counted: true, against: { path: 'a.md', line: 5, column: 17, quote: '| 3 |' } },
  ]);
  await it.prepare('.', '--packs', 'all');
  expect(it.rows('run/units.jsonl').map(({ kind }) => kind)).not.toContain('across');
});

test('triage is not asked about a dash or bold', async () => {
  const it = judgedProject({ 'a.md': '# The **big** plan\n\nIt is a gizmo — a small one.\n' });
  await it.prepare('a.md', '--packs', 'triage');
  expect(it.rows('run/units.jsonl').flatMap(({ rule_ids }) => rule_ids)).toEqual(['own.gizmo']);
});
