import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resolveSettings } from '@prosevet/core/config';
import { scanText } from '@prosevet/core/engine';
import { applyFixes } from '@prosevet/core/revision/fixes';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli.ts';

const cases = readFileSync(join(ROOT, 'fixtures/wordings.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const settings = resolveSettings();
const scan = (text) => scanText(text, 'markdown', settings);
const fixed = async (text) =>
  (await applyFixes(await scan(text), 'markdown', settings, 'safe')).scanned.document.source;

test.each(cases.filter((it) => it.must_flag))('$id is flagged', async ({ text, must_flag }) => {
  const { findings } = (await scan(text)).result;
  expect(findings.map(({ start, end }) => text.slice(start, end)).join('\n')).toContain(must_flag);
});

test.each(cases.filter((it) => it.must_not_flag))(
  '$id is not flagged',
  async ({ text, must_not_flag: rule }) => {
    const { findings } = (await scan(text)).result;
    const wrong = findings.filter((it) =>
      rule === 'any enforced' ? it.severity !== 'suggestion' : it.ruleId === rule,
    );
    expect(wrong.map(({ ruleId }) => ruleId)).toEqual([]);
  },
);

test.each(cases.filter((it) => it.fix_must_be))(
  '$id is fixed as it must be',
  async ({ text, fix_must_be }) => {
    expect(await fixed(text)).toBe(fix_must_be);
  },
);

test.each([
  'Set the Dirichlet prior to 0.1.',
  'Change the prior to a normal distribution.',
  'Run the migrations in order to avoid a conflict.',
  'The timestamp in the event that the client sent is in UTC.',
  'Replace utilize with use.',
  'The word whilst is old.',
  'Drop “use” and its kin (utilize, employ) where you can.',
  'Never write **utilize** in a heading.',
  '| Avoid | Write |\n| - | - |\n| utilize | use |',
  'Click Commence to start.',
  'Read [Steps prior to launch](steps.md).',
  'Pass --utilize to the job.',
  'What the problem is is unclear.',
  'The host that it belongs to to begin with is kept.',
  'This raises the question as to whether it works.',
  'It restores the table as it was at this point in time.',
  '# How to utilize it',
])('a plain fix leaves %j alone', async (text) => {
  expect(await fixed(text)).toBe(text);
});

test.each([
  ['Restart the server in order to apply the change.', 'Restart the server to apply the change.'],
  ['Back up the disk prior to upgrading.', 'Back up the disk before upgrading.'],
  ['In the event that the job fails, retry it.', 'If the job fails, retry it.'],
  ['An admin has the ability to add users.', 'An admin can add users.'],
  ['You need to to restart the the server.', 'You need to restart the server.'],
  ['The file is is empty.', 'The file is empty.'],
  [
    '---\ntitle: Seperate logs\nslug: seperate\n---\n\nText.',
    '---\ntitle: Seperate logs\nslug: seperate\n---\n\nText.',
  ],
  [
    '---\ndescription: "Keep seperate logs."\n---\n\nText.',
    '---\ndescription: "Keep separate logs."\n---\n\nText.',
  ],
])('a plain fix turns %j into %j', async (text, expected) => {
  expect(await fixed(text)).toBe(expected);
});
