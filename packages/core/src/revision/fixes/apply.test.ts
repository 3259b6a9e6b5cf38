import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveSettings } from '../../config/layers.ts';
import { scanText } from '../../engine/scan.ts';
import { applyFixes } from './apply.ts';

async function fix(source, format = 'markdown', layer = {}) {
  const settings = resolveSettings([layer]);
  const { scanned, withheld } = await applyFixes(
    await scanText(source, format, settings),
    format,
    settings,
    'unsafe',
  );
  return { text: scanned.document.source, reasons: withheld.map(({ reason }) => reason) };
}

const TABLE = '| A | B |\n| - | - |\n';
const RULED = '# A\n\nOne.\n\n---\n\n## B\n\nTwo.\n\n---\n\n## C\n\nSix.\n***\n## D\n\nTen.\n';

test.each([
  ['- **Cache** — keeps results', '- **Cache**: keeps results'],
  ['- `name` — e.g. `laptop`', '- `name`, e.g. `laptop`'],
  ['- `--force` – skips the check', '- `--force`: skips the check'],
  ['The cache—a plain folder—is local.', 'The cache (a plain folder) is local.'],
  ['It runs twice — even on Windows — each day.', 'It runs twice, even on Windows, each day.'],
  ['The cache is always local — it never leaves.', 'The cache is always local. It never leaves.'],
  ['The cache is always local —\r\nit never leaves.', 'The cache is always local.\r\nIt never leaves.'],
  ['The cache is always local -- but it is small.', 'The cache is always local, but it is small.'],
  ['- [Babel](b.md) —\u00a0Compile test files', '- [Babel](b.md): Compile test files'],
  ['- **New mode** — Example: a dry run', '- **New mode**. Example: a dry run'],
  ['- `Get` — attr: `id`', '- `Get` (attr: `id`)'],
  ['Gaps are filled — e.g. `mend()` adds a column.', 'Gaps are filled; e.g. `mend()` adds a column.'],
  ['It was a loose script — not reusable, not tested.', 'It was a loose script: not reusable, not tested.'],
  ['This log has one use — "what did it see?"', 'This log has one use: "what did it see?"'],
  [
    'The entry gets a new parent — this never changes it.',
    'The entry gets a new parent. This never changes it.',
  ],
  [
    'Two calls still use the old type — those need a fix.',
    'Two calls still use the old type. Those need a fix.',
  ],
  ['A new team is nearly free — unlike in a firm.', 'A new team is nearly free, unlike in a firm.'],
  ['It ends in March — meaning v11 would be late.', 'It ends in March, meaning v11 would be late.'],
  ['**Phase 1 — core stays:**\n\n- One', '**Phase 1 (core stays):**\n\n- One'],
  ['It restores them one-by-one in the same pass.', 'It restores them one-by-one in the same pass.'],
  ['It does one thing &mdash; a backup.', 'It does one thing: a backup.'],
  ['It stops (on Linux — see the log).', 'It stops (on Linux; see the log).'],
  ['Note: it needs one thing — a [key](k.md).', 'Note: it needs one thing (a [key](k.md)).'],
  [
    'It takes 5–10 s, between 2–3 tries and a 2–3 day wait.',
    'It takes 5 to 10 s, between 2 and 3 tries and a 2-3 day wait.',
  ],
  ['It is a client–server tool for –5 degrees.', 'It is a client-server tool for -5 degrees.'],
  [`${TABLE}| x | — |`, `${TABLE}| x | - |`],
  ['## [1.4.0] — 2025-03-09\n\nText.', '## [1.4.0] - 2025-03-09\n\nText.'],
  ['## 🛡️ **Safety**\n\nText. It is out! 🎉', '## Safety\n\nText. It is out!'],
  ['- ✅ Fast\n- ✅ Safe\n- ✅ Small', '- Fast\n- Safe\n- Small'],
  [
    `${TABLE}| **a** | 1 |\n| **[b](b.md)** | 2 |\n| __c__ | 3 |`,
    `${TABLE}| a | 1 |\n| [b](b.md) | 2 |\n| c | 3 |`,
  ],
  ['## Use\n\n**Setup**\n\nOne.\n\n**Usage**\n\nTwo.', '## Use\n\n### Setup\n\nOne.\n\n### Usage\n\nTwo.'],
  [RULED, '# A\n\nOne.\n\n## B\n\nTwo.\n\n## C\n\nSix.\n## D\n\nTen.\n'],
  [
    'The reponse is a error. You need to setup the tool.',
    'The response is an error. You need to set up the tool.',
  ],
  [
    '---\ntitle: A sigificant delay\nid: sigificant\n---\n\nText.',
    '---\ntitle: A significant delay\nid: sigificant\n---\n\nText.',
  ],
  [
    '## 🚀 Start\n\nOne.\n\n## Start\n\n[a](#-start), [b](#start) and `[c](#-start)`.\n\n[d]: #-start',
    '## Start\n\nOne.\n\n## Start\n\n[a](#start), [b](#start-1) and `[c](#-start)`.\n\n[d]: #start',
  ],
  ['## ⚙️ Use\n\n[a](#%EF%B8%8F-use) <a href="#-use">b</a>', '## Use\n\n[a](#use) <a href="#use">b</a>'],
  ['## How to utilize it\n\n[a](#how-to-utilize-it)', '## How to use it\n\n[a](#how-to-use-it)'],
])('%j becomes %j, and stays so', async (source, expected) => {
  expect(await fix(source)).toEqual({ text: expected, reasons: [] });
  expect((await fix(expected)).text).toBe(expected);
});

