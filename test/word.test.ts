import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { sourceOfWord } from '../packages/core/src/formats/word/paragraphs.ts';
import { FIXTURES, lintJson, project, prosevet } from './support/cli.ts';
import { paragraph, partsOf, run, wordFile, zipped } from './support/documents.ts';
import { change, item } from './support/edited-project.ts';
import { confirm, judgedProject, where } from './support/judged-run.ts';
import { findProgram } from './support/programs.ts';

const MONO = '<w:rFonts w:ascii="Courier New"/>';
const box = (text) => `<w:txbxContent>${paragraph(text)}</w:txbxContent>`;
const REPORT = wordFile(
  [
    paragraph('Results 3', 'Verzeichnis1'),
    paragraph('Results', 'berschrift1'),
    '<w:p/>',
    paragraph(
      `${run('We did not rec')}<w:proofErr/>${run('ieve')}${run(' the sums ', '<w:b/>')}<w:del w:id="1"><w:r><w:delText>gone</w:delText></w:r></w:del>${run('hidden', '<w:vanish/>')}${run('of 2*3.')}<w:r><w:footnoteReference w:id="2"/></w:r>`,
    ),
    paragraph(
      `${run('Run ')}${run('make', MONO)}${run(' as ')}<w:hyperlink r:id="guide">${run('the guide')}</w:hyperlink>${run(' says.')}`,
      'Liste',
    ),
    `<w:tbl><w:tr><w:tc>${paragraph('North')}</w:tc><w:tc>${paragraph('It is basically flat.')}</w:tc></w:tr></w:tbl>`,
    paragraph('recieve(x)', 'Code'),
    paragraph('# Not a heading', 'Zitat'),
  ].join(''),
  { footnotes: `<w:footnote w:id="2">${paragraph('We frobnicate them.')}</w:footnote>` },
);

const textOf = (cwd, name) => sourceOfWord(readFileSync(join(cwd, name))).text;
const changesIn = (cwd, name) =>
  Array.from(
    partsOf(readFileSync(join(cwd, name)))['word/document.xml'].matchAll(
      /<w:(ins|del) [^>]*prosevet.*?<\/w:\1>/g,
    ),
    ([xml, kind]) => `${kind} ${xml.replace(/<.*?>/g, '')}`,
  );
const isUntouched = (cwd) => readFileSync(join(cwd, 'a.docx')).equals(REPORT);

test('a Word file reads as one line for each paragraph that shows text', () => {
  expect(sourceOfWord(REPORT).text.split('\n')).toEqual([
    '# Results',
    'We did not recieve **the sums** of 2\\*3.[^2]',
    '- Run `make` as [the guide](https://a.example/guide) says.',
    '|1:1| North',
    '|1:2| It is basically flat.',
    '``` recieve(x)',
    '> # Not a heading',
    '[^2]: We frobnicate them.',
    '',
  ]);
});

test('a text box is read once, and a manuscript typed in Courier is prose', () => {
  const drawn = `<w:r><mc:AlternateContent><mc:Choice>${box('Boxed')}</mc:Choice><mc:Fallback>${box('Boxed')}</mc:Fallback></mc:AlternateContent></w:r>`;
  expect(sourceOfWord(wordFile(paragraph(run('It was late.', MONO) + drawn))).text).toBe(
    'It was late.{{drawing}}\nBoxed\n',
  );
});

test('a finding names its paragraph, and a folder gives Word files only when the config asks', async () => {
  const cwd = project({ 'a.docx': REPORT, '~$a.docx': 'lock', 'b.md': 'Fine.' });
  const paths = async (...args) => (await lintJson(args, { cwd })).report.documents.map(({ path }) => path);
  const { report } = await lintJson(['a.docx', '--rules-dir', join(FIXTURES, 'marker-rules')], { cwd });
  expect(report.documents[0].findings.find((it) => it.rule_id === 'marker.word')).toMatchObject({
    paragraph: 8,
  });
  expect(await paths('.')).toEqual(['b.md']);
  expect(await paths('*.docx')).toEqual(['a.docx']);
  writeFileSync(join(cwd, 'prosevet.toml'), 'extra_formats = ["word"]');
  expect(await paths('.')).toEqual(['a.docx', 'b.md']);
});

/** The archive claims another size for what its entries unpack to. */
function withDeclaredSize(bytes, size) {
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(size, copy.lastIndexOf('word/document.xml') - 22);
  return copy;
}

const varied = Array.from({ length: 40_000 }, (_, at) => (at * 2654435761).toString(36)).join(' ');
test.each([
  ['cut short', REPORT.subarray(0, 900), 'it is damaged'],
  [
    'encrypted',
    Buffer.concat([Buffer.from('d0cf11e0', 'hex'), Buffer.from('EncryptedPackage', 'utf16le')]),
    'it is encrypted. Save',
  ],
  ['text', Buffer.from('Hello'), 'not a Word file'],
  ['another archive', zipped({ 'a.txt': 'a' }), 'holds no Word document'],
  ['broken XML', wordFile('<w:p>'), 'word/document.xml is not well-formed'],
  [
    'hugely inflating',
    withDeclaredSize(wordFile(paragraph(varied)), 2 ** 26 + 1),
    'more than the limit of 64 MiB',
  ],
  ['larger than it declares', withDeclaredSize(wordFile(paragraph(varied)), 100), 'has a false size'],
])('a file that is %s is refused with the cause', (_name, bytes, cause) => {
  expect(sourceOfWord(bytes).reason).toContain(cause);
});

