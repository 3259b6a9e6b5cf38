import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { resolveSettings } from '../../config/layers.ts';
import { scanText } from '../../engine/scan.ts';
import { correctionsOf } from '../../language/misspellings.ts';

async function flagged(text, format = 'markdown', layer = {}) {
  const { findings } = (await scanText(text, format, resolveSettings([layer]))).result;
  return findings
    .filter(({ severity }) => severity === 'warning')
    .map(({ start, end }) => text.slice(start, end));
}

test('the search finds the plain words of the installed list', () => {
  const require = createRequire(import.meta.url);
  const folder = dirname(require.resolve('@cspell/dict-en-common-misspellings'));
  const { suggestWords } = require(join(folder, 'dict/dict-en.json')).dictionaryDefinitions[0];
  const plain = suggestWords.map((it) => it.split('->')).filter(([word]) => /^[a-z]{4,}$/.test(word));
  expect(plain.length).toBeGreaterThan(80_000);
  const missed = plain.filter(([word, right]) => correctionsOf(word).join(', ') !== right);
  expect(missed).toEqual([]);
  expect(['aaaa', 'response', 'zzzz'].flatMap(correctionsOf)).toEqual([]);
});

test.each([
  ['The reponse shows that the issue can reproduced.', ['reponse', 'reproduced']],
  ['Sigificant delays are seperate.', ['Sigificant', 'seperate']],
  [
    '---\ntitle: The reponse — a guide\ndescription: It will creates logs\nslug: reponse\n---\nText.',
    ['reponse', 'creates'],
  ],
  ['Pass `reponse` as the reponse.', []],
  ['See docs/reponse, reponse.json, #reponse, @reponse and reponse_id.', []],
  ['The colour and behaviour were cancelled by Ms Sigificant.', []],
  ['Use flate here, flate there and flate again.', []],
  ['Voici une reponse pour les clients.', []],
  ['Can shared workers run? The will signed by him is void.', []],
])('%j has the mistakes %j', async (text, expected) => {
  expect(await flagged(text)).toEqual(expected);
});

test('comments are checked, and an allowed term is not', async () => {
  expect(await flagged('# Read the reponse.\nreponse = 1\n', 'comments:python')).toEqual(['reponse']);
  expect(await flagged('Read the reponse.', 'markdown', { vocabulary: { allow: ['reponse'] } })).toEqual([]);
});
