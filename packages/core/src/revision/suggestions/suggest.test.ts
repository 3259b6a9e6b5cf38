import { expect, test } from 'vitest';
import { toCriticMarkup } from './export/critic-markup.ts';
import { markText } from './export/marks.ts';
import { ledgerOf } from './ledger.ts';
import { readManuscript } from './manuscript.ts';
import { refresh } from './refresh.ts';
import { suggest } from './suggest.ts';
import { newReview } from './suggestion.ts';

const NOTE = { level: 'line', category: 'wording', problem: 'Weak.' };
const change = (quote, replace, more = {}) => ({ quote, change: { replace }, ...more });

async function handIn(text, items, review = newReview(text)) {
  return suggest(
    review,
    await readManuscript(text, 'markdown'),
    items.map((it) => ({ ...NOTE, ...it })),
  );
}

const TEXT = '# Goats\n\nOne goat saw one goat\r\nclimb the ridge.\n \nThe last goat slept.\n';

test.each([
  [{ level: undefined }, '"level" is required'],
  [{ level: 'big' }, '"level" must be one of'],
  [{ category: 'Word Choice' }, 'kebab-case'],
  [{ problem: ' ' }, '"problem" is empty'],
  [{ severity: 4 }, '1, 2 or 3'],
  [{ para: 0 }, '1 or more'],
  [{ para: 4 }, 'the text has 3 paragraphs'],
  [{ options: 'cut' }, 'list of texts'],
  [{ qoute: 'ridge' }, 'Did you mean "quote"'],
  [{ change: { replace: 'x' } }, '"quote" is required'],
  [{ quote: 'ridge', change: 'hill' }, '{"replace"'],
  [change('ridge', 'ridge'), 'same as the quote'],
  [change('ridge', '\ud83d'), 'half of a character'],
  [{ quote: 'goat' }, '3 times in the text (P2, P3)'],
  [{ quote: 'goat', occurrence: 1 }, 'not unique'],
  [{ quote: 'goat', para: 2 }, 'Give "occurrence"'],
  [{ quote: 'goat', para: 2, occurrence: 3 }, '2 times in P2'],
  [{ quote: 'ridge', para: 3 }, 'It stands in P2'],
  [{ quote: 'last\u00a0goat' }, '⟦last\\u00a0goat⟧ is not found'],
  [{ quote: 'The lost goat' }, 'in P3, is ⟦The last goat⟧'],
  [{ quote: 'one goat climb the' }, '⟦one goat\\nclimb the⟧'],
])('the item %j is refused with its cause', async (item, cause) => {
  const { added, refused } = await handIn(TEXT, [{}, item]);
  expect(added).toHaveLength(1);
  expect(refused).toEqual([{ number: 2, cause: expect.stringContaining(cause) }]);
});

test('a quote is found by paragraph and occurrence, and across any line end', async () => {
  const { added } = await handIn(TEXT, [
    { quote: 'goat', para: 2, occurrence: 2 },
    { quote: 'goat\nclimb', why: null },
  ]);
  expect(added.map(({ span }) => span)).toEqual([
    { start: 26, end: 30 },
    { start: 26, end: 37 },
  ]);
});

test('an item is added once however it names its place, and different notes are all kept', async () => {
  const items = [change('ridge', 'hill'), {}, { problem: 'Slow.' }];
  const first = await handIn(TEXT, items);
  expect(first.added.map(({ id }) => id)).toEqual(['S-001', 'S-002', 'S-003']);
  const again = await handIn(
    TEXT,
    [...items, change('ridge', 'hill', { para: 2 }), ...first.added],
    first.review,
  );
  expect(again).toMatchObject({ added: [], refused: [], known: 7 });
});

test('a swap may draw on the next paragraph and no further', async () => {
  const text = 'A lantern.\n\nA candle.\n\nShe lit the thing.\n\nA torch.\n\nA beacon.';
  const { added } = await handIn(
    text,
    ['lantern', 'candle', 'torch', 'beacon'].map((it) => change('thing', it)),
  );
  expect(added.map(({ ai_words }) => ai_words)).toEqual([1, 0, 0, 1]);
});

