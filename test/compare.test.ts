import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasBrowser, openPage, screenshot } from './support/browser.ts';
import { FIXTURES, project, prosevet } from './support/cli.ts';

const [BEFORE, FAITHFUL, UNFAITHFUL] = ['before', 'faithful', 'unfaithful'].map((name) =>
  readFileSync(join(FIXTURES, 'compare', `${name}.md`), 'utf8'),
);

async function compareIn(cwd, ...args) {
  const run = await prosevet(['compare', ...args, '--format', 'json'], { cwd });
  const report = run.stdout === '' ? undefined : JSON.parse(run.stdout);
  return { ...run, report, document: report?.documents[0] };
}

const compare = (before, after) => compareIn(project({ 'a.md': before, 'b.md': after }), 'a.md', 'b.md');

describe('two files', () => {
  test('a faithful rewrite passes, with its fixed findings and a better score', async () => {
    const { status, document } = await compare(BEFORE, FAITHFUL);
    expect(document.facts).toEqual([]);
    expect(status).toBe(0);
    expect(document.after.score).toBeGreaterThan(document.before.score);
    expect(document.fixed.map((it) => it.rule_id)).toContain('prose-format.no-unicode-dash');
  });

  test('a cut that leaves a stock phrase in a short text does not count against it', async () => {
    const kept = 'It has a powerful API.\n\n';
    const { status, document } = await compare(
      kept + 'The loader reads each file.\n\n'.repeat(50),
      `${kept}The loader reads each file.\n`,
    );
    expect([document.before.warnings, document.after.warnings]).toEqual([0, 1]);
    expect(status).toBe(0);
  });

  test('each changed fact is listed once, with its lines', async () => {
    const { status, document } = await compare(BEFORE, UNFAITHFUL);
    expect(status).toBe(1);
    expect(document.facts.map((it) => [it.kind, it.change, it.before_line, it.after_line])).toEqual([
      ['number', 'changed', 4, 3],
      ['modal', 'changed', 13, 11],
      ['code', 'changed', 15, 13],
      ['statement', 'lost', 21, null],
    ]);
  });

  test('a text that is only wrapped anew has no change', async () => {
    const wrapped = BEFORE.replace("it's\na safety net. ", "it's a safety\nnet. ").replaceAll('\n', '\r\n');
    const { status, document } = await compare(BEFORE, `\ufeff\n\n${wrapped}`);
    expect(status).toBe(0);
    expect(document).toMatchObject({ facts: [], fixed: [], introduced: [], new_words: 0 });
    expect(document.kept.length).toBeGreaterThan(0);
  });

  test('deleting most of a text to raise its score is lost statements', async () => {
    const { status, document } = await compare(
      BEFORE,
      'The agent reads its settings from `/etc/tidewick.toml`.\n',
    );
    expect(status).toBe(1);
    expect(document.after.score).toBe(100);
    expect(
      document.facts.filter((it) => it.kind === 'statement' && it.change === 'lost').length,
    ).toBeGreaterThan(3);
  });

  test('a new error fails the rewrite though no fact changed', async () => {
    const { status, document } = await compare(
      'The job runs, then it stops.\n',
      'The job runs — then it stops.\n',
    );
    expect(status).toBe(1);
    expect(document.facts).toEqual([]);
    expect(document.introduced[0]).toMatchObject({ matched_text: '—', line: 1, column: 14 });
  });

  test.each(['text', 'markdown'])(
    'the %s report shows the facts, and no control character',
    async (format) => {
      const cwd = project({
        'a.md': 'Wait 5 seconds.\n',
        'b.md': 'Wait 6 seconds.\n\nBadgers eat \u001b[2J worms.\n',
      });
      const { stdout } = await prosevet(['compare', 'a.md', 'b.md', '--format', format], { cwd });
      expect(stdout).toMatch(/number changed.*5 seconds.* to .*6 seconds/);
      expect(stdout).toContain('Badgers eat');
      expect(stdout).not.toContain('\u001b');
    },
  );
});

describe('two folders', () => {
  test('files are paired by path, and added and removed ones are named', async () => {
    const cwd = project({
      'old/guide/a.md': BEFORE,
      'old/gone.md': 'The proxy closes idle connections.\n',
      'new/guide/a.md': FAITHFUL,
      'new/fresh.md': 'The kiosk accepts cards.\n',
    });
    const { status, report } = await compareIn(cwd, 'old', 'new');
    expect(status).toBe(1);
    expect(report.documents.map((it) => [it.path, it.status, it.facts.map(({ change }) => change)])).toEqual([
      ['new/fresh.md', 'added', ['added']],
      ['old/gone.md', 'removed', ['lost']],
      ['new/guide/a.md', 'compared', []],
    ]);
    expect(report.documents[1].after.score).toBeNull();
  });

  test('a file that cannot be read is named, and the rest are still compared', async () => {
    const cwd = project({
      'old/a.md': 'Fine.\n',
      'old/b.md': 'Fine.\n',
      'new/a.md': Buffer.from([0, 255, 0, 0, 1]),
      'new/b.md': 'Fine.\n',
    });
    const { status, report } = await compareIn(cwd, 'old', 'new');
    expect(status).toBe(2);
    expect(report.unchecked.map(({ path }) => path)).toEqual(['new/a.md']);
    expect(report.documents.map(({ path }) => path)).toEqual(['new/b.md']);
  });
});

