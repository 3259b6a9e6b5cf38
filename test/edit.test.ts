import { cpSync, existsSync, linkSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIXTURES, project, prosevet } from './support/cli.ts';
import { change, editedProject, item } from './support/edited-project.ts';
import { confirm, judgedProject, where } from './support/judged-run.ts';

const DRAFT =
  '# The pass\n\nShe climbs the ridge, as goats do.\nIt was late.\n\n\nWe did not recieve her letter.\n';
const ITEMS = [
  change('recieve', 'receive', { category: 'spelling' }),
  change('as goats do', 'the way goats will'),
  item({ quote: 'late', options: ['say past midnight'] }),
  change('goats', 'goat'),
  change('letter', 'long telegram'),
  item(),
];
const drafted = (files) => editedProject(DRAFT, ITEMS, files);

test('show numbers the blank-line blocks, headings included', async () => {
  const { stdout } = await (await drafted()).edit('show');
  expect(stdout).toBe(
    'P1  # The pass\n\nP2  She climbs the ridge, as goats do.\nIt was late.\n\nP3  We did not recieve her letter.\n',
  );
});

test('suggest saves the valid items, names the others and adds nothing the second time', async () => {
  const { suggested, edit, json, stored } = await editedProject(DRAFT, [
    ITEMS[1],
    change('her leter', 'it'),
    7,
  ]);
  expect(suggested.status).toBe(1);
  expect(suggested.stdout).toMatch(/item 2: .*⟦her letter\.⟧\nRefused item 3: /);
  const before = stored();
  await edit('suggest', 'items.json');
  expect(stored()).toEqual(before);
  expect(await json('list')).toMatchObject([
    {
      id: 'S-001',
      span: { start: 34, end: 45 },
      severity: 2,
      provenance: { kind: 'new-words' },
      ai_words: 3,
      status: 'open',
    },
  ]);
});

test.each([
  ['[\n{"level": "line",}\n]', /bad\.json:2: not valid JSON/],
  ['', /bad\.json: not valid JSON/],
  ['{"items": []}', /must be a JSON list/],
])('the ITEMS file %j is an error, and the store stays as it was', async (content, message) => {
  const { edit, stored } = await drafted({ 'bad.json': content });
  const before = stored();
  expect(await edit('suggest', 'bad.json')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(stored()).toEqual(before);
});

test('editors who hand in at once lose nothing', async () => {
  const { cwd, json } = await drafted();
  const handIn = (problem) =>
    prosevet(['edit', 'suggest', 'draft.md', '-'], { cwd, input: JSON.stringify([item({ problem })]) });
  await Promise.all(['a', 'b', 'c', 'd'].map(handIn));
  expect(await json('list')).toHaveLength(ITEMS.length + 4);
});

test.each([
  [['--accept', 'S-002,S-004', '--mode', 'free'], 1, /S-002 and S-004 overlap/],
  [['--accept', 'S-001,S-003'], 1, /S-003 is a query/],
  [['--author-text', 'S-006=Mine.'], 1, /whole text/],
  [['--accept', 'S-001,S-002', '--reject', 'S-005'], 1, /3 AI-written words is over the limit of 0/],
  [['--author-text', 'S-003=past midnight'], 1, /2 copied from S-003/],
  [['--author-text', 'S-002=the way goats will'], 1, /3 copied from S-002/],
  [['--accept', 'S-001,S-099'], 2, /no suggestion ⟦S-099⟧/],
  [['--accept', 'S-001', '--reject', 'S-001'], 2, /both/],
  [[], 2, /Name the suggestions/],
])('apply %j writes nothing and exits %i', async (args, status, message) => {
  const { edit, stored, path } = await drafted();
  const before = stored();
  expect(await edit('apply', ...args, '--out', 'new.md')).toMatchObject({
    status,
    stderr: expect.stringMatching(message),
  });
  expect([stored(), existsSync(path('new.md'))]).toEqual([before, false]);
});

test('the ledger counts what was applied, and tallies decisions by category', async () => {
  const { edit, json, read } = await drafted();
  await edit(
    'apply',
    '--accept',
    'S-001,S-002',
    '--author-text',
    'S-003=x=9',
    '--reject',
    'S-004',
    '--mode',
    'free',
    '--out',
    'new.md',
  );
  expect(read('new.md')).toBe(
    DRAFT.replace('recieve', 'receive').replace('as goats do', 'the way goats will').replace('late', 'x=9'),
  );
  expect(await json('ledger', '--mode', 'free')).toMatchObject({
    words: 18,
    limit: null,
    if_all_applied: { ai_words: 5, ai_percent: 27.78 },
    applied: { ai_words: 3, ai_percent: 16.67 },
    categories: [
      { category: 'spelling', accepted: 1, rejected: 0 },
      { category: 'wording', accepted: 2, rejected: 1, open: 2 },
    ],
  });
  expect((await edit('ledger', '--format', 'markdown')).stdout).toContain(
    '| S-002 | new-words | 3 (the way will) | 0 | 2 (as do) | yes |',
  );
});

test('the limit cannot be passed a little at a time, and a reject makes room', async () => {
  const { edit } = await drafted({ 'prosevet.toml': '[edit]\nmax_ai_words = 3\nmax_ai_percent = 90\n' });
  const apply = async (...args) => (await edit('apply', '--out', 'new.md', '--accept', ...args)).status;
  expect([await apply('S-002'), await apply('S-002'), await apply('S-005')]).toEqual([0, 0, 1]);
  expect(await apply('S-005', '--reject', 'S-002')).toBe(0);
});

test('no name for the source lets it be written', async () => {
  const { edit, path, read, cwd, storeFiles } = await drafted();
  symlinkSync('draft.md', path('soft.md'));
  symlinkSync(cwd, path('here'));
  linkSync(path('draft.md'), path('hard.md'));
  for (const out of [
    'draft.md',
    'soft.md',
    'hard.md',
    'here/draft.md',
    'none/../draft.md',
    ...storeFiles(),
  ]) {
    const runs = await Promise.all([
      edit('apply', '--accept', 'S-001', '--out', out),
      edit('export', '--format', 'criticmarkup', '--out', out),
    ]);
    for (const run of runs)
      expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(/is the source|in the store/) });
  }
  const throughLink = await prosevet(['edit', 'apply', 'soft.md', '--accept', 'S-001', '--out', 'draft.md'], {
    cwd,
  });
  expect([throughLink.status, read('draft.md')]).toEqual([2, DRAFT]);
});

