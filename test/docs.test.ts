import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BIN, lintJson, project, ROOT } from './support/cli.ts';

const MANUAL = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const PAGES = ['README.md', 'ARCHITECTURE.md', 'CONTRIBUTING.md', ...MANUAL];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');

/** In page order: each fence with a title is a file to write, and each prosevet line of an sh fence a command. */
function stepsOf(page) {
  return [...read(page).matchAll(/^(`{3,})(\w+)(?: title="(.+)")?\n([\s\S]*?)^\1$/gm)].flatMap(
    ([, , language, file, body]) => {
      if (file) return [{ file, body }];
      const lines = language === 'sh' ? body.replaceAll('\\\n', '').split('\n') : [];
      return lines.filter((line) => line.startsWith('prosevet ')).map((command) => ({ command }));
    },
  );
}

describe.each(PAGES.filter((page) => stepsOf(page).some(({ command }) => command)))('%s', (page) => {
  test('every command runs', () => {
    const cwd = project({ 'README.md': read('README.md'), 'docs/scan.md': read('docs/scan.md') });
    const home = project();
    symlinkSync(BIN, join(home, 'prosevet'));
    const env = { PATH: home + delimiter + process.env.PATH, HOME: home };
    for (const { file, body, command } of stepsOf(page)) {
      if (file) {
        mkdirSync(dirname(join(cwd, file)), { recursive: true });
        writeFileSync(join(cwd, file), body);
        continue;
      }
      const { status, stdout, stderr } = spawnSync('sh', ['-c', command], { cwd, env, encoding: 'utf8' });
      expect([0, 1], `${command}\n${stdout}${stderr}`).toContain(status);
    }
  });
});

test.each(PAGES)('every link of %s leads to a file', (page) => {
  const prose = read(page).replace(/^(`{3,})[\s\S]*?^\1$|`.*?`/gm, '');
  const targets = [...prose.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});

test('the README links to every page of the manual', () => {
  expect(MANUAL.filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
});

test('our own pages pass our gate, with nothing suppressed', async () => {
  const { report, status } = await lintJson(PAGES);
  expect(report.documents.filter(({ passed }) => !passed).map(({ path }) => path)).toEqual([]);
  expect(report.summary.suppressed).toBe(0);
  expect(status).toBe(0);
});
