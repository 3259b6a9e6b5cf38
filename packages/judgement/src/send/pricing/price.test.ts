import { parseToml } from '@prosevet/core/data/toml';
import { expect, test } from 'vitest';
import { costOf, priceOf } from './price.ts';

test('a name that is only near a known one has no price', () => {
  for (const model of ['claude-sonnet-5-9', 'gpt-4o-2024-05-13', 'constructor'])
    expect(priceOf(model)).toBeUndefined();
});

test("a user's price comes first, and its input rate stands in for the cache rates", () => {
  const price = priceOf('gpt-4.1', parseToml('p.toml', '[models."gpt-4.1"]\ninput = 1\noutput = 10'));
  const usage = {
    input_tokens: 1e6,
    output_tokens: 1e6,
    cache_read_input_tokens: 1e6,
    cache_creation_input_tokens: 1e6,
  };
  expect([price.source, costOf(usage, price)]).toEqual(['in p.toml', 13]);
});

test('a mistake in a price file is named with its line', () => {
  const file = parseToml('p.toml', '[models.mine]\ninput = 1\noutput = -2');
  expect(() => priceOf('mine', file)).toThrow('p.toml:3: "output" is wrong');
});
