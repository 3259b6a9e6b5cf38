import { parseToml } from '@prosevet/core/data/toml';
import { expect, test } from 'vitest';
import { costOf, estimatedCostOf, priceOf } from './price.ts';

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

test('the same text is estimated at half as many tokens again for Claude, under any of its names', () => {
  const cost = (model) => estimatedCostOf({ input: 1e6, output: 1e5 }, model, { input: 2, output: 10 });
  expect(['gpt-5', 'claude-sonnet-5-5', 'global.anthropic.claude-opus-5'].map(cost)).toEqual([3, 4.5, 4.5]);
});
