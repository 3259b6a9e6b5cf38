import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveSettings } from '../../config/layers.ts';
import { diffWords } from '../rewrites/word-diff.ts';
import { compareTexts } from './compare.ts';

const settings = resolveSettings();
const compare = (before, after) => compareTexts(before, after, 'markdown', settings);
const shapeOf = ({ passages }) =>
  passages.map(({ status, before, after }) => [status, before.length, after.length]);

const PROXY = 'The proxy closes idle connections after 45 seconds.';
const CLIENT = 'The client reopens them on demand.';
const KIOSK = 'The kiosk accepts cards.';
const LOGS = 'Logs are kept for a week.';

const WORDS = [
  'The job',
  'must',
  'not',
  'run',
  'if',
  '5 ms',
  '`ls`',
  'Oslo',
  'and',
  'utilize',
  'before',
  'it ends.',
  '[a](b)',
  ',',
];
const words = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 15 });
const paragraphs = fc.array(words, { maxLength: 5 });
const joined = (text, space = ' ') => text.map((it) => it.join(space)).join('\n\n');

test('a paragraph is followed through a split, a merge and a move', async () => {
  expect(shapeOf(await compare(`${PROXY} ${CLIENT}`, `${PROXY}\n\n${CLIENT}`))).toEqual([['same', 1, 2]]);
  expect(shapeOf(await compare(`${PROXY}\n\n${CLIENT}`, `${PROXY} ${CLIENT}`))).toEqual([['same', 2, 1]]);
  const moved = await compare([PROXY, KIOSK, LOGS].join('\n\n'), [KIOSK, LOGS, PROXY].join('\n\n'));
  expect(moved.passages.map(({ status }) => status)).toEqual(['same', 'same', 'moved']);
  expect(moved).toMatchObject({ facts: [], newWords: 0 });
});

test('a cut paragraph is shown where it stood', async () => {
  const { passages } = await compare([PROXY, KIOSK, LOGS].join('\n\n'), [PROXY, LOGS].join('\n\n'));
  expect(passages.map(({ before }) => before[0].text)).toEqual([PROXY, KIOSK, LOGS]);
});

test('a figure is checked in a paragraph that moved far', async () => {
  const rest = Array.from({ length: 40 }, (_, index) => `Room ${index} has a window.`);
  const { facts } = await compare(
    [PROXY, ...rest].join('\n\n'),
    [...rest, PROXY.replace('45', '12')].join('\n\n'),
  );
  expect(facts).toMatchObject([
    { kind: 'number', change: 'changed', before: '45 seconds', after: '12 seconds' },
  ]);
});

test('only words that the old sentence lacks are new', async () => {
  expect((await compare(KIOSK, 'Cards: the kiosk gladly accepts the cards.')).newWords).toBe(3);
});

test('a finding is kept when its sentence is reworded or moved', async () => {
  const { fixed, introduced, kept } = await compare(
    'Jobs run — daily.\n',
    `${KIOSK}\n\nThe jobs run — each day.\n`,
  );
  expect([fixed, introduced, kept.map(({ ruleId }) => ruleId)]).toEqual([
    [],
    [],
    ['prose-format.no-unicode-dash'],
  ]);
});

test('wrapping a text anew changes nothing', () =>
  fc.assert(
    fc.asyncProperty(paragraphs, async (text) => {
      const comparison = await compare(joined(text), joined(text, '\n'));
      expect(comparison).toMatchObject({ facts: [], fixed: [], introduced: [], newWords: 0 });
    }),
  ));

test('every paragraph of both texts is shown exactly once', () =>
  fc.assert(
    fc.asyncProperty(paragraphs, paragraphs, async (before, after) => {
      const { passages } = await compare(joined(before), joined(after));
      expect(new Set(passages.flatMap((it) => it.before.map(({ range }) => range.start))).size).toBe(
        before.length,
      );
      expect(passages.flatMap((it) => [...it.before, ...it.after])).toHaveLength(
        before.length + after.length,
      );
    }),
  ));

test('a word diff spells both texts', () =>
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.string(), (before, after) => {
      const without = (kind) =>
        diffWords(before, after)
          .flatMap((it) => (it.kind === kind ? [] : it.text))
          .join('');
      expect([without('added'), without('removed')]).toEqual([before, after]);
    }),
  ));
