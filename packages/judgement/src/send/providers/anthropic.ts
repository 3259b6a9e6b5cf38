import { Anthropic, APIError } from '@anthropic-ai/sdk';
import { lenient } from '@prosevet/core/data/lenient';
import * as z from 'zod';
import type { PromptRow } from '../../prompts/row.ts';
import { reportedUsage } from '../../replies/usage.ts';
import { httpFailure } from './failure.ts';
import { directFetch, jsonLinesOf } from './http.ts';
import {
  type BatchClient,
  CLOCK_SKEW_MS,
  type Endpoint,
  type Provider,
  REFUSED,
  type Reply,
  TRUNCATED,
} from './provider.ts';

const message = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  stop_reason: z.string().nullish(),
  usage: reportedUsage,
});
const batchResult = z.object({
  custom_id: z.string(),
  result: z.object({
    type: z.string(),
    message: message.optional(),
    error: lenient(z.object({ error: z.object({ message: z.string() }) })),
  }),
});

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function anthropic(endpoint: Endpoint): Provider {
  // The SDK has no option to leave this unread, and it may hold a credential that was meant for another host.
  delete process.env.ANTHROPIC_CUSTOM_HEADERS;
  const client = new Anthropic({
    // With no key at all the SDK would look for other credentials on the machine.
    apiKey: endpoint.key ?? 'none',
    webhookKey: null,
    baseURL: endpoint.baseUrl,
    fetch: directFetch,
    // Retries and the time limit are the same for every provider, so they are ours.
    maxRetries: 0,
    timeout: LONGEST_TIMER_MS,
    logLevel: 'off',
    openTelemetry: false,
  });
  return {
    async ask(row, signal) {
      const reply = await client.messages.create(requestFor(row, endpoint), { signal }).catch(rethrow);
      return replyOf(message.parse(reply));
    },
    batches: batchClient(client, endpoint),
  };
}

function requestFor(row: PromptRow, endpoint: Endpoint): Anthropic.MessageCreateParamsNonStreaming {
  return {
    model: endpoint.model,
    max_tokens: endpoint.maxTokens,
    system: [{ type: 'text', text: row.prompt.system, cache_control: { type: 'ephemeral' } }],
    messages: [{ role: 'user', content: row.prompt.user }],
    output_config: { format: { type: 'json_schema', schema: row.response_schema } },
  };
}

function replyOf({ content, stop_reason, usage }: z.infer<typeof message>): Reply {
  switch (stop_reason) {
    case 'end_turn': {
      const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('');
      return { kind: 'answered', text, usage };
    }
    case 'max_tokens':
    case 'model_context_window_exceeded':
      return { ...TRUNCATED, usage };
    case 'refusal':
      return { ...REFUSED, usage };
    default:
      return { kind: 'unanswered', reason: `the model stopped with ${stop_reason}`, usage };
  }
}

function rethrow(error: unknown): never {
  if (!(error instanceof APIError) || error.status === undefined) throw error;
  throw httpFailure(error.status, error.error ?? error.message, error.headers);
}

function batchClient(client: Anthropic, endpoint: Endpoint): BatchClient {
  const { batches } = client.messages;
  return {
    async submit(rows, _token, signal) {
      const requests = rows.map((row) => ({ custom_id: row.call_id, params: requestFor(row, endpoint) }));
      const batch = await batches.create({ requests }, { signal }).catch(rethrow);
      return z.string().parse(batch.id);
    },
    // A batch here can carry no label, so its time and size are all there is to go by until it ends.
    async find({ time, size }, signal) {
      const found: { id: string; distance: number }[] = [];
      try {
        for await (const batch of batches.list({ limit: 100 }, { signal })) {
          const delay = Date.parse(batch.created_at) - time;
          if (delay < -CLOCK_SKEW_MS) break;
          if (sizeOf(batch) === size) found.push({ id: batch.id, distance: Math.abs(delay) });
        }
      } catch (error) {
        rethrow(error);
      }
      return found.sort((a, b) => a.distance - b.distance).map(({ id }) => id);
    },
    async status(id, signal) {
      const batch = await batches.retrieve(id, {}, { signal }).catch(rethrow);
      if (batch.processing_status !== 'ended') {
        return { kind: 'running', done: sizeOf(batch) - batch.request_counts.processing };
      }
      return {
        kind: 'ended',
        ending: 'ended',
        async *results(signal) {
          if (!batch.results_url) return;
          // The key goes only to the host that the user chose, whatever host the reply names.
          const url = new URL(batch.results_url, endpoint.baseUrl);
          const isOurs = url.origin === new URL(endpoint.baseUrl).origin;
          const path = isOurs ? url.href : `/v1/messages/batches/${encodeURIComponent(id)}/results`;
          const response = await client.get(path, { signal }).asResponse().catch(rethrow);
          for await (const line of jsonLinesOf(response)) {
            const row = batchResult.safeParse(line).data;
            if (row) yield { callId: row.custom_id, reply: batchReplyOf(row.result) };
          }
        },
      };
    },
  };
}

function sizeOf(batch: Anthropic.Messages.MessageBatch): number {
  return Object.values(batch.request_counts).reduce((sum, calls) => sum + calls, 0);
}

function batchReplyOf(result: z.infer<typeof batchResult>['result']): Reply {
  if (result.message) return replyOf(result.message);
  const cause = result.error ? `: ${result.error.error.message}` : '';
  return { kind: 'unanswered', reason: `the batch request ended as ${result.type}${cause}` };
}
