import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasBrowser, openPage, screenshot } from './support/browser.ts';
import { prosevet } from './support/cli.ts';
import { CLEAN, FAULTY, gatedProject } from './support/gated-project.ts';
import { ECHO_RULE, HOSTILE_NAME, HOSTILE_TEXT } from './support/hostile.ts';

const FILES = {
  'a-good.md': CLEAN,
  'b-dash.md': 'One — two.\n',
  'c-bad.md': `We frobnicate it — twice.\n\n${FAULTY}`,
};

async function openReport(cwd, args = [], options = {}) {
  await prosevet(['.', ...args, '--out', 'report.html'], { cwd });
  return openPage(join(cwd, 'report.html'), options);
}

const shownRules = (page) =>
  page.locator('.passage li:visible').evaluateAll((items) => items.map((item) => item.dataset.rule));

describe.skipIf(!hasBrowser)('the HTML report', () => {
  test('has the table by rule, and a rule there filters the findings', async () => {
    const { page } = await openReport(gatedProject(FILES));
    expect(await page.locator('.rules tbody tr').first().locator('th, td').allInnerTexts()).toEqual([
      'house.word',
      'error',
      '2',
      '1',
      '-',
      '-',
    ]);
    await page.locator('.rules a').first().click();
    expect(await shownRules(page)).toEqual(['house.word', 'house.word']);
  });

  test('leads with what did not run, lists the worst first, and opens what failed', async () => {
    const { page, problems } = await openReport(gatedProject(FILES), ['absent.md']);
    expect(await page.locator('main > :first-child').innerText()).toContain('Unchecked: absent.md');
    expect(await page.locator('h1, h2').allInnerTexts()).toEqual([
      'What did not run',
      'Incomplete: 1 unchecked, 2 of 3 documents failed',
      'Rules',
      'Documents, worst first',
      'Categories',
      'Findings',
    ]);
    expect(await page.locator('.documents a').allInnerTexts()).toEqual([
      'c-bad.md',
      'b-dash.md',
      'a-good.md',
    ]);
    expect(await page.locator('.document').evaluateAll((all) => all.map((it) => it.open))).toEqual([
      true,
      true,
      false,
    ]);
    expect(await page.locator('#document-0 mark.error').allTextContents()).toEqual([
      'frobnicate',
      'frobnicate',
    ]);
    expect(await page.locator('#document-0 svg.sentences').count()).toBe(1);
    expect(await page.locator('#document-0 svg.budget').count()).toBeGreaterThan(1);
    expect(problems).toEqual([]);
    await screenshot(page, 'scan-desktop');
  });

  test('filters and opens documents by keyboard', async () => {
    const { page } = await openReport(gatedProject(FILES));
    await page.getByText('Skip to the findings').press('Enter');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    expect(await shownRules(page)).toContain('prose-format.no-unicode-dash');
    expect(await shownRules(page)).not.toContain('house.word');
    expect(await page.locator('mark.error').count()).toBe(0);
    await page.keyboard.press('Space');
    await page.getByLabel('Rule').pressSequentially('house');
    expect(await shownRules(page)).toEqual(['house.word', 'house.word']);
    expect(await page.locator('output').innerText()).toBe('2 shown');
    await page.getByRole('link', { name: 'a-good.md' }).press('Enter');
    expect(await page.locator('#document-2 figure').isVisible()).toBe(true);
  });

  test('fits a phone in dark mode, and shows markup as text', async () => {
    const cwd = gatedProject({ [HOSTILE_NAME]: HOSTILE_TEXT, [`${'long'.repeat(40)}.md`]: CLEAN }, ECHO_RULE);
    const { page, problems } = await openReport(cwd, [], {
      viewport: { width: 360, height: 700 },
      colorScheme: 'dark',
    });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(
      'rgb(18, 21, 26)',
    );
    expect(await page.locator('blockquote').first().textContent()).toContain('<script>alert(1)</script>');
    expect(await page.locator('main img, main script').count()).toBe(0);
    expect(problems).toEqual([]);
    await screenshot(page, 'scan-phone');
  });

  test('holds and filters 20,000 findings', async () => {
    const files = Array.from({ length: 20 }, (_, index) => [`${index}.md`, `${FAULTY}\n`.repeat(1000)]);
    const { page, problems } = await openReport(gatedProject(Object.fromEntries(files)));
    await page.selectOption('select', 'house.word');
    expect(await page.textContent('output')).toBe('20,000 shown');
    expect(problems).toEqual([]);
  });
});