test.each([
  ['The gate is now open.', 'now', 'not', 'correction', true],
  ['The gate was built in 2019.', '2019', '2018', 'correction', true],
  ['The maximum load is ten tons.', 'maximum', 'minimum', 'correction', true],
  ['We did not recieve the letter.', 'recieve', 'receive', 'correction', false],
  ['She climbs the ridge.', 'climbs', 'climbed', 'correction', false],
  ['They took there boots off.', 'there', 'their', 'correction', false],
  ['She went up, quite slowly, to the ridge.', 'quite slowly,', '', 'cut', false],
  ['She left. The view was grand.', ' The view was grand.', '', 'cut', false],
  ['Wait for 30 seconds and retry.', 'for 30 seconds ', '', 'cut', true],
  ['Log in. You must sign the form.', ' You must sign the form.', '', 'cut', true],
])(
  'in %j, %j to %j is a %s whose risk to the meaning is %s',
  async (sentence, quote, replace, kind, isRisk) => {
    for (const text of [sentence, `${'Rain fell all day.\n\n'.repeat(300)}${sentence}\n`]) {
      const [{ provenance, meaning_risk }] = (await handIn(text, [change(quote, replace)])).added;
      expect([provenance.kind, meaning_risk !== undefined]).toEqual([kind, isRisk]);
    }
  },
);

test.each([
  [{}, 0],
  [{ max_ai_words: 9 }, 9],
  [{ max_ai_percent: 0.7 }, 7],
  [{ max_ai_words: 9, max_ai_percent: 0.55 }, 5],
  [{ max_ai_words: 0, max_ai_percent: 50 }, 0],
  [{ max_ai_words: 2, mode: 'free' }, null],
])('with %j the limit for 1,000 words is %s', (policy, limit) => {
  expect(ledgerOf([], 1000, { mode: 'human-authored', ...policy }).limit).toBe(limit);
});

test('a refresh moves a suggestion with its words, and never to their twin', async () => {
  const text =
    'The red door shut.\n\nA red kite flew.\n\nRain fell\non the roof all night, and on into the day.\n';
  const { review } = await handIn(text, [
    { quote: 'red', para: 1 },
    { quote: 'red', para: 2 },
    { para: 3 },
    { quote: 'fell\non' },
    {},
  ]);
  const next = `New.\n\n${text.replace('red door', 'blue door').replace('day', 'dawn')}`.replaceAll(
    '\n',
    '\r\n',
  );
  const { suggestions, earlier_snapshots } = refresh(review, next);
  expect(suggestions.map(({ status, para, span }) => [status, para, span?.start])).toEqual([
    ['outdated', 1, undefined],
    ['open', 3, next.indexOf('red')],
    ['open', 4, next.indexOf('Rain')],
    ['open', 4, next.indexOf('fell')],
    ['open', undefined, undefined],
  ]);
  expect(earlier_snapshots).toEqual([review.snapshot]);
});

test('a refresh does not carry a suggestion into a longer word', async () => {
  const { review } = await handIn('Each day she climb the ridge.', [change('climb', 'climbs')]);
  expect(refresh(review, 'Each day she climbed the ridge.').suggestions[0].status).toBe('outdated');
});

test('CriticMarkup has a mark for each kind of suggestion, and an overlap becomes a comment', async () => {
  const { review } = await handIn('It was very late, then dark.', [
    change('very ', ''),
    change('late, then', 'late. Then'),
    change('then', 'than'),
    { quote: 'dark' },
    {},
  ]);
  const marked = markText(review);
  expect(marked.demoted).toEqual(['S-003']);
  expect(toCriticMarkup(marked).replace(/(?<=\{>>S-\d+) .*?(?=<<\})/g, '')).toBe(
    'It was {--very --}{>>S-001<<}{~~late, then~>late. Then~~}{>>S-002<<}{>>S-003<<} {==dark==}{>>S-004<<}.{>>S-005<<}',
  );
});

test("CriticMarkup delimiters in users' text stay text", async () => {
  const all = '{++a++} {--b--} {~~c~>d~~} {==e==} {>>f<<}';
  const { review } = await handIn(`{++x++} and ${all}`, [change(all, `${all}!`, { problem: all, why: all })]);
  const output = toCriticMarkup(markText(review));
  expect(output.match(/\{(?:\+\+|--|~~|==|>>)|(?:\+\+|--|~~|==|<<)\}/g)).toEqual([
    '{~~',
    '~~}',
    '{>>',
    '<<}',
  ]);
  expect(
    /\{~~(.*)~~\}/
      .exec(output)[1]
      .split('~>')
      .map((it) => it.replaceAll('\\', '')),
  ).toEqual([all, `${all}!`]);
});
