import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { Readable } from 'node:stream';
import { parseJson } from '@prosevet/core/text';
import { httpFailure } from './failure.ts';
import type { Endpoint } from './provider.ts';

/**
 * Stands in for `fetch`, which gives up on a reply after five minutes whatever the time limit, and would
 * carry a key header to wherever a redirect points.
 */
export async function directFetch(url: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const { signal, ...rest } = init;
  const request = new Request(url, rest);
  const body = Buffer.from(await request.arrayBuffer());
  const options = { method: request.method, headers: Object.fromEntries(request.headers) };
  const send = request.url.startsWith('https:') ? httpsRequest : httpRequest;
  return new Promise((resolve, reject) => {
    send(request.url, signal ? { ...options, signal } : options, (reply) => {
      try {
        const headers = Object.entries(reply.headers).map(([name, value]) => [name, String(value)]);
        resolve(new Response(Readable.toWeb(reply), { status: reply.statusCode ?? 500, headers }));
      } catch (error) {
        reply.destroy();
        reject(error);
      }
    })
      .on('error', reject)
      .end(body);
  });
}

/** Posts the body, or with none gets the path. It throws unless the status is a success. */
export async function callApi(
  { baseUrl, key }: Endpoint,
  path: string,
  signal: AbortSignal,
  body?: object,
): Promise<Response> {
  const headers = new Headers(key ? { authorization: `Bearer ${key}` } : {});
  const init: RequestInit = { method: body ? 'POST' : 'GET', headers, signal };
  if (body instanceof FormData) init.body = body;
  else if (body) {
    headers.set('content-type', 'application/json');
    init.body = JSON.stringify(body);
  }
  const response = await directFetch(baseUrl + path, init);
  if (response.ok) return response;
  const text = await response.text();
  throw httpFailure(response.status, parseJson(text) ?? text, response.headers);
}

/** The value of each line as it arrives, and undefined for a line that is not JSON. */
export async function* jsonLinesOf(response: Response): AsyncIterable<unknown> {
  let rest = '';
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    yield* lines.map(parseJson);
  }
  yield parseJson(rest);
}
