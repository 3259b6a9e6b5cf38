import { lenient } from '@prosevet/core/data/lenient';
import * as z from 'zod';

/** As Anthropic counts: `input_tokens` leaves out what was read from the cache or written to it. */
export interface Usage {
  input_tokens: number;
  output_tokens: number;
  cache_read_input_tokens: number;
  cache_creation_input_tokens: number;
}

export const NO_USAGE: Usage = {
  input_tokens: 0,
  output_tokens: 0,
  cache_read_input_tokens: 0,
  cache_creation_input_tokens: 0,
};

const amount = lenient(z.number().nonnegative());
const details = lenient(z.object({ cached_tokens: amount, cache_write_tokens: amount }));

const usage = z
  .object({
    input_tokens: amount,
    output_tokens: amount,
    cache_read_input_tokens: amount,
    cache_creation_input_tokens: amount,
    // OpenAI.
    prompt_tokens: amount,
    completion_tokens: amount,
    total_tokens: amount,
    cache_write_tokens: amount,
    prompt_tokens_details: details,
    input_tokens_details: details,
    // Bedrock's Converse API.
    inputTokens: amount,
    outputTokens: amount,
    cacheReadInputTokens: amount,
    cacheWriteInputTokens: amount,
    // Gemini.
    promptTokenCount: amount,
    cachedContentTokenCount: amount,
    totalTokenCount: amount,
  })
  .transform((it): Usage | undefined => {
    const prompt = it.input_tokens ?? it.prompt_tokens ?? it.inputTokens ?? it.promptTokenCount;
    const output = it.output_tokens ?? it.completion_tokens ?? it.outputTokens;
    const total = it.total_tokens ?? it.totalTokenCount;
    // An object with no count in it does not say that the call was free.
    if ((prompt ?? output ?? total) === undefined) return undefined;
    // OpenAI and Gemini count cached tokens inside the input.
    const inside = it.prompt_tokens_details ?? it.input_tokens_details;
    const read = inside?.cached_tokens ?? it.cachedContentTokenCount ?? 0;
    const written = inside?.cache_write_tokens ?? it.cache_write_tokens ?? 0;
    const input = {
      input_tokens: Math.max(0, (prompt ?? 0) - read - written),
      cache_read_input_tokens: it.cache_read_input_tokens ?? it.cacheReadInputTokens ?? read,
      cache_creation_input_tokens: it.cache_creation_input_tokens ?? it.cacheWriteInputTokens ?? written,
    };
    // Some servers count thinking only in the total, and it is billed as output.
    const rest = Object.values(input).reduce((left, tokens) => left - tokens, total ?? 0);
    const { input_tokens, ...cached } = input;
    return { input_tokens, output_tokens: Math.max(output ?? 0, rest), ...cached };
  });

/** The `usage` field of any of these APIs, or of a response row. */
export const reportedUsage = lenient(usage);
