import { resolveSettings } from '@prosevet/core/config';
import { scanText } from '@prosevet/core/engine';
import { expect, test } from 'vitest';
import { project, prosevet } from './support/cli.ts';

async function warned(text, { format = 'markdown', layer = {} } = {}) {
  const { findings } = (await scanText(text, format, resolveSettings([layer]))).result;
  return findings
    .filter(({ severity, fix }) => severity !== 'suggestion' || fix)
    .map(({ ruleId }) => ruleId.split('.')[1]);
}

const details = (title) =>
  `<details>\n<summary><strong>${title}</strong></summary>\n\nRun it.\n\n</details>\n\n`;
const tagged = (title, tag) => `## ${title}\n\n**${tag}**\n\nIt prints lines.\n\n`;

test.each([
  ['garbled-phrase', 'They are one in the same.', 'It reads them one-by-one in the same pass.'],
  ['repeated-word', 'Start the build build.', 'Add it to the build build.gradle file.'],
  ['ambiguous-date', 'It ships on 06/07/2019.', 'It reads draft-06/07/2019-09.'],
  ['double-hyphen-dash', 'It is local -- nothing leaves.', 'package c\n-- t/go.mod --\nmodule t'],
  ['emoji-bullet', '- 🚀 Fast\n- 🔒 Signed', '- 👍 Fast\n- 👎 Large\n- 🐧: Linux\n- 🍎: macOS'],
  ['typed-bullet', '• One\n• Two', '• `Optional` **mode**: a string'],
  [
    'passive-voice',
    'The file is signed by a trusted server.',
    'The file must be signed by a trusted server.',
  ],
  ['bold-as-heading', '**Tests**\n\nRun it.\n\n**Docs**\n\nRun it.', details('Tests') + details('Docs')],
  [
    'bold-as-heading',
    tagged('A', 'Tests') + tagged('B', 'Docs'),
    tagged('A', 'Stable') + tagged('B', 'Stable'),
  ],
])('%s flags %j, and spares its sound twin', async (rule, faulty, sound) => {
  expect(await warned(faulty)).toContain(rule);
  expect(await warned(sound)).toEqual([]);
});

test('the space before a footnote in reStructuredText is no fault', async () => {
  expect(await warned('It reads local files [#a]_. Here is one.', { format: 'rst' })).toEqual([]);
  expect(await warned('It reads local files . Here is one.', { format: 'rst' })).toEqual([
    'space-before-mark',
  ]);
});

const SOUND = 'The loader reads each file in the folder and checks it.\n\n'.repeat(25);
const LONE = 'It has a powerful API.\n\n';

test('a lone stock phrase in a sound page is a suggestion, and a crowd of them are warnings', async () => {
  const { findings } = (await scanText(SOUND + LONE, 'markdown', resolveSettings())).result;
  expect(findings.map(({ severity }) => severity)).toEqual(['suggestion']);
  expect(await warned((SOUND + LONE).repeat(3))).toEqual([]);
  expect(await warned(SOUND + LONE.repeat(3) + SOUND + LONE)).toEqual(Array(3).fill('robust-and-powerful'));
});

test.each([
  ['in a short text', LONE, {}],
  ['at strict', SOUND + LONE, { profile: 'strict' }],
  [
    'where its rule has a severity',
    SOUND + LONE,
    { rules: { 'prose-inflation.robust-and-powerful': 'warning' } },
  ],
  [
    'where its category has a floor',
    SOUND + LONE,
    { categories: { 'prose-inflation': { minimum_severity: 'warning' } } },
  ],
])('a lone stock phrase stays a warning %s', async (_, text, layer) => {
  expect(await warned(text, { layer })).toEqual(['robust-and-powerful']);
});

test('explain says which warnings are suggestions alone', async () => {
  const explained = async (id) => (await prosevet(['explain', id], { cwd: project() })).stdout;
  expect(await explained('prose-inflation.robust-and-powerful')).toMatch(/Alone: +A suggestion/);
  expect(await explained('prose-craft.typo')).not.toContain('Alone:');
});
