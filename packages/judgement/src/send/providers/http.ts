import { parseJson } from '@prosevet/core/text';
import { httpFailure } from './failure.ts';
import type { Endpoint } from './provider.ts';

/** Posts the body, or with none gets the path. It throws unless the status is a success. */
export async function callApi(
  { baseUrl, key, keyHeader, fetch }: Endpoint,
  path: string,
  signal: AbortSignal,
  body?: object,
): Promise<Response> {
  const headers = new Headers();
  if (key) headers.set(keyHeader ?? 'authorization', keyHeader ? key : `Bearer ${key}`);
  const init: RequestInit = { method: body ? 'POST' : 'GET', headers, signal };
  if (body instanceof FormData) init.body = body;
  else if (body) {
    headers.set('content-type', 'application/json');
    init.body = JSON.stringify(body);
  }
  const response = await fetch(baseUrl + path, init);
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
