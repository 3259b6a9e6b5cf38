import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { hasBrowser, openPage, screenshot } from './support/browser.ts';
import { BIN, project } from './support/cli.ts';
import { decidedRun, FINDINGS, GUIDE, MENDED } from './support/decided-run.ts';
import { confirm } from './support/judged-run.ts';

async function pageOf(it, options) {
  it.write('run.html', (await it.stage('compare', '--format', 'html')).stdout);
  return openPage(join(it.cwd, 'run.html'), { viewport: { width: 1300, height: 900 }, ...options });
}

const states = (page) => page.locator('article').evaluateAll((cards) => cards.map((it) => it.dataset.state));

test.skipIf(!hasBrowser)(
  'decisions by key and mouse survive a reload, and the command carries them out',
  async () => {
    const it = await decidedRun();
    const { page, problems } = await pageOf(it);
    const card = (words) => page.locator(`article[data-id="${it.idOf(words)}"]`);
    expect(await page.locator('article').last().getAttribute('data-id')).toBe(it.idOf('in order'));
    expect(await card('7 days').textContent()).toContain('kept for 30 days');
    for (const key of ['j', 'a', 'a', 'u', 'd']) await page.keyboard.press(key);
    await page.locator('mark', { hasText: 'in order to' }).click();
    await page.locator('article.current').getByRole('button', { name: 'Accept' }).click();
    await page.reload();
    expect(await states(page)).toEqual(['accepted', 'dismissed', 'open', 'accepted']);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    expect(await states(page)).toEqual(['accepted', 'dismissed', 'open', 'accepted']);
    await page.keyboard.press('j');
    await screenshot(page, 'run-page');

    const home = project();
    symlinkSync(BIN, join(home, 'prosevet'));
    const env = { PATH: home + delimiter + process.env.PATH, HOME: home };
    expect(spawnSync('sh', ['-c', await page.inputValue('#command')], { cwd: it.cwd, env }).status).toBe(0);
    expect(it.read('guide.md')).toBe(MENDED);
    expect(it.read('.prosevet-decisions.json')).toContain('downloads the newest');
    expect(problems).toEqual([]);
  },
);

test.skipIf(!hasBrowser)(
  'an accepted passage settles the confirms that it mends, and markup stays text',
  async () => {
    const markup = '</div><img src=x onerror=alert(1)><script>alert(2)</script>';
    const passage = (text) => text.replace('It should be noted that the', 'The').replace('in order to', 'to');
    const findings = [...FINDINGS, confirm('Seasoned operators', { explanation: markup })];
    const it = await decidedRun({ 'guide.md': `${GUIDE}\n\`${markup}\`\n` }, { passage, findings });
    const { page, problems } = await pageOf(it, { colorScheme: 'dark' });
    for (const key of ['j', 'a']) await page.keyboard.press(key);
    expect(await states(page)).toEqual(['accepted', 'mended', 'open', 'open', 'open', 'mended']);
    expect((await page.locator('.source').textContent()).split(/\s/)).toEqual(
      it.read('guide.md').split(/\s/),
    );
    await screenshot(page, 'run-page-passage');
    await page.setViewportSize({ width: 380, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(380);
    expect(problems).toEqual([]);
  },
);