const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text.replace(/[^\0-\xff]/gu, '\x93'), 'latin1'),
};

test.each(Object.entries(ENCODINGS))(
  'apply keeps every byte outside the accepted spans of a %s file',
  async (_, save) => {
    const filler = fc.string({
      unit: fc.constantFrom('\r\n', '\n', '\r', ' ', '\t', 'é', 'e\u0301', '🐐', '\u00a0', '*', 'word'),
      maxLength: 6,
    });
    const part = fc.record({
      filler,
      replace: fc.constantFrom('', 'né', '$&', 'two words'),
      accepted: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.array(part, { minLength: 20, maxLength: 40 }), async (drawn) => {
      const parts = drawn.map((it, at) => ({
        ...it,
        accepted: it.accepted || at === 0,
        quote: `(q${at})`,
        id: `S-${`${at + 1}`.padStart(3, '0')}`,
      }));
      const source = save(`é ${parts.map((it) => it.quote + it.filler).join('')}`);
      const { edit, path } = await editedProject(
        source,
        parts.map((it) => change(it.quote, it.replace)),
      );
      const ids = parts.filter((it) => it.accepted).map(({ id }) => id);
      await edit('apply', '--accept', ids.join(), '--mode', 'free', '--out', 'new.md');
      expect(readFileSync(path('new.md'))).toEqual(
        save(`é ${parts.map((it) => (it.accepted ? it.replace : it.quote) + it.filler).join('')}`),
      );
      expect(readFileSync(path('draft.md'))).toEqual(source);
    });
    await fc.assert(property, { numRuns: 2, endOnFailure: true });
  },
);

test("a replacement takes the file's line ends, and one that its encoding lacks is an error", async () => {
  const { edit, path } = await editedProject(Buffer.from('Café, then\r\ntea.\r\n', 'latin1'), [
    change(', then', '.\n\nThen'),
    change('tea', 'tea →'),
  ]);
  await edit('apply', '--accept', 'S-001', '--out', 'new.md');
  expect(await edit('apply', '--accept', 'S-002', '--out', 'new.md')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has no ⟦→⟧'),
  });
  expect(readFileSync(path('new.md'), 'latin1')).toBe('Café.\r\n\r\nThen\r\ntea.\r\n');
});

