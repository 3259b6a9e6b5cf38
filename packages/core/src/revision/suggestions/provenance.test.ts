import { expect, test } from 'vitest';
import { attribute, copiedWords } from './provenance.ts';

test.each([
  ['recieve', 'receive', 'correction', 0],
  ['climbs', 'climbed', 'correction', 0],
  ['quite slowly,', '', 'cut', 0],
  ['late, then', 'late. Then', 'punctuation', 0],
  ['as goats do', 'the way goats will', 'new-words', 3],
  ['slowly climbs', 'climbs slowly', 'reorder', 0],
  ['climbs very slowly', 'slowly climbs', 'cut', 0],
  ['teh very end', 'the end', 'correction', 0],
  ['goes', 'went', 'correction', 0],
  ['running', 'ran', 'correction', 0],
  ['was', 'were', 'correction', 0],
  ['child', 'children', 'correction', 0],
  ['knife', 'knives', 'correction', 0],
  ['carry', 'carried', 'correction', 0],
  ['stop', 'stopping', 'correction', 0],
  ['their', 'they’re', 'correction', 0],
  ['less', 'fewer', 'correction', 0],
  ['alot', 'a lot', 'correction', 0],
  ['do not', "don't", 'correction', 0],
  ["won't", 'will not', 'correction', 0],
  ['well known', 'well-known', 'punctuation', 0],
  ["it's", 'it’s', 'punctuation', 0],
  ['cafe\u0301', 'café', 'punctuation', 0],
  ['big', 'large', 'new-words', 1],
  ['walked', 'waited', 'new-words', 1],
  ['car', 'career', 'new-words', 1],
  ['the cat', 'the cat cats', 'new-words', 1],
  ['very good', 'very very good', 'new-words', 1],
])('%j to %j is of the kind %s, with %i AI-written words', (quote, replacement, kind, count) => {
  expect(attribute(quote, replacement, '')).toMatchObject({ provenance: { kind }, ai_words: count });
});

test("a nearby content word is the author's only in place of a removed word", () => {
  const nearby = 'The ridge was under snow.';
  expect(attribute('the hill', 'the ridge', nearby).ai_words).toBe(0);
  expect(attribute('the hill', 'the hill ridge', nearby).ai_words).toBe(1);
  expect(attribute('beside it', 'under it', nearby).ai_words).toBe(1);
});

test("only AI-written words stand in the marks, whatever marks the editor's text has", () => {
  expect(attribute('as goats do', 'the way ⟦goats⟧ will', '').marked_ai_text).toBe(
    '⟦the way⟧ [goats] ⟦will⟧',
  );
});

test.each([
  ['the way goats will', ['the', 'way', 'will']],
  ['THE WAY sheep do', ['THE', 'WAY']],
  ['as nimble goats do', ['nimble']],
  ['as goats do in the rain', []],
])('the author text %j copies %j', (text, copied) => {
  expect(copiedWords('as goats do', text, ['the way goats will', 'call them nimble'], '')).toEqual(copied);
});
