import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkFacts } from './check.ts';

const PAIRS = join(import.meta.dirname, '../../../../fixtures/rewrites');

test.each(readdirSync(PAIRS))(
  'in %s, 9 of 10 changed facts are caught and 9 of 10 faithful rewrites pass',
  async (name) => {
    const pairs = readFileSync(join(PAIRS, name), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    for (const faithful of [true, false]) {
      const group = pairs.filter((pair) => pair.faithful === faithful);
      const facts = await Promise.all(group.map(({ before, after }) => checkFacts(before, after)));
      const wrong = group.filter((_, index) => faithful !== (facts[index].length === 0)).map(({ id }) => id);
      expect(wrong.length, wrong.join()).toBeLessThanOrEqual(group.length / 10);
    }
  },
);

test.each([
  ['number', 'changed', 'Wait 5 seconds.', 'Wait six seconds.'],
  ['unit', 'changed', 'Wait 5 seconds.', 'Wait 5 minutes.'],
  ['unit', 'changed', 'The link carries 100 Mbps.', 'The link carries 100 MBps.'],
  ['unit', 'changed', 'Keep it under 50 ppm.', 'Keep it under 50 ppb.'],
  ['statement', 'lost', 'It wipes the disk. This cannot be undone.', 'It wipes the disk.'],
  ['version', 'changed', 'Install v1.2.3 now.', 'Install v1.2.4 now.'],
  ['date', 'changed', 'It ends on 3 May 2027.', 'It ends on 2027-06-03.'],
  ['code', 'lost', 'Run it:\n\n```sh\nmake all\n```', 'Run it:'],
  ['link', 'changed', 'See [the page](a.md).', 'See [the page](b.md).'],
  ['name', 'changed', 'It runs in Oslo.', 'It runs in Bergen.'],
  ['negation', 'changed', 'The cache is not shared.', 'The cache is shared.'],
  ['modal', 'changed', 'You must sign the form.', 'You may sign the form.'],
  ['condition', 'lost', 'If the disk fills, restart the exporter.', 'Restart the exporter.'],
  ['opposite', 'changed', 'The job uploads the file.', 'The job downloads the file.'],
  ['swap', 'changed', 'Reads take 5 ms and writes take 9 ms.', 'Reads take 9 ms and writes take 5 ms.'],
  [
    'swap',
    'changed',
    'It takes 4 minutes on Linux and 9 on macOS.',
    'It takes 9 minutes on Linux and 4 on macOS.',
  ],
  ['statement', 'added', 'The kiosk accepts cards.', 'The kiosk accepts cards. Parking is free.'],
])('a %s that is %s is reported once', async (kind, change, before, after) => {
  expect(await checkFacts(before, after)).toMatchObject([{ kind, change }]);
});

test.each([
  ['Unused budget carries over.', "Unused budget doesn't carry over.", ['negation']],
  ['Sign in cases where the total is over $500.', 'Sign when the total is under $500.', ['number']],
  ['As a result, delivery slipped to 13 May.', 'Delivery slipped to 13 May because of this.', []],
])('from %j to %j, the kinds of change are %j', async (before, after, kinds) => {
  expect((await checkFacts(before, after)).map(({ kind }) => kind)).toEqual(kinds);
});
