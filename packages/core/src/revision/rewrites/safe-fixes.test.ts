import { expect, test } from 'vitest';
import { resolveSettings } from '../../config/layers.ts';
import { loadRuleFiles } from '../../engine/rule-files.ts';
import { scanText } from '../../engine/scan.ts';
import { catalogue } from '../../ruleset/catalogue.ts';
import { applySafeFixes } from './safe-fixes.ts';

const SWAPS = {
  'in order to': 'to',
  utilize: 'use',
  additional: 'extra',
  beneficial: 'useful',
  initial: 'first',
  basically: '',
  ping: 'pong',
  pong: 'ping',
  'must not': 'may',
};
const rule = { kind: 'substitution', severity: 'suggestion', source: 'Test' };
const rules = [
  { ...rule, id: 'safe', safe: true, swap: SWAPS, examples: [{ bad: 'We utilize it.', good: 'We use it.' }] },
  {
    ...rule,
    id: 'unsafe',
    swap: { leverage: 'use' },
    examples: [{ bad: 'We leverage it.', good: 'We use it.' }],
  },
];
const file = { name: 'house.yml', text: JSON.stringify({ id: 'house', rules }) };
const settings = resolveSettings(
  [{ categories: Object.fromEntries(catalogue().map(({ id }) => [id, 'off'])) }],
  {
    userCategories: await loadRuleFiles([file], 'user', []),
  },
);

async function fix(source) {
  const { scanned, withheld } = await applySafeFixes(
    await scanText(source, 'markdown', settings),
    'markdown',
    settings,
  );
  return { text: scanned.document.source, reasons: withheld.map(({ reason }) => reason) };
}

test.each([
  ['In order to start, UTILIZE the key.', 'To start, USE the key.'],
  [
    'We utilize **all** `utilize` in order\nto [run](https://example.com/utilize).',
    'We use **all** `utilize` to [run](https://example.com/utilize).',
  ],
  ['It takes an initial step.', 'It takes a first step.'],
  ['An initial step runs.', 'A first step runs.'],
  ['It is a basically empty file.', 'It is an empty file.'],
  ['It is a beneficial, additional step.', 'It is a useful, extra step.'],
  ['Let plan A utilize the key.', 'Let plan A use the key.'],
  ["We don't utilize the users' keys.", "We don't use the users' keys."],
])('%j becomes %j, and stays so', async (source, expected) => {
  expect(await fix(source)).toEqual({ text: expected, reasons: [] });
  expect((await fix(expected)).text).toBe(expected);
});

test.each([
  ['She said "we utilize it" twice.', 'quotation'],
  ["She said 'we don't utilize it' twice.", 'quotation'],
  ['> We utilize it.', 'quotation'],
  ['> - We utilize it.', 'quotation'],
  ['It is a basically `x` file.', '"a" or "an"'],
  ['You must not delete it.', 'fact check'],
])('%j is left alone, with the reason', async (source, reason) => {
  expect(await fix(source)).toEqual({ text: source, reasons: [expect.stringContaining(reason)] });
});

test('a rule that is not marked safe changes nothing', async () => {
  expect((await fix('We leverage it.')).text).toBe('We leverage it.');
});

test('a swap that brings a finding is left out, and the others are still made', async () => {
  expect((await fix('We utilize it.\n\nSend a ping.\n\nThey utilize it.')).text).toBe(
    'We use it.\n\nSend a ping.\n\nThey use it.',
  );
});

test('a paragraph with too many fixes to check is named, and costs the others nothing', async () => {
  const wall = 'We utilize it. '.repeat(500);
  const { text, reasons } = await fix(`${wall}\n\nThey utilize it.`);
  expect([text, reasons[0]]).toEqual([`${wall}\n\nThey use it.`, expect.stringContaining('too long')]);
});
