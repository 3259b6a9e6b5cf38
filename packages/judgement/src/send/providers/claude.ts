import type { Anthropic, APIError } from '@anthropic-ai/sdk';
import { messageOf } from '@prosevet/core/errors';
import type { PromptRow } from '../../prompts/row.ts';
import { CallFailure, httpFailure } from './failure.ts';
import type { Endpoint, Provider } from './provider.ts';
import { replyOf } from './reply-of.ts';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** What the SDKs for Anthropic's own service, Bedrock and Vertex are all given. */
export function clientOptions(endpoint: Endpoint) {
  // The SDK has no option to leave this unread, and it may hold a credential that was meant for another host.
  delete process.env.ANTHROPIC_CUSTOM_HEADERS;
  return {
    webhookKey: null,
    baseURL: endpoint.baseUrl,
    fetch: endpoint.fetch,
    // Retries and the time limit are the same for every provider, so they are ours.
    maxRetries: 0,
    timeout: LONGEST_TIMER_MS,
    logLevel: 'off',
    openTelemetry: false,
  } as const;
}

export function claude(messages: Pick<Anthropic['messages'], 'create'>, endpoint: Endpoint): Provider {
  return {
    ask: (row, signal) => messages.create(requestFor(row, endpoint), { signal }).then(replyOf, rethrow),
    cachesPrompts: true,
  };
}

export function requestFor(row: PromptRow, endpoint: Endpoint): Anthropic.MessageCreateParamsNonStreaming {
  const { model, maxTokens, effort } = endpoint;
  return {
    model,
    max_tokens: maxTokens,
    system: [{ type: 'text', text: row.prompt.system, cache_control: { type: 'ephemeral' } }],
    messages: [{ role: 'user', content: row.prompt.user }],
    thinking: effort === 'none' ? { type: 'disabled' } : undefined,
    output_config: {
      format: { type: 'json_schema', schema: row.response_schema },
      // Claude has no level below this one.
      effort: effort === 'none' ? undefined : effort === 'minimal' ? 'low' : effort,
    },
  };
}

/** Each SDK is bundled with its own copy of the error classes, so an error is known by its fields. */
export function rethrow(error: unknown): never {
  const { status, error: body, message, headers, cause } = error as APIError;
  if (status !== undefined) throw httpFailure(status, body ?? message, headers);
  if (!/^Failed to \w+ (?:AWS|Google OAuth) credentials/.test(message)) throw error;
  throw new CallFailure(
    'run',
    `no credentials for the cloud could be found or renewed (${messageOf(cause)})`,
  );
}
