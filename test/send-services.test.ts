import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { KEY, modelServer } from './support/model-server.ts';
import { askedIn, documents, prepared } from './support/sending.ts';

const SHORT = { 'docs/a.md': 'The pump runs at noon.\n' };

// With credentials in the environment and a base URL, no SDK looks for either anywhere else.
const AWS_KEYS = {
  AWS_REGION: 'eu-west-1',
  AWS_ACCESS_KEY_ID: 'AKIAMADEUP',
  AWS_SECRET_ACCESS_KEY: 'made-up-aws-secret',
};
const CLOUDS = [
  [
    'bedrock',
    AWS_KEYS,
    '/model/m/invoke',
    'authorization',
    /^AWS4-HMAC-SHA256 Credential=AKIAMADEUP\/\d+\/eu-west-1\/bedrock/,
  ],
  [
    'bedrock',
    { AWS_REGION: 'eu-west-1', AWS_BEARER_TOKEN_BEDROCK: 'made-up-token' },
    '/model/m/invoke',
    'authorization',
    /^Bearer made-up-token$/,
  ],
  [
    'vertex',
    { ANTHROPIC_VERTEX_PROJECT_ID: 'p', CLOUDSDK_AUTH_ACCESS_TOKEN: 'made-up-token' },
    '/v1/projects/p/locations/global/publishers/anthropic/models/m:rawPredict',
    'authorization',
    /^Bearer made-up-token$/,
  ],
  [
    'azure',
    { AZURE_OPENAI_API_KEY: 'made-up-token' },
    '/openai/v1/chat/completions',
    'api-key',
    /^made-up-token$/,
  ],
];

const sendTo = (place, server, provider, env, ...flags) =>
  place.run(
    [
      'judgement',
      'send',
      '--out',
      'run',
      '--provider',
      provider,
      '--base-url',
      server.url,
      '--model',
      'm',
      ...flags,
    ],
    env,
  );

describe('clouds', () => {
  test.each(CLOUDS)(
    '%s gets its own credentials and no others (%#)',
    async (name, env, path, header, value) => {
      const [place, server] = await Promise.all([prepared(SHORT), modelServer()]);
      const secrets = Object.values(env).filter((it) => it.startsWith('made-up'));
      server.intercept = (call) => call.send(403, { message: `Not allowed: ${secrets}` });
      const refused = await sendTo(place, server, name, env);
      expect(refused).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('HTTP 403: Not allowed: ['),
      });
      server.intercept = undefined;
      const others = { ANTHROPIC_AUTH_TOKEN: KEY, ANTHROPIC_CUSTOM_HEADERS: `X-Other: ${KEY}` };
      expect((await sendTo(place, server, name, { ...env, ...others })).status).toBe(0);
      expect(new Set(server.requests.map(({ route }) => route))).toEqual(new Set([`POST ${path}`]));
      expect(server.calls.at(-1).headers[header]).toMatch(value);
      expect(JSON.stringify(server.calls.map(({ headers }) => headers))).not.toContain(KEY);
      expect(place.everything() + refused.stderr).not.toContain(secrets[0]);
    },
  );

  test('a missing setting is named before any request', async () => {
    const [place, server] = await Promise.all([prepared(SHORT), modelServer()]);
    for (const [name, env, message, ...flags] of [
      ['bedrock', { ...AWS_KEYS, AWS_REGION: '' }, 'Set AWS_REGION'],
      ['bedrock', { ...AWS_KEYS, AWS_REGION: 'EU West' }, 'must name a region'],
      ['bedrock', AWS_KEYS, '--batch needs', '--batch'],
      ['vertex', { CLOUDSDK_AUTH_ACCESS_TOKEN: 'made-up' }, 'Set ANTHROPIC_VERTEX_PROJECT_ID'],
      ['azure', {}, 'Set AZURE_OPENAI_API_KEY'],
    ]) {
      const sent = await sendTo(place, server, name, env, ...flags);
      expect(sent).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    }
    expect(server.requests).toEqual([]);
  });
});

test.each([
  ['anthropic', 'low', { output_config: { effort: 'low' } }],
  ['anthropic', 'none', { thinking: { type: 'disabled' } }],
  ['openai', 'low', { reasoning_effort: 'low' }],
  ['ollama', 'none', { think: false }],
])('%s is told --effort %s', async (api, level, sent) => {
  const [place, server] = await Promise.all([prepared(SHORT), modelServer()]);
  expect((await place.send(server, api, '--effort', level)).status).toBe(0);
  expect(server.calls[0].body).toMatchObject(sent);
});

test("OpenRouter's passing 402 and its errors under 200 are retried, and its 403 costs one call", async () => {
  const faults = [
    (call) => call.fail(402, 'in_flight_budget_exhausted', { 'retry-after': '0' }),
    (call) => call.send(200, { error: { code: 502, message: 'Provider returned error' } }),
    (call) =>
      call.send(403, { error: { code: 403, message: 'Flagged', metadata: { flagged_input: 'pump' } } }),
  ];
  const server = await modelServer({ intercept: (call) => faults[call.number - 1]?.(call) });
  const place = await prepared();
  const sent = await place.send(server, 'openai', '--concurrency', '1');
  expect(sent.stderr).toMatch(/^1 call still owed:\n.*filter refused the text/);
  expect(askedIn(server.calls.slice(2))).toEqual(place.unitIds());
});

