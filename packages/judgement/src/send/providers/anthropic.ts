import { Anthropic } from '@anthropic-ai/sdk';
import { lenient } from '@prosevet/core/data/lenient';
import * as z from 'zod';
import { claude, clientOptions, requestFor, rethrow } from './claude.ts';
import { jsonLinesOf } from './http.ts';
import { type BatchClient, CLOCK_SKEW_MS, type Endpoint, type Provider, type Reply } from './provider.ts';
import { batchedReplyOf } from './reply-of.ts';

const batchResult = z.object({
  custom_id: z.string(),
  result: z.object({
    type: z.string(),
    message: z.unknown().optional(),
    error: lenient(z.object({ error: z.object({ message: z.string() }) })),
  }),
});

export function anthropic(endpoint: Endpoint): Provider {
  // With no key at all the SDK would look for other credentials on the machine.
  const client = new Anthropic({ ...clientOptions(endpoint), apiKey: endpoint.key ?? 'none' });
  return { ...claude(client.messages, endpoint), batches: batchClient(client, endpoint) };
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
  if (result.message) return batchedReplyOf(result.message);
  const cause = result.error ? `: ${result.error.error.message}` : '';
  return { kind: 'unanswered', reason: `the batch request ended as ${result.type}${cause}` };
}