test.each([
  ['She wrote "wait — then stop" there.', 'markdown', 'quotation'],
  ['> To be — or not.', 'markdown', 'quotation'],
  ['— Ada Lovelace', 'markdown', 'unclear'],
  ['[name] — value', 'markdown', 'markup'],
  ['## ❌ Windows\n\nText.', 'markdown', 'emoji'],
  ['Setup — Linux\n=============\n\nText.\n', 'rst', 'links may point'],
  ['See `one — a key`_.\n', 'rst', 'link'],
  ['== Setup — Linux\n\nText.\n', 'asciidoc', 'links may point'],
  ['# Keep the cache -- it is slow.\nx = 1\n', 'comments:python', 'tool may read'],
  ['+-------------+---+\n| one — a key | b |\n+-------------+---+\n', 'rst', 'columns'],
  ['=========== ===\none — a key b\n=========== ===\n', 'rst', 'columns'],
])('%j in %s is left alone, with the reason', async (source, format, reason) => {
  expect(await fix(source, format)).toEqual({ text: source, reasons: [expect.stringContaining(reason)] });
});

test.each([
  [
    'mdx',
    '<Note title="a — b">\n  It needs one thing — a key.\n</Note>\n',
    '<Note title="a — b">\n  It needs one thing: a key.\n</Note>\n',
  ],
  ['rst', 'It needs one thing — a ``a — b`` key.\n', 'It needs one thing: a ``a — b`` key.\n'],
  ['asciidoc', '* *Cache* — keeps results\n', '* *Cache*: keeps results\n'],
  [
    'html',
    '<h2 id="a">🚀 <b>Start</b></h2><p><b>Key</b> &ndash; a reponse</p>',
    '<h2 id="a">Start</h2><p><b>Key</b>: a response</p>',
  ],
  [
    'comments:python',
    '# It needs one thing — a key.\nx = "a — b"\n',
    '# It needs one thing: a key.\nx = "a — b"\n',
  ],
])('in %s, %j becomes %j', async (format, source, expected) => {
  expect((await fix(source, format)).text).toBe(expected);
});

const page = (...headings) =>
  `${headings.map((it) => `## ${it}\n\nWe ship with Swarm and Cloud Build.\n\n`).join('')}`;

test.each([
  [undefined, ['Getting Started', 'Common Problems'], ['Getting Started', 'Common Problems']],
  [
    undefined,
    ['Getting started', 'Next steps', 'Common Problems'],
    ['Getting started', 'Next steps', 'Common problems'],
  ],
  [
    undefined,
    ['Getting Started', 'Next Steps', 'Dealing with errors'],
    ['Getting Started', 'Next Steps', 'Dealing with Errors'],
  ],
  [
    'sentence',
    [
      'Running Swarm On Linux',
      'Cloud Build And API Keys',
      'Step 2: Configure Zorblat With `Make`',
      'Real-Time GitHub Alerts',
    ],
    [
      'Running Swarm on Linux',
      'Cloud Build and API keys',
      'Step 2: Configure Zorblat with `Make`',
      'Real-time GitHub alerts',
    ],
  ],
  [
    'title',
    ['Set the limits of a job', 'Use kubectl commands'],
    ['Set the Limits of a Job', 'Use kubectl commands'],
  ],
])('with heading_case %s, %j becomes %j', async (heading_case, before, after) => {
  expect((await fix(page(...before), 'markdown', { heading_case })).text).toBe(page(...after));
});

test('bold labels are a suggestion, and are mended once the config makes them a warning', async () => {
  const source = '- **Speed**: fast\n- **Size**: small\n- **Cost**: low';
  expect((await fix(source)).text).toBe(source);
  const rules = { 'ai-tells-formatting.bold-label-bullets': 'warning' };
  expect((await fix(source, 'markdown', { rules })).text).toBe(source.replaceAll('*', ''));
});

test('any text keeps its code and addresses, and a second run changes nothing', async () => {
  const pieces = [
    'the cache',
    'It is',
    ' ',
    ' ',
    ' — ',
    '—',
    ' -- ',
    '5–9',
    '**',
    '(',
    ')',
    ': ',
    '. ',
    '\n',
    '\n\n',
    '\n\n## ',
    '\n- ',
    '🚀 ',
    '✅ ',
    '\n\n---\n',
    ' `a — b` ',
    '[a](x—y.md)',
  ];
  const literals = (text) => text.match(/`a — b`|\(x—y\.md\)/g);
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...pieces), { maxLength: 25, size: 'max' }),
    async (parts) => {
      const { text } = await fix(parts.join(''));
      expect(literals(text)).toEqual(literals(parts.join('')));
      expect((await fix(text)).text).toBe(text);
    },
  );
  await fc.assert(property, { seed: 17, numRuns: 200 });
});

test('bold initials that spell an acronym stay', async () => {
  const source = `${TABLE}| **R**ead | 1 |\n| **E**val | 2 |\n| **P**rint | 3 |`;
  expect(await fix(source)).toEqual({ text: source, reasons: [] });
});
