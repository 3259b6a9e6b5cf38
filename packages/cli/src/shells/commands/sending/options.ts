import { join } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import {
  AnswerCache,
  appoint,
  EFFORTS,
  type JudgeChoice,
  nameOf,
  PROVIDER_NAMES,
  type ProviderName,
  type Sender,
} from '@prosevet/judgement/send';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { cacheFolder } from '../../../workspace/cache-folder.ts';
import { wholeNumber } from '../options.ts';
import { addPriceOptions, priceFor } from './estimate.ts';
import { reviewFolders } from './review-folders.ts';

export interface SendOptions extends JudgeChoice {
  batch?: boolean;
  wait: number;
  concurrency?: number;
  maxCost?: number;
  prices?: string;
  retries: number;
  timeout?: number;
  fresh?: boolean;
  answerCache: boolean;
}

const DAY_SECONDS = 86_400;
/** The default time limit lets a slow model write the longest reply. One on the user's own machine is slower still. */
const SLOW = { startSeconds: 100, tokensASecond: 20, localTokensASecond: 5 };

/** Adds the flags that `SendOptions` types. Without a default, --provider is required. */
export function addSendOptions(command: Command, defaultProvider?: ProviderName): Command {
  const provider = new Option('--provider <name>', 'who answers').choices(PROVIDER_NAMES);
  command.addOption(defaultProvider ? provider.default(defaultProvider) : provider.makeOptionMandatory());
  return addPriceOptions(command, 'the model to ask (anthropic has a default)')
    .option('--base-url <url>', "a server other than the provider's own")
    .option('--command <cmd>', 'for command: gets a prompt row on stdin, and prints the reply')
    .option('--recording <file>', 'for replay: the responses.jsonl of an earlier run')
    .option('--batch', 'use the batch API, at half price; the same command collects the answers')
    .option('--wait <seconds>', 'with --batch, how long to wait before leaving', wholeNumber(0), 5)
    .option('--concurrency <n>', 'calls at a time (default: 4, and 1 for ollama)', wholeNumber(1))
    .option('--max-cost <usd>', 'stop before the call that could take this command past it', amountInDollars)
    .option('--max-tokens <n>', 'the longest reply, thinking included', wholeNumber(1), 16_000)
    .addOption(
      new Option('--effort <level>', "how hard the model thinks (default: the model's own)").choices(EFFORTS),
    )
    .option('--context-size <n>', 'for ollama: the tokens of a prompt and its reply', wholeNumber(1), 32_768)
    .option(
      '--timeout <seconds>',
      'the time limit of one attempt (default: enough for --max-tokens)',
      wholeNumber(1),
    )
    .option('--retries <n>', 'further attempts after a failure that may pass', wholeNumber(0), 5)
    .option('--fresh', "set the folder's answers aside, so that another judge can begin")
    .option('--no-answer-cache', 'neither read nor write the cache of answers');
}

/** Checks all that can be checked without the run folder or the network. */
export async function senderFor(options: SendOptions): Promise<Sender> {
  const { judge, provider } = await appoint(options);
  if (options.batch && !provider?.batches)
    throw new UserError('--batch needs --provider anthropic or openai.');
  const price = await priceFor(judge.model, options.prices);
  if (options.maxCost !== undefined && options.provider === 'command') {
    throw new UserError(
      '--max-cost cannot hold with --provider command, whose spending prosevet does not see.',
    );
  }
  if (options.maxCost !== undefined && provider && !price) {
    throw new UserError(
      `--max-cost needs a price, and none is known for ${nameOf(judge)}. Give one with --prices FILE.`,
    );
  }
  const isCached = provider && options.answerCache;
  return {
    judge,
    provider,
    price,
    recording: options.recording,
    cache: isCached ? new AnswerCache(join(cacheFolder(), 'answers'), judge.id) : undefined,
    otherRuns: reviewFolders(),
    batchWaitSeconds: options.batch ? options.wait : undefined,
    // Ollama queues what it cannot run at once, and time in its queue counts against the limit.
    concurrency: options.concurrency ?? (options.provider === 'ollama' ? 1 : 4),
    maxCost: options.maxCost ?? Number.POSITIVE_INFINITY,
    maxTokens: options.maxTokens,
    retries: options.retries,
    // A much longer timer would overflow, and fire at once.
    timeoutSeconds: Math.min(options.timeout ?? timeFor(options), DAY_SECONDS),
  };
}

function timeFor({ provider, maxTokens }: SendOptions): number {
  const rate = provider === 'ollama' ? SLOW.localTokensASecond : SLOW.tokensASecond;
  return SLOW.startSeconds + Math.max(Math.ceil(maxTokens / rate), 200);
}

function amountInDollars(value: string): number {
  const amount = value.trim() === '' ? Number.NaN : Number(value);
  if (Number.isFinite(amount) && amount >= 0) return amount;
  throw new InvalidArgumentError('Give US dollars as a plain number, such as 2.50.');
}