test('a changed source stops every writer until a refresh, which keeps the history', async () => {
  const { edit, json, read, write, stored } = await editedProject(DRAFT, [
    ...ITEMS,
    change('ridge', 'steep ridge'),
  ]);
  await edit('apply', '--accept', 'S-007', '--reject', 'S-004', '--mode', 'free', '--out', 'new.md');
  write('draft.md', `Prologue.\n\n${read('new.md').replace('letter', 'note')}`);
  const before = stored();
  for (const args of [
    ['suggest', 'items.json'],
    ['apply', '--accept', 'S-001', '--out', 'b.md'],
    ['export', '--format', 'docx', '--out', 'b.docx'],
  ]) {
    expect(await edit(...args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('prosevet edit refresh draft.md'),
    });
  }
  expect(await edit('list')).toMatchObject({ status: 0, stderr: expect.stringContaining('has changed') });
  expect(stored()).toEqual(before);

  expect((await edit('refresh')).stdout).toMatch(/Outdated.*: S-005\./);
  expect((await json('list')).map(({ status }) => status).join(' ')).toBe(
    'open open open rejected outdated open accepted',
  );
  expect((await json('ledger')).applied.ai_words).toBe(1);
  expect((await edit('apply', '--accept', 'S-007', '--mode', 'free', '--out', 'b.md')).status).toBe(1);
  expect((await edit('apply', '--reject', 'S-007')).stderr).toContain('still count');
  await edit('apply', '--accept', 'S-001', '--out', 'b.md');
  expect(read('b.md')).toBe(read('draft.md').replace('recieve', 'receive'));
});

test.each([
  [(json) => json.replace('"version": 1', '"version": 2'), /has version 2.*Upgrade/],
  [(json) => json.slice(0, 99), /damaged: it is not JSON/],
  [(json) => json.replace('# The pass', '# A pass'), /does not match its hash/],
])('a newer or damaged store is an error, and is left alone', async (spoil, message) => {
  const { edit, write, stored, storeFiles } = await drafted();
  const spoilt = spoil(stored()[0]);
  write(storeFiles()[0], spoilt);
  expect(await edit('suggest', 'items.json')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(stored()).toEqual([spoilt]);
});

test('a stored store of version 1 still opens, wherever its project has moved', async () => {
  const cwd = project();
  cpSync(join(FIXTURES, 'stored/suggestions/v1'), cwd, { recursive: true });
  const edit = (command, ...args) =>
    prosevet(['edit', command, 'draft.md', '--store', 'store', ...args], { cwd });
  const list = JSON.parse((await edit('list', '--format', 'json')).stdout);
  expect(list.map(({ status }) => status)).toEqual(['accepted', 'rejected', 'accepted', 'open']);
  await edit('apply', '--accept', 'S-001', '--out', 'new.md');
  expect(readFileSync(join(cwd, 'new.md'), 'utf8')).toContain('not receive her');
});

test("a run's confirms become suggestions that keep the markup and mend a cut", async () => {
  const { cwd, prepare, answer, stage, read } = judgedProject({
    'a.md':
      'Needless to say, the tool reads files.\n\nWe make use of the **cache** on each run.\n\nThe rest is a long story for another day.\n',
    'b.md': 'Another text.\n',
  });
  await prepare('a.md');
  answer(
    where(
      confirm('Needless to say,', { fix: 'delete' }),
      confirm('We make use of the **cache**', { fix: 'replace', rewrite: 'We use the **cache**' }),
      confirm('a long story'),
    ),
  );
  await stage('finish');
  const edit = (...args) => prosevet(['edit', ...args], { cwd });
  expect((await edit('suggest', 'a.md', '--from-run', 'run')).status).toBe(0);
  const list = JSON.parse((await edit('list', 'a.md', '--format', 'json')).stdout);
  expect(list.map((it) => `${it.category} ${it.provenance.kind}`)).toEqual([
    'own-filler cut',
    'own-filler cut',
    'own-filler query',
  ]);
  await edit('apply', 'a.md', '--accept', 'S-001,S-002', '--out', 'new.md');
  expect(read('new.md')).toMatch(/^The tool reads files\.\n\nWe use the \*\*cache\*\* on/);
  expect(await edit('suggest', 'b.md', '--from-run', 'run')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did not judge b.md'),
  });
  cpSync(join(cwd, 'new.md'), join(cwd, 'a.md'));
  expect((await edit('suggest', 'a.md', '--from-run', 'run')).stderr).toContain('changed since the run');
});