describe("OpenAI's cap on tokens in the batch queue", () => {
  const tokensOf = (requests) => JSON.stringify(requests.map(({ body }) => body.messages)).length / 4;
  const full = (cap) =>
    `Enqueued token limit reached for gpt-4.1. Limit: ${cap.toLocaleString('en')} enqueued tokens.`;
  const accepted = (server) => server.batches.filter(({ failure }) => !failure).flatMap((it) => it.requests);

  test('is learned once, and the rest follows over several commands', async () => {
    const place = await prepared(documents(6));
    let cap = 0;
    const server = await modelServer({
      turnsAway(requests) {
        cap ||= Math.round(tokensOf(requests) / 2);
        return tokensOf(requests) > cap && full(cap);
      },
    });
    const said = [];
    for (let status = 2; status !== 0 && said.length < 12; ) {
      const sent = await place.send(server, 'openai', '--batch', '--wait', '0');
      said.push(sent.stderr);
      status = sent.status;
    }
    expect(said[1]).toContain('the rest follows');
    expect(server.batches.filter(({ failure }) => failure)).toHaveLength(1);
    expect(askedIn(accepted(server))).toEqual(place.unitIds());
  });

  test('is found by halving when a submission is refused with no figure', async () => {
    const place = await prepared(documents(6));
    const most = place.rows('prompts.jsonl').length / 2;
    const server = await modelServer({
      intercept: (request) =>
        request.route === 'POST /v1/batches' &&
        server.files.at(-1).length > most &&
        request.fail(429, 'Enqueued token limit reached'),
    });
    expect((await place.send(server, 'openai', '--batch', '--wait', '60')).status).toBe(0);
    expect(askedIn(accepted(server))).toEqual(place.unitIds());
  });

  test('stops the command with advice when other batches fill the queue', async () => {
    const server = await modelServer({ turnsAway: () => full(90_000) });
    const sent = await (await prepared(documents(1))).send(server, 'openai', '--batch', '--wait', '60');
    expect(sent).toMatchObject({ status: 2, stderr: expect.stringContaining('no room for even one call') });
  });
});

describe('proxies', () => {
  /** An HTTPS model server, and a proxy that tunnels to that server alone. */
  async function behindProxy() {
    const place = await prepared(SHORT);
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -days 1';
    const files = '-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem';
    execFileSync('openssl', `${request} ${files}`.split(' '), { cwd: place.cwd, stdio: 'ignore' });
    const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(place.cwd, name)));
    const server = await modelServer({ tls: { key, cert } });
    const tunnels = [];
    const proxy = createServer().on('connect', ({ url, headers }, socket) => {
      tunnels.push({ url, headers });
      socket.on('error', () => {});
      if (!headers['proxy-authorization']) return socket.end('HTTP/1.1 407 Who are you\r\n\r\n');
      const inner = connect(new URL(server.url).port, '127.0.0.1').on('error', () => {});
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(inner).pipe(socket);
    });
    await new Promise((listening) => proxy.listen(0, '127.0.0.1', listening));
    onTestFinished(() => void proxy.close());
    const address = `127.0.0.1:${proxy.address().port}`;
    const send = (api, env, to = server) =>
      place.run(place.sendArgs(to, api, ['--fresh', '--no-answer-cache']), {
        NODE_EXTRA_CA_CERTS: 'cert.pem',
        ...env,
      });
    return { server, tunnels, address, send };
  }

  test.each(['anthropic', 'openai'])('%s goes through HTTPS_PROXY, which never sees the key', async (api) => {
    const { server, tunnels, address, send } = await behindProxy();
    expect((await send(api, { HTTPS_PROXY: `http://me:word@${address}` })).status).toBe(0);
    expect(tunnels[0].url).toBe(new URL(server.url).host);
    expect(JSON.stringify(tunnels)).not.toContain(KEY);
  });

  test('a host in NO_PROXY and a local plain server are reached directly', async () => {
    const { tunnels, address, send } = await behindProxy();
    expect((await send('openai', { https_proxy: address, NO_PROXY: 'other.test,127.0.0.1' })).status).toBe(0);
    expect((await send('ollama', { HTTP_PROXY: address }, await modelServer())).status).toBe(0);
    expect(tunnels).toEqual([]);
  });

  test('a refusal, a bad value and an unknown certificate each stop with the cause', async () => {
    const { address, send } = await behindProxy();
    for (const [env, cause] of [
      [{ HTTPS_PROXY: address }, 'the proxy refused the connection (HTTP 407)'],
      [{ HTTPS_PROXY: `ftp://me:hidden@${address}` }, 'HTTPS_PROXY takes an http or https URL'],
      [{ NODE_EXTRA_CA_CERTS: '' }, 'NODE_EXTRA_CA_CERTS'],
    ]) {
      const sent = await send('anthropic', env);
      expect(sent).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
      expect(sent.stderr + sent.stdout).not.toMatch(/hidden|billed/);
    }
  });
});
