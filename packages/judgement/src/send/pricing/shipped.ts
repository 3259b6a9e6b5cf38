/** US dollars for a million tokens. A missing cache price means that those tokens cost as much as any input. */
export interface Rates {
  input: number;
  output: number;
  cache_read?: number | undefined;
  cache_write?: number | undefined;
}

export interface PriceList {
  /** Where the prices come from, in words that follow "at the prices". */
  source: string;
  models: Record<string, Rates>;
}

/** Standard rates for short prompts: a call stays far below the long-context tiers, which start at 100,000 tokens. */
export const SHIPPED_PRICES: PriceList[] = [
  {
    // https://platform.claude.com/docs/en/about-claude/pricing
    source: 'that Anthropic listed on 2026-11-20',
    models: {
      'claude-fable-5-2': { input: 8, output: 40, cache_read: 0.2, cache_write: 10 },
      'claude-opus-5-5': { input: 4, output: 20, cache_read: 0.2, cache_write: 5 },
      'claude-sonnet-5-5': { input: 2, output: 10, cache_read: 0.1, cache_write: 2.5 },
      'claude-haiku-5-5': { input: 0.1, output: 0.5, cache_read: 0.01, cache_write: 0.125 },
      'claude-haiku-4-5': { input: 1, output: 5, cache_read: 0.1, cache_write: 1.25 },
    },
  },
  {
    // The same page, from copies that carry no day.
    source: 'that Anthropic listed in 2026',
    models: {
      'claude-opus-5': { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25 },
      'claude-opus-4-8': { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25 },
      'claude-opus-4-7': { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25 },
      'claude-opus-4-6': { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25 },
      'claude-sonnet-5': { input: 2, output: 10, cache_read: 0.2, cache_write: 2.5 },
      'claude-sonnet-4-6': { input: 3, output: 15, cache_read: 0.3, cache_write: 3.75 },
    },
  },
  {
    // https://developers.openai.com/api/docs/pricing, less the models that bill for cache writes.
    source: 'that OpenAI listed on 2026-10-26',
    models: {
      'gpt-5.5': { input: 5, output: 30, cache_read: 0.5 },
      'gpt-5.4': { input: 2.5, output: 15, cache_read: 0.25 },
      'gpt-5.4-mini': { input: 0.75, output: 4.5, cache_read: 0.075 },
      'gpt-5': { input: 1.25, output: 10, cache_read: 0.125 },
      'gpt-5-mini': { input: 0.25, output: 2, cache_read: 0.025 },
      'gpt-4.1': { input: 2, output: 8, cache_read: 0.5 },
      'gpt-4.1-mini': { input: 0.4, output: 1.6, cache_read: 0.1 },
      'gpt-4o': { input: 2.5, output: 10, cache_read: 1.25 },
      'gpt-4o-mini': { input: 0.15, output: 0.6, cache_read: 0.075 },
    },
  },
];
