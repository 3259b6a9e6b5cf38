import { type DataFile, validate } from '@prosevet/core/data/data-file';
import * as z from 'zod';
import type { PromptRow } from '../../prompts/row.ts';
import type { Usage } from '../../replies/usage.ts';
import { type PriceList, type Rates, SHIPPED_PRICES } from './shipped.ts';

export type Price = Rates & { source: string };

/** What both batch APIs charge, as a share of the listed price. */
export const BATCH_SHARE = 0.5;
/** Room for what a provider adds to a prompt, such as its own words about the schema. */
const FRAMING_TOKENS = 1000;

const rate = z.number().nonnegative();
const priceFile = z.strictObject({
  version: z.literal(1).optional(),
  models: z.record(
    z.string(),
    z.strictObject({ input: rate, output: rate, cache_read: rate.optional(), cache_write: rate.optional() }),
  ),
});

/** The user's file comes first. Only the exact id counts, since a near name can have another price. */
export function priceOf(model: string, file?: DataFile): Price | undefined {
  const own: PriceList[] = file ? [{ source: `in ${file.name}`, ...validate(file, priceFile) }] : [];
  const list = [...own, ...SHIPPED_PRICES].find(({ models }) => Object.hasOwn(models, model));
  const rates = list?.models[model];
  return list && rates && { ...rates, source: list.source };
}

export function costOf(usage: Usage, { input, output, cache_read, cache_write }: Rates): number {
  const millionths =
    usage.input_tokens * input +
    usage.output_tokens * output +
    usage.cache_read_input_tokens * (cache_read ?? input) +
    usage.cache_creation_input_tokens * (cache_write ?? input);
  return millionths / 1e6;
}

/** Token estimates suit GPT's tokenizer, at nearly four characters a token. Claude's takes about 2.5. */
const CLAUDE_TOKENS = 1.5;

/** It assumes that no prompt cache helps, since none is promised. */
export function estimatedCostOf(
  tokens: { input: number; output: number },
  model: string,
  rates: Rates,
): number {
  const cost = (tokens.input * rates.input + tokens.output * rates.output) / 1e6;
  return /claude/i.test(model) ? cost * CLAUDE_TOKENS : cost;
}

/** A bound, not an estimate: no token is shorter than a byte, and no reply longer than `maxTokens`. */
export function mostCostOf(row: PromptRow, rates: Rates, maxTokens: number): number {
  const bytes = Buffer.byteLength(row.prompt.system + row.prompt.user + JSON.stringify(row.response_schema));
  const dearestInput = Math.max(rates.input, rates.cache_write ?? 0, rates.cache_read ?? 0);
  return ((bytes + FRAMING_TOKENS) * dearestInput + maxTokens * rates.output) / 1e6;
}

export function dollars(amount: number): string {
  return `$${amount.toFixed(amount > 0 && amount < 0.1 ? 4 : 2)}`;
}
