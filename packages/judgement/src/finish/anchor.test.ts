import { expect, test } from 'vitest';
import { anchorQuote } from './anchor.ts';

const TEXT = '😀 It’s a café — fast, fast.';

test.each([
  ['offsets that hold a repeated quote', { quote: 'fast', start: 23, end: 27 }, 'exact', 'fast'],
  ['wrong offsets', { quote: 'a café', start: 0, end: 6 }, 'salvaged', 'a café'],
  ['other marks, spaces and form', { quote: "It's  a cafe\u0301 -- fast" }, 'salvaged', 'It’s a café — fast'],
])('a quote with %s is anchored', (_, claim, kind, words) => {
  const { range, ...anchor } = anchorQuote(TEXT, claim, 'unique-quote');
  expect([anchor.kind, TEXT.slice(range.start, range.end)]).toEqual([kind, words]);
});

test.each([
  ['fast', 'repeated'],
  ['It is a café', 'absent'],
  ['A CAFÉ', 'absent'],
  ['\ud83d', 'absent'],
  [' ', 'empty'],
])('the quote %j is discarded as %s', (quote, reason) => {
  expect(anchorQuote(TEXT, { quote }, 'unique-quote')).toEqual({ kind: 'discarded', reason });
});

test('with no salvage, wrong offsets discard a quote', () => {
  expect(anchorQuote(TEXT, { quote: 'café', start: 0, end: 4 }, 'none').kind).toBe('discarded');
});

test('a quote that leaves out markup is found, and one that changes a word is not', () => {
  const text = 'Set `a_b` in [the **main** file](x.md) now.';
  expect(anchorQuote(text, { quote: 'a_b in the main file now' }, 'unique-quote')).toEqual({
    kind: 'salvaged',
    range: { start: 5, end: 42 },
  });
  expect(anchorQuote(text, { quote: 'ab in the main file' }, 'unique-quote').kind).toBe('discarded');
});
