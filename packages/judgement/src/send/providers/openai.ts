import * as z from 'zod';
import type { PromptRow } from '../../prompts/row.ts';
import { httpFailure } from './failure.ts';
import { callApi, jsonLinesOf } from './http.ts';
import { type BatchClient, CLOCK_SKEW_MS, type Endpoint, type Provider, type Reply } from './provider.ts';
import { batchedReplyOf, replyOf } from './reply-of.ts';

const identified = z.object({ id: z.string() });
const batch = identified.extend({
  status: z.string(),
  created_at: z.number().optional(),
  metadata: z.object({ prosevet: z.string().optional() }).nullish(),
  output_file_id: z.string().nullish(),
  error_file_id: z.string().nullish(),
  errors: z
    .object({
      data: z.array(z.object({ code: z.string().nullish(), message: z.string().nullish() })).nullish(),
    })
    .nullish(),
  request_counts: z.object({ completed: z.number(), failed: z.number() }).nullish(),
});
const batchPage = z.object({ data: z.array(batch), has_more: z.boolean().optional() });
const batchResult = z.object({
  custom_id: z.string(),
  response: z.object({ status_code: z.number(), body: z.unknown() }).nullish(),
  error: z.object({ message: z.string() }).nullish(),
});

const ENDINGS = ['completed', 'failed', 'expired', 'cancelled'];
const BATCH_ROUTE = '/v1/chat/completions';

export function openai(endpoint: Endpoint): Provider {
  return {
    async ask(row, signal) {
      const response = await callApi(endpoint, '/chat/completions', signal, requestFor(row, endpoint));
      return replyOf(await response.json());
    },
    batches: batchClient(endpoint),
  };
}

/** Azure's v1 API is OpenAI's, with the key in a header of its own and a deployment's name as the model. */
export function azure(endpoint: Endpoint): Provider {
  return { ask: openai({ ...endpoint, keyHeader: 'api-key' }).ask };
}

export function chatMessages({ prompt }: PromptRow): object[] {
  return [
    { role: 'system', content: prompt.system },
    { role: 'user', content: prompt.user },
  ];
}

function requestFor(row: PromptRow, { model, maxTokens, effort }: Endpoint): object {
  return {
    model,
    messages: chatMessages(row),
    max_completion_tokens: maxTokens,
    reasoning_effort: effort,
    response_format: {
      type: 'json_schema',
      json_schema: { name: row.kind, strict: true, schema: row.response_schema },
    },
  };
}

function batchClient(endpoint: Endpoint): BatchClient {
  const json = async (path: string, signal: AbortSignal, body?: object): Promise<unknown> =>
    (await callApi(endpoint, path, signal, body)).json();
  return {
    async submit(rows, token, signal) {
      const lines = rows.map((row) => {
        const body = requestFor(row, endpoint);
        return `${JSON.stringify({ custom_id: row.call_id, method: 'POST', url: BATCH_ROUTE, body })}\n`;
      });
      const upload = new FormData();
      upload.set('purpose', 'batch');
      upload.set('file', new Blob(lines), `prosevet-${token}.jsonl`);
      const file = identified.parse(await json('/files', signal, upload));
      const created = await json('/batches', signal, {
        input_file_id: file.id,
        endpoint: BATCH_ROUTE,
        completion_window: '24h',
        metadata: { prosevet: token },
      });
      return identified.parse(created).id;
    },
    async find({ token, time }, signal) {
      for (let after = ''; ; ) {
        const page = batchPage.parse(await json(`/batches?limit=100${after}`, signal));
        const ours = page.data.find(({ metadata }) => metadata?.prosevet === token);
        if (ours) return [ours.id];
        const oldest = page.data.at(-1);
        if (!page.has_more || !oldest || (oldest.created_at ?? 0) * 1000 < time - CLOCK_SKEW_MS) return [];
        after = `&after=${encodeURIComponent(oldest.id)}`;
      }
    },
    async status(id, signal) {
      const state = batch.parse(await json(`/batches/${encodeURIComponent(id)}`, signal));
      if (!ENDINGS.includes(state.status)) {
        const { completed = 0, failed = 0 } = state.request_counts ?? {};
        return { kind: 'running', done: completed + failed };
      }
      const [error] = state.errors?.data ?? [];
      const cause = error?.message ?? error?.code;
      return {
        kind: 'ended',
        ending: cause ? `${state.status}: ${cause}` : state.status,
        async *results(signal) {
          for (const file of [state.output_file_id, state.error_file_id]) {
            if (!file) continue;
            const response = await callApi(endpoint, `/files/${encodeURIComponent(file)}/content`, signal);
            for await (const line of jsonLinesOf(response)) {
              const row = batchResult.safeParse(line).data;
              if (row) yield { callId: row.custom_id, reply: batchReplyOf(row) };
            }
          }
        },
      };
    },
  };
}

function batchReplyOf({ response, error }: z.infer<typeof batchResult>): Reply {
  if (response && response.status_code !== 200) return httpFailure(response.status_code, response.body).reply;
  if (response) return batchedReplyOf(response.body);
  return { kind: 'unanswered', reason: error?.message ?? 'the result cannot be read' };
}