test('--fix writes one tracked copy, and replaces no file', async () => {
  const cwd = project({ 'a.docx': REPORT, 'a.tracked.docx': 'mine' });
  const { stdout } = await prosevet(['a.docx', '--fix'], { cwd });
  await prosevet(['a.docx', '--fix'], { cwd });
  expect(stdout).toContain('Its copy a.tracked-2.docx has');
  expect(readdirSync(cwd).sort()).toEqual(['a.docx', 'a.tracked-2.docx', 'a.tracked.docx']);
  expect(changesIn(cwd, 'a.tracked-2.docx').slice(0, 3)).toEqual(['del rec', 'del ieve', 'ins receive']);
  expect([isUntouched(cwd), readFileSync(join(cwd, 'a.tracked.docx'), 'utf8')]).toEqual([true, 'mine']);
});

test('compare reads both files, and sees a change in code', async () => {
  const parts = partsOf(REPORT);
  const changed = zipped({ ...parts, 'word/document.xml': parts['word/document.xml'].replace('(x)', '(y)') });
  const cwd = project({ 'a.docx': REPORT, 'b.docx': changed });
  expect((await prosevet(['compare', 'a.docx', 'a.docx'], { cwd })).status).toBe(0);
  expect(await prosevet(['compare', 'a.docx', 'b.docx'], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('(y)'),
  });
});

test("a model's rewrite goes into a copy, from a preview and from apply", async () => {
  const { cwd, prepare, answer, stage, rows } = judgedProject({ 'a.docx': REPORT });
  await prepare('a.docx');
  answer(where(confirm('basically', { fix: 'delete' })));
  await stage('finish');
  expect(rows('run/findings.jsonl')).toMatchObject([{ paragraph: 5, rewrite_status: 'accepted' }]);
  await stage('compare', '--apply-preview');
  await stage('accept', rows('run/findings.jsonl')[0].id);
  expect((await stage('apply')).stdout).toContain('as tracked changes into a.tracked.docx');
  for (const name of ['run/preview/a.docx', 'a.tracked.docx'])
    expect(textOf(cwd, name)).toContain('| It is flat.\n');
  expect(isUntouched(cwd)).toBe(true);
});

async function edited() {
  const items = [
    change('recieve **', 'receive **'),
    item({ quote: 'frobnicate', problem: 'Jargon?' }),
    item({ para: 3, problem: 'Which?' }),
  ];
  const cwd = project({ 'a.docx': REPORT, 'items.json': JSON.stringify(items) });
  const edit = (name, ...args) => prosevet(['edit', name, 'a.docx', ...args], { cwd });
  await edit('suggest', 'items.json');
  await edit('export', '--format', 'docx', '--out', 'out.docx');
  return { cwd, edit };
}

test("edit writes copies of the author's file, and never text under a Word name", async () => {
  const { cwd, edit } = await edited();
  await edit('apply', '--accept', 'S-001', '--out', 'new.docx');
  for (const name of ['out.docx', 'new.docx'])
    expect(changesIn(cwd, name)).toEqual(['del rec', 'del ieve', 'ins receive']);
  expect((await edit('export', '--format', 'criticmarkup', '--out', 'text.docx')).status).toBe(2);
  expect([existsSync(join(cwd, 'text.docx')), isUntouched(cwd)]).toEqual([false, true]);
});

const soffice = findProgram('soffice');
test.skipIf(!soffice)(
  'LibreOffice opens the copy with its changes, comments and table',
  { timeout: 120_000 },
  async () => {
    const { cwd } = await edited();
    const profile = `-env:UserInstallation=${pathToFileURL(join(cwd, 'profile'))}`;
    execFileSync(soffice, [profile, '--headless', '--convert-to', 'fodt', 'out.docx'], {
      cwd,
      stdio: 'ignore',
    });
    const opened = readFileSync(join(cwd, 'out.fodt'), 'utf8');
    expect(opened.match(/<office:annotation[ >]/g)).toHaveLength(3);
    for (const words of ['<text:insertion>', '<text:deletion>', '<table:table ', 'Jargon?'])
      expect(opened).toContain(words);
  },
);

test('the library says that it cannot take a Word file', async () => {
  const { lint } = await import('../packages/cli/src/library.ts');
  await expect(lint('PK', { path: 'a.docx' })).rejects.toThrow('a Word file is not text');
});

test('--since counts only the paragraphs that have changed', async () => {
  const old = paragraph('We recieve it.');
  const cwd = project({ 'a.docx': wordFile(old), 'prosevet.toml': 'extra_formats = ["word"]' });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@a.example', ...args], {
      cwd,
      stdio: 'ignore',
    });
  git('init');
  git('add', '.');
  git('commit', '-m', 'a');
  writeFileSync(join(cwd, 'a.docx'), wordFile(paragraph('They recieve more.') + old));
  const { report } = await lintJson(['--since', 'HEAD'], { cwd });
  expect(report.documents[0].findings).toMatchObject([{ paragraph: 1, matched_text: 'recieve' }]);
});
