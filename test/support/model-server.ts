import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const KEY = 'sk-made-up-0123456789abcdef';

const STOPS = {
  anthropic: { whole: 'end_turn', truncated: 'max_tokens', refused: 'refusal' },
  openai: { whole: 'stop', truncated: 'length', refused: 'stop' },
  ollama: { whole: 'stop', truncated: 'length' },
};

const promptOf = (body) => JSON.parse(body.messages.at(-1).content);
export const unitsOf = (body) => promptOf(body).pairs.map((pair) => pair.unit_id);

/** A provider's reply that finds every unit clean. `ending` is whole, truncated or refused. */
export function replyTo(api, body, { ending = 'whole', content, outputTokens = 100 } = {}) {
  const whole =
    content ?? JSON.stringify({ results: unitsOf(body).map((id) => ({ unit_id: id, findings: [] })) });
  const stop = STOPS[api][ending];
  if (api === 'ollama') {
    return {
      message: { content: whole },
      done: true,
      done_reason: stop,
      prompt_eval_count: 1000,
      eval_count: 100,
    };
  }
  if (api === 'openai') {
    const message =
      ending === 'refused' ? { content: null, refusal: 'No.' } : { content: whole, refusal: null };
    const usage = {
      prompt_tokens: 1500,
      completion_tokens: outputTokens,
      prompt_tokens_details: { cached_tokens: 500 },
    };
    return { choices: [{ index: 0, message, finish_reason: stop }], usage };
  }
  return {
    type: 'message',
    content: [
      { type: 'thinking', thinking: '{"results":[]}' },
      { type: 'text', text: whole },
    ],
    stop_reason: stop,
    usage: {
      input_tokens: 1000,
      output_tokens: outputTokens,
      cache_read_input_tokens: 500,
      cache_creation_input_tokens: null,
    },
  };
}

const CALL_ROUTES = [
  [/^\/v1\/messages$|^\/model\/.*\/invoke$|:rawPredict$/, 'anthropic'],
  [/^(?:\/openai)?\/v1\/chat\/completions$/, 'openai'],
  [/^\/api\/chat$/, 'ollama'],
];

/**
 * Follows the three APIs on loopback. A test sets `intercept(request)` to answer in its place, by returning
 * true, and `batchResult(body, index)` to give one batch request an ending, or `expired` or `errored`.
 * `turnsAway(requests)` gives the message with which OpenAI fails a whole batch, and `tls` makes it HTTPS.
 */
export async function modelServer(settings = {}) {
  const state = { requests: [], calls: [], batches: [], files: [], ended: true, ...settings };
  const listen = (handler) => (state.tls ? createTlsServer(state.tls, handler) : createServer(handler));
  const server = listen(async (incoming, response) => {
    const raw = await text(incoming).catch(() => undefined);
    if (raw === undefined) return;
    const path = new URL(incoming.url, state.url).pathname;
    const api = CALL_ROUTES.find(([pattern]) => pattern.test(path))?.[1];
    const request = {
      route: `${incoming.method} ${path}`,
      headers: incoming.headers,
      raw,
      body: raw.startsWith('{') ? JSON.parse(raw) : undefined,
      time: Date.now(),
      number: api && state.calls.length + 1,
      send(status, body, headers = {}) {
        response.writeHead(status, { 'content-type': 'application/json', ...headers });
        response.end(typeof body === 'string' ? body : JSON.stringify(body));
        return true;
      },
      fail: (status, message, headers) =>
        request.send(status, { type: 'error', error: { message } }, headers),
      answer: (options) => request.send(200, replyTo(api, request.body, options)),
      drop: () => Boolean(response.destroy()),
      /** Does what a batch route does, and returns the body that it would send. */
      carryOut: () => batchRoute(state, request),
    };
    state.requests.push(request);
    if (api) state.calls.push(request);
    if (await state.intercept?.(request)) return;
    if (api) return request.answer();
    const body = request.carryOut();
    return body === undefined ? request.fail(404, 'no such route') : request.send(200, body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  state.url = `${state.tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return state;
}

function batchRoute(state, { route, body, raw }) {
  const api = route.includes('/messages/') ? 'anthropic' : 'openai';
  const view = (batch) => (api === 'anthropic' ? anthropicView : openaiView)(state, batch);
  if (route === 'POST /v1/files') {
    const rows = raw.split(/\r?\n/).filter((line) => line.startsWith('{'));
    return { id: `file-${state.files.push(rows.map((line) => JSON.parse(line))) - 1}` };
  }
  if (/^POST .*batches$/.test(route)) {
    const rows = body.requests ?? state.files[body.input_file_id.slice('file-'.length)];
    const requests = rows.map((row) => ({ id: row.custom_id, body: row.params ?? row.body }));
    state.batches.push({
      id: `batch_${state.batches.length}`,
      time: Date.now(),
      requests,
      metadata: body.metadata,
      failure: state.turnsAway?.(requests),
    });
    return view(state.batches.at(-1));
  }
  if (/^GET .*batches$/.test(route)) return { data: state.batches.map(view).reverse(), has_more: false };
  const batch = state.batches[/batch_(\d+)/.exec(route)?.[1]];
  if (!batch) return undefined;
  if (route.endsWith(batch.id)) return view(batch);
  const rows = resultsOf(state, batch, api).filter(
    (row) => api === 'anthropic' || route.includes('errors') === !isOk(row),
  );
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}

const isOk = (row) => row.response?.status_code === 200;

/** Last first, since results come in any order. */
function resultsOf(state, batch, api) {
  const rows = batch.requests.map(({ id, body }, index) => {
    const ending = state.batchResult?.(body, index, batch) ?? 'whole';
    const error = { error: { message: `Bad luck with ${KEY}` } };
    if (api === 'anthropic') {
      if (ending === 'expired' || ending === 'errored')
        return { custom_id: id, result: { type: ending, error } };
      return { custom_id: id, result: { type: 'succeeded', message: replyTo(api, body, { ending }) } };
    }
    if (ending === 'expired')
      return { custom_id: id, response: null, error: { message: 'The batch expired.' } };
    if (ending === 'errored') return { custom_id: id, response: { status_code: 500, body: error } };
    return {
      custom_id: id,
      response: { status_code: 200, body: replyTo(api, body, { ending }) },
      error: null,
    };
  });
  return rows.reverse();
}

function anthropicView({ ended, url, resultsHost = url }, { id, time, requests }) {
  return {
    id,
    created_at: new Date(time).toISOString(),
    processing_status: ended ? 'ended' : 'in_progress',
    request_counts: { processing: ended ? 0 : requests.length, succeeded: ended ? requests.length : 0 },
    results_url: ended ? `${resultsHost}/v1/messages/batches/${id}/results` : null,
  };
}

function openaiView({ ended }, { id, time, metadata, failure }) {
  if (failure)
    return { id, status: 'failed', errors: { data: [{ code: 'token_limit_exceeded', message: failure }] } };
  const files = ended ? { output_file_id: `output-${id}`, error_file_id: `errors-${id}` } : {};
  return {
    id,
    created_at: Math.floor(time / 1000),
    status: ended ? 'completed' : 'in_progress',
    metadata,
    ...files,
  };
}
