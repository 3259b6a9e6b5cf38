import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDocument } from '../../formats/formats.ts';
import { checkFacts, differencesOf } from './differences.ts';

const PAIRS = join(import.meta.dirname, '../../../../../fixtures/rewrites');
const KNOWN_MISSES = JSON.parse(readFileSync(join(PAIRS, 'known-misses.json'), 'utf8'));

async function differences(before, after, { format = 'markdown', ...options } = {}) {
  const [old, fresh] = [await readDocument(before, format), await readDocument(after, format)];
  return differencesOf(old.document, fresh.document, options);
}

/** Each entry as its list and kind. */
async function listed(before, after, options) {
  const lists = Object.entries(await differences(before, after, options));
  return lists.flatMap(([list, entries]) => entries.map(({ kind }) => `${list} ${kind}`));
}

test.each(readdirSync(PAIRS).filter((name) => name.endsWith('.jsonl')))(
  'in %s, no change passes unseen, and the facts are right but for the known misses',
  async (name) => {
    const wrong = { only_unexplained: [], false_facts: [] };
    for (const line of readFileSync(join(PAIRS, name), 'utf8').trim().split('\n')) {
      const { id, before, after, faithful } = JSON.parse(line);
      const { facts, unexplained } = await differences(before, after);
      if (!faithful) expect(facts.length + unexplained.length, id).toBeGreaterThan(0);
      if (faithful !== (facts.length === 0)) wrong[faithful ? 'false_facts' : 'only_unexplained'].push(id);
    }
    expect({
      only_unexplained: wrong.only_unexplained.join(' '),
      false_facts: wrong.false_facts.join(' '),
    }).toEqual(KNOWN_MISSES[name]);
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
  ['statement', 'added', 'It scans both folders.', 'It scans both folders, and local plugins win.'],
  ['statement', 'lost', 'It holds the crate (tests build separate trees).', 'It holds the crate.'],
  ['modal', 'changed', 'You should not add a page.', 'You do not need to add a page.'],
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

const TABLE = '| Plan | SSO | Audit |\n|---|---|---|\n';
const GUIDE = '# Guide\n\nSee [setup](#-quick-start).\n\n## 🚀 Quick Start\n\nRun the installer.';

test.each([
  ['a passive', 'Idle links are closed by the proxy.', 'The proxy closes idle links.'],
  ['a passive with no agent', 'The form must be signed.', 'You must sign the form.'],
  ['a typo', 'We recieve the file.', 'We receive the file.'],
  ['agreement and an article', 'The job run in an loop.', 'The jobs run in a loop.'],
  ['a preposition', 'It depends of the load.', 'It depends on the load.'],
  ['a dropped auxiliary', 'The file saved on exit.', 'The file is saved on exit.'],
  [
    'hyphens for a dash',
    'It is owned by the job -- nothing else reads it.',
    'It is owned by the job. Nothing else reads it.',
  ],
  [
    'a dash in a step',
    '1. Save it — before it ends\n2. Log out — now',
    '1. Save it, before it ends\n2. Log out, now',
  ],
  ['a hyphen', 'Open the log-in page.', 'Open the login page.'],
  ['backticks', 'Run kubectl now.', 'Run `kubectl` now.'],
  ['a plain word', 'We utilize it in order to test.', 'We use it to test.'],
  ['a split', 'The job reads the file and writes a log.', 'The job reads the file. It writes a log.'],
  ['a condition that moved', 'Restart it if the disk fills.', 'If the disk fills, restart it.'],
  [
    'a dash, case, emoji and bold',
    '## 🚀 Quick Start\n\n**Note** — it runs.',
    '## Quick start\n\nNote: it runs.',
  ],
  [
    'columns in another order',
    `${TABLE}| Free | No | Yes |`,
    '| Plan | Audit | SSO |\n|---|---|---|\n| Free | Yes | No |',
  ],
  ['a renamed heading with its link', GUIDE, GUIDE.replace('#-q', '#q').replace('🚀 ', '')],
  [
    'fields in another order',
    '---\na: 1\ntitle: "Set Up"\n---\nText.',
    "---\ntitle: Set up\na: '1'\n---\nText.",
  ],
])('%s is in no list', async (_, before, after) => {
  expect(await listed(before, after)).toEqual([]);
});

test.each([
  ['unexplained wording', 'The job archives old logs.', 'The job shreds old logs.'],
  ['unexplained wording', 'The fee is waived on the annual plan.', 'The fee is waived.'],
  ['unexplained wording', 'We rotate the keys.', 'You rotate the keys.'],
  ['unexplained wording', 'Admins are notified.', 'Admins notifies.'],
  ['unexplained wording', 'Sign the contract.', 'Sign the contact.'],
  ['unexplained wording', 'If it rains, wait; if it snows, leave.', 'If it snows, wait; if it rains, leave.'],
  [
    'unexplained place',
    '# Linux\n\nUse apt.\n\nReboot.\n\n# Mac\n\nUse brew.',
    '# Linux\n\nUse apt.\n\n# Mac\n\nUse brew.\n\nReboot.',
  ],
  [
    'facts negation',
    'Do:\n\n- Lock it\n- Log out\n\nDo not:\n\n- Share it',
    'Do:\n\n- Lock it\n\nDo not:\n\n- Share it\n- Log out',
  ],
  ['facts swap', `${TABLE}| Free | No | Yes |`, `${TABLE}| Free | Yes | No |`],
  ['facts admonition', '> [!CAUTION]\n> It erases the disk.', '> [!TIP]\n> It erases the disk.'],
  ['facts quotation', 'She wrote "the audit was very weak".', 'She wrote "the audit was weak".'],
  ['facts anchor', GUIDE, GUIDE.replace('🚀 ', '')],
  ['facts code', '---\ndraft: true\ntitle: A\n---\nText.', '---\ndraft: false\ntitle: A\n---\nText.'],
  [
    'facts number',
    '---\ntitle: Setup in 5 minutes\n---\nText.',
    '---\ntitle: Setup in 9 minutes\n---\nText.',
  ],
  ['facts condition', '1. Stop it.\n2. Copy the data.', '1. Copy the data.\n2. Stop it.'],
  ['cuts filler', 'It is worth noting that it is really fast.', 'It is fast.'],
  [
    'cuts repeat',
    'Backups run nightly. Logs rotate.\n\nBackups run nightly.',
    'Backups run nightly. Logs rotate.',
  ],
])('%s: %j to %j', async (entry, before, after) => {
  expect(await listed(before, after)).toEqual([entry]);
});

test('the titles, links and warnings of MDX components are compared', async () => {
  const page = '<Card title="Delete a key" href="/keys" />\n\n<Warning>\nIt is final.\n</Warning>\n';
  const after = page.replace('Delete', 'Rotate').replace('/keys', '/key').replaceAll('Warning', 'Tip');
  expect(await listed(page, after, { format: 'mdx' })).toEqual([
    'facts link',
    'facts admonition',
    'unexplained wording',
  ]);
});

test.each([
  ['It ships with the FileGuard policy.', 'It ships with the File Guard policy.', 'markdown'],
  ['We will add a guide.', 'We have added a guide.', 'markdown'],
  ['Features that need the network are off.', 'Features need the network and are off.', 'markdown'],
  ['<Field name="dir" required>\nA folder.\n</Field>', '<Field name="dir">\nA folder.\n</Field>', 'mdx'],
])('from %j to %j needs a look', async (before, after, format) => {
  expect(await listed(before, after, { format })).toEqual(['unexplained wording']);
});

test('flagged words may be cut, unless they hold a figure or an id', async () => {
  const cut = (words) =>
    listed(`Run it. ${words}`, 'Run it.', { mayCut: [{ start: 8, end: 8 + words.length }] });
  expect(await cut('Teams like the dashboard.')).toEqual(['cuts filler']);
  expect(await cut('It takes 5 seconds.')).toContain('facts number');
  expect(await cut('The gt-4ac audit says so.')).toContain('facts code');
});

test('an id stays when its sentence moves, and differs in another sentence', async () => {
  const idOf = async (lead, text) =>
    (await checkFacts(`${lead}${text} 5 times.`, `${lead}${text} 6 times.`))[0].id;
  expect(await idOf('# Title\n\n', 'It retries')).toBe(await idOf('', 'It retries'));
  expect(await idOf('', 'It rings')).not.toBe(await idOf('', 'It retries'));
});

test('a word that replaces another is always listed, whatever else was reworded', () => {
  const word = fc.constantFrom(
    ...'the job must not run if , and . by was signed 5 before `ls` only very'.split(' '),
  );
  const words = fc.array(word, { maxLength: 12 }).map((it) => it.join(' '));
  return fc.assert(
    fc.asyncProperty(words, words, words, async (start, end, otherEnd) => {
      const { facts, unexplained } = await differences(
        `${start} walrus ${end}`,
        `${start} kettle ${otherEnd}`,
      );
      expect([...facts, ...unexplained].map(({ after }) => after).join()).toContain('kettle');
    }),
  );
});
