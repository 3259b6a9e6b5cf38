import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CORPUS, hasCorpus, lintJson, project, prosevet } from './support/cli.ts';
import { CLEAN, FAULTY, gatedProject } from './support/gated-project.ts';

const text = async (cwd, ...args) => (await prosevet(args, { cwd })).stdout;
const rowOf = (output, rule) =>
  output
    .split('\n')
    .find((line) => line.startsWith(rule))
    ?.split(/ {2,}/);

describe('the text report', () => {
  const cwd = gatedProject({
    'a.md': `${FAULTY}\n`.repeat(8),
    'b.md': 'We utilize the queue.\n',
    'clean.md': CLEAN,
  });

  test("groups a rule's repeats, and leaves out a clean file", async () => {
    const output = await text(cwd);
    expect(output.match(/\[house\.word\]/g)).toHaveLength(1);
    expect(output).toContain('7 more at 3:4, 5:4, 7:4, 9:4, 11:4, …');
    expect(output).toContain('--verbose');
    expect(output).not.toContain('clean.md');
  });

  test('shows every finding and file with --verbose', async () => {
    const output = await text(cwd, '--verbose');
    expect(output.match(/\[house\.word\]/g)).toHaveLength(8);
    expect(output).toContain('PASS clean.md');
  });

  test('ends with a table that counts every finding, and what --fix can mend', async () => {
    const output = await text(cwd, '--max-findings', '2');
    expect(rowOf(output, 'house.word')).toEqual(['house.word', 'error', '8', '1', '-', '-']);
    expect(output).toContain('--fix can mend up to 1 of the 9 findings.');
    expect(await text(cwd, '--fix', '--dry-run')).toContain('+We use the queue.');
  });

  test('counts only new findings in the table under a baseline', async () => {
    const its = gatedProject({ 'a.md': FAULTY, 'b.md': 'They frobnicate it.\n' });
    await text(its, 'a.md', '--write-baseline', 'base.json');
    expect(rowOf(await text(its, '--baseline', 'base.json'), 'house.word')?.slice(2, 4)).toEqual(['1', '1']);
  });

  test('gives each entry one line in a long run', async () => {
    const many = gatedProject(
      Object.fromEntries(Array.from({ length: 41 }, (_, at) => [`${at}.md`, FAULTY])),
    );
    const output = await text(many);
    expect(output.match(/\[house\.word\]/g)).toHaveLength(41);
    expect(output).not.toContain('^^^');
  });
});

describe('what was not read', () => {
  const OTHER = {
    'de.md': 'Das Programm liest beim Start die Konfiguration und schreibt das Ergebnis auf die Platte.',
    'fr.md': 'Le serveur lit sa configuration au démarrage, puis il attend les requêtes.',
    'es.md': 'El servidor lee la configuración al iniciar y espera las peticiones.',
    'pl.md': 'Serwer wczytuje konfigurację przy starcie i czeka na żądania.',
    'ru.md': 'Сервер читает файл `config.toml` при запуске.',
    'zh.md': '服务器在启动时读取 config 文件。',
    'mixed.md': `${CLEAN}\nDer Server liest beim Start die Konfiguration.`,
  };
  const ENGLISH = {
    'terse.md': '# Changes\n\n- Fix crash on empty input\n- Bump lodash\n- Add de and fr locales\n',
    'names.md': 'Thanks to José Müller and Zoë van der Berg for the café menu.\n',
    'maths.md': 'Set α = 0.1, β = 0.9.\n',
    'quoted.md': `${`${CLEAN}\n`.repeat(9)}> Das ist nicht gut.\n`,
  };

  test('text in another language gets a note, and English gets none', async () => {
    const cwd = project({ ...OTHER, ...ENGLISH });
    const { report } = await lintJson([], { cwd });
    const marked = report.documents.filter((it) => it.not_english).map(({ path }) => path);
    expect(marked).toEqual(Object.keys(OTHER).sort());
    expect(await prosevet(['de.md'], { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('not English in de.md'),
    });
  });

  test.skipIf(!hasCorpus)(
    'no English document of the corpus gets that note (skipped without it)',
    async () => {
      const { report } = await lintJson(['human'], { cwd: CORPUS });
      expect(report.documents).toHaveLength(readdirSync(join(CORPUS, 'human')).length);
      expect(report.documents.filter((it) => it.not_english).map(({ path }) => path)).toEqual([]);
    },
  );

  test('a folder scan names the documents that it passes over, and how to have some read', async () => {
    const unread = { 'a.tex': '', 'b.TEX': '', 'c.docx': '', 'old/d.tex': '', 'e.png': '', '~$c.docx': '' };
    const cwd = project({ ...unread, 'a.md': CLEAN, 'prosevet.toml': 'exclude = ["*/d.tex"]' });
    const { status, stdout } = await prosevet([], { cwd });
    expect(status).toBe(0);
    expect(stdout.match(/^skipped .*/gm)).toEqual([
      expect.stringMatching(/^skipped a\.tex, b\.TEX: .*no reader/),
      expect.stringMatching(/^skipped c\.docx: .*extra_formats = \["word"\]/),
    ]);
  });
});
