import { UserError } from '@prosevet/core/errors';
import { printable } from '@prosevet/core/text';
import type { TokenEstimate } from '@prosevet/judgement/prepare';
import {
  BATCH_SHARE,
  callsLeft,
  dollars,
  estimatedCostOf,
  type Price,
  priceOf,
} from '@prosevet/judgement/send';
import type { Command } from 'commander';
import type { Plan } from '../../../report/plan.ts';
import { readRequiredText } from '../../../workspace/read-text.ts';

export interface PriceOptions {
  model?: string;
  prices?: string;
}

export function addPriceOptions(command: Command, modelHelp: string): Command {
  return command
    .option('--model <id>', modelHelp)
    .option('--prices <file.toml>', 'your own prices, which come before the built-in ones');
}

export async function priceFor(model: string | undefined, prices?: string): Promise<Price | undefined> {
  if (prices === undefined) return priceOf(model ?? '');
  const { parseToml } = await import('@prosevet/core/data/toml');
  return priceOf(model ?? '', parseToml(prices, readRequiredText(prices)));
}

/** The line for `prepare --model`. Empty when no model is named. */
export async function estimateFor(plan: Plan, { model, prices }: PriceOptions): Promise<string> {
  if (model === undefined && prices !== undefined) throw new UserError('--prices needs --model.');
  if (model === undefined) return '';
  return describeEstimate(callsLeft(plan.rows, () => true).tokens, model, await priceFor(model, prices));
}

export function describeEstimate(
  tokens: Pick<TokenEstimate, 'input' | 'output'>,
  model: string,
  price?: Price,
): string {
  const name = printable(model);
  if (!price) return `No price is known for ${name}, so there is no estimate. Give one with --prices.\n`;
  const cost = estimatedCostOf(tokens, model, price);
  return (
    `Estimated cost with ${name}: ${dollars(cost)}, or ${dollars(cost * BATCH_SHARE)} with --batch, ` +
    `at the prices ${printable(price.source)}. A model that thinks first costs more.\n`
  );
}