describe('Git revisions', () => {
  const cwd = project({ 'docs/a.md': 'Wait 5 seconds.\n' });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd,
      stdio: 'pipe',
    });
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '-m', 'Start');
  writeFileSync(join(cwd, 'docs/a.md'), 'Wait 6 seconds.\n');

  test.each([
    ['a file', '', 'HEAD:docs/a.md', 'docs/a.md'],
    ['a folder', '', 'HEAD:docs', 'docs'],
    ['the whole tree', '', 'HEAD:', '.'],
    ['a path from the top, in a subfolder', 'docs', 'HEAD:docs/a.md', 'a.md'],
    ['a path from the subfolder', 'docs', 'HEAD:./a.md', 'a.md'],
  ])('REF:PATH names %s', async (_, folder, before, after) => {
    const { document } = await compareIn(join(cwd, folder), before, after);
    expect(document.facts).toMatchObject([{ before: '5 seconds', after: '6 seconds' }]);
  });

  test.each([
    ['a missing revision', 'nope:docs/a.md', 'docs/a.md', 'Git has no commit "nope"'],
    ['a path that the revision lacks', 'HEAD:b.md', 'docs/a.md', 'that revision has no such file'],
    ['a missing file', 'docs/a.md', 'b.md', 'b.md: there is no such file'],
    ['a file against a folder', 'docs', 'docs/a.md', 'docs/a.md is a file and docs is a folder'],
  ])('%s is a clear error', async (_, before, after, message) => {
    const { status, stdout, stderr } = await compareIn(cwd, before, after);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(message);
  });
});

test('--prepare asks about reworded passages, and no answer changes a status or a score', async () => {
  const cwd = project({
    'a.md': 'The kiosk accepts cards.\n\nThe job archives old **reports**.\n',
    'b.md': 'The kiosk accepts cards.\n\nThe job shreds old **reports**.\n',
  });
  expect((await compareIn(cwd, 'a.md', 'b.md', '--prepare', 'run')).status).toBe(0);
  const read = (name) => JSON.parse(readFileSync(join(cwd, 'run', name), 'utf8'));
  const row = read('prompts.jsonl');
  const { passages, pairs } = JSON.parse(row.prompt.user);
  expect(row.kind).toBe('meaning');
  expect(passages.map(({ text }) => text)).toEqual([
    'The kiosk accepts cards.\n\nThe job archives old **reports**.',
    'The kiosk accepts cards.\n\nThe job shreds old **reports**.',
  ]);

  const finding = {
    rule_id: 'meaning.changed-claim',
    verdict: 'confirm',
    quote: 'shreds old',
    start: 0,
    end: 0,
  };
  const findings = [{ ...finding, explanation: 'It archived them.', fix: 'none', rewrite: '' }];
  writeFileSync(
    join(cwd, 'reply.json'),
    JSON.stringify({ results: [{ unit_id: pairs[0].unit_id, findings }] }),
  );
  const judgement = (...args) => prosevet(['judgement', ...args, '--out', 'run'], { cwd });
  expect((await judgement('send', '--provider', 'command', '--command', 'cat reply.json')).status).toBe(0);
  expect((await judgement('finish')).status).toBe(0);
  expect(read('findings.jsonl')).toMatchObject({ kind: 'meaning', outcome: 'confirm', line: 3, column: 9 });
  expect(read('report.json').documents[0].judgement_adjusted_score).toBe(100);
  const shown = await judgement('compare');
  expect([shown.status, shown.stdout.includes('It archived them.')]).toEqual([0, true]);
});

describe.skipIf(!hasBrowser)('the side-by-side page (skipped without Chromium)', () => {
  async function open(before, after, options = {}) {
    const cwd = project({ 'a.md': before, 'b.md': after });
    const { stdout } = await prosevet(['compare', 'a.md', 'b.md', '--format', 'html'], { cwd });
    writeFileSync(join(cwd, 'page.html'), stdout);
    return openPage(join(cwd, 'page.html'), options);
  }
  const columnsOf = (page) =>
    Promise.all(['.before', '.after'].map((side) => page.locator(`.passage ${side}`).first().boundingBox()));

  test('puts changed facts first, and the texts in two columns', async () => {
    const { page, problems } = await open(BEFORE, UNFAITHFUL);
    await screenshot(page, 'compare-desktop');
    expect(await page.locator('h3').first().textContent()).toBe('Changed facts (4)');
    expect(await page.locator('.facts li').first().locator('del, ins').allTextContents()).toEqual([
      '30',
      '60',
    ]);
    const [left, right] = await columnsOf(page);
    expect(right.y).toBe(left.y);
    expect(problems).toEqual([]);
  });

  test('stacks the columns on a phone, and follows dark mode', async () => {
    const { page } = await open(BEFORE, UNFAITHFUL, {
      viewport: { width: 360, height: 740 },
      colorScheme: 'dark',
    });
    await screenshot(page, 'compare-phone');
    const [upper, lower] = await columnsOf(page);
    expect(lower.x).toBe(upper.x);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).not.toBe(
      'rgb(255, 255, 255)',
    );
  });

  test('shows markup in a document as text', async () => {
    const code = '<img src=x onerror=alert(1)></div><script>alert(2)</script>';
    const { page, problems } = await open('Run `ls`.\n', `Run \`${code}\`.\n`);
    expect(await page.locator('.facts ins').textContent()).toBe(code);
    expect(await page.locator('img, script').count()).toBe(0);
    expect(problems).toEqual([]);
  });
});
