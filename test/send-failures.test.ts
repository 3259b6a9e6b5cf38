import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BIN } from './support/cli.ts';
import { KEY, modelServer, unitsOf } from './support/model-server.ts';
import { askedIn, closed, documents, prepared } from './support/sending.ts';

describe.each(['anthropic', 'openai'])('%s', (api) => {
  test('a rate limit, an overload, an error, a dropped connection and a hang are all retried', async () => {
    const faults = [
      (call) => call.fail(429, 'slow down', { 'retry-after': '1' }),
      (call) => call.fail(529, 'overloaded'),
      (call) => call.send(500, '<html>oops</html>'),
      (call) => call.drop(),
      () => true,
    ];
    const server = await modelServer({ intercept: (call) => faults[call.number - 1]?.(call) });
    const place = await prepared();
    expect((await place.send(server, api, '--timeout', '3')).status).toBe(0);
    expect(askedIn(server.calls.slice(faults.length))).toEqual(place.unitIds());
    const [limited, again] = server.calls.filter(({ raw }) => raw === server.calls[0].raw);
    expect(again.time - limited.time).toBeGreaterThanOrEqual(990);
  });

  test('a truncated call is split, and its results are filed under its own id', async () => {
    const isLong = ({ body }) => unitsOf(body).length > 15;
    const server = await modelServer({
      intercept: (call) => isLong(call) && call.answer({ ending: 'truncated' }),
    });
    const place = await prepared(documents(1));
    expect((await place.send(server, api)).status).toBe(0);
    expect(server.calls.some(isLong)).toBe(true);
    expect(askedIn(server.calls.filter((call) => !isLong(call)))).toEqual(place.unitIds());
    expect(place.rows('responses.jsonl').filter((row) => row.cost_usd)).toHaveLength(server.calls.length);
    expect((await place.report()).coverage.status).toBe('complete');
  });

  test('a refusal, a reply that is not JSON and an empty list stay owed, and only they are asked again', async () => {
    const replies = [{ ending: 'refused' }, { content: 'Looks fine.' }, { content: '{"results":[]}' }];
    const server = await modelServer({
      intercept: (call) => call.number <= 3 && call.answer(replies[call.number - 1]),
    });
    const place = await prepared();
    const { status, stderr } = await place.send(server, api);
    expect(status).toBe(2);
    for (const said of ['3 calls still owed', 'refused', 'holds no results', 'left them out'])
      expect(stderr).toContain(said);
    const owed = askedIn(server.calls.slice(0, 3));
    expect((await place.report()).coverage.not_judged).toBe(owed.length);
    const before = server.calls.length;
    expect((await place.send(server, api)).status).toBe(0);
    expect(askedIn(server.calls.slice(before))).toEqual(owed);
  });

  test.each([
    [401, `invalid key ${KEY}`, 'key is missing or refused'],
    [404, 'no such model', 'check --model'],
    [429, 'insufficient_quota', 'can spend no more'],
    [400, 'Your credit balance is too low', 'can spend no more'],
  ])('HTTP %i (%s) stops at once and claims no folder', async (status, message, said) => {
    const server = await modelServer({ intercept: (call) => call.fail(status, message) });
    const place = await prepared();
    const sent = await place.send(server, api, '--concurrency', '1');
    expect(sent).toMatchObject({ status: 2, stderr: expect.stringContaining(said) });
    expect(server.calls).toHaveLength(1);
    expect(sent.stderr + sent.stdout + place.everything()).not.toContain(KEY);
    expect(place.rows('judge.json')).toEqual([]);
  });

  test('a redirect is not followed, so the key stays with the chosen host', async () => {
    const [place, other] = await Promise.all([prepared(documents(1)), modelServer()]);
    const server = await modelServer({
      intercept: (call) => call.send(307, '', { location: `${other.url}/v1/messages` }),
    });
    expect(await place.send(server, api)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('redirects'),
    });
    expect(other.requests).toEqual([]);
  });
});

test('a key echoed inside an answer reaches no file', async () => {
  const results = ({ body }) =>
    unitsOf(body).map((unit_id) => ({
      unit_id,
      findings: [{ rule_id: 'a', verdict: 'reject', quote: 'b', explanation: KEY }],
    }));
  const server = await modelServer({
    intercept: (call) => call.answer({ content: JSON.stringify({ results: results(call) }) }),
  });
  const place = await prepared(documents(1));
  expect((await place.send(server, 'openai')).status).toBe(0);
  expect(place.everything()).not.toContain(KEY);
});

test('splitting ends when even single units are cut off', async () => {
  const server = await modelServer({ intercept: (call) => call.answer({ ending: 'truncated' }) });
  const place = await prepared(documents(1));
  expect(await place.send(server, 'openai')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cut off'),
  });
  expect(server.calls.length).toBeLessThanOrEqual(12);
});

test('an outage stops the run early, and the next run completes it', async () => {
  const server = await modelServer({ intercept: (call) => call.fail(503, 'down') });
  const place = await prepared(documents(16));
  const sent = await place.send(server, 'openai', '--retries', '0', '--concurrency', '1');
  expect(sent).toMatchObject({ status: 2, stderr: expect.stringContaining('10 calls failed in a row') });
  expect(server.calls).toHaveLength(10);
  server.intercept = undefined;
  expect((await place.send(server, 'openai')).status).toBe(0);
});

test('a full disk stops the sending, and loses at most the call that met it', async () => {
  const [place, server] = await Promise.all([prepared(documents(16)), modelServer()]);
  const args = [process.execPath, BIN, ...place.sendArgs(server, 'openai', ['--concurrency', '1'])];
  // A limit on the size of files fails a write partway, as a full disk does.
  const child = spawn('/bin/sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...args], {
    cwd: place.cwd,
    env: place.env,
  });
  const [stderr, status] = await Promise.all([text(child.stderr), closed(child)]);
  expect(status).toBe(2);
  expect(stderr).toContain(`${join('run', 'responses.jsonl')}: cannot be written`);
  const lost = askedIn(server.calls.slice(-1));
  expect((await place.send(server, 'openai')).status).toBe(0);
  expect(askedIn(server.calls).length).toBeLessThanOrEqual(place.unitIds().length + lost.length);
  expect((await place.report()).coverage.status).toBe('complete');
});

test('after kills at random moments, only the calls that were in flight are asked twice', async () => {
  const [place, server] = await Promise.all([prepared(documents(8)), modelServer()]);
  const moments = fc.sample(fc.record({ calls: fc.integer({ min: 1, max: 3 }), delay: fc.nat(8) }), 4);
  for (const { calls, delay } of moments) {
    const child = place.startSend(server, 'openai', '--concurrency', '1');
    const last = server.calls.length + calls;
    server.intercept = ({ number }) => {
      if (number === last) setTimeout(() => child.kill('SIGKILL'), delay);
    };
    await closed(child);
  }
  expect((await place.send(server, 'openai')).status).toBe(0);
  expect(server.calls.length).toBeLessThanOrEqual(place.rows('prompts.jsonl').length + moments.length);
  expect((await place.report()).coverage.status).toBe('complete');
});

test('Ctrl-C keeps the answer in flight, gives up on one that hangs, and starts nothing more', async () => {
  const [place, server] = await Promise.all([prepared(), modelServer()]);
  const child = place.startSend(server, 'openai', '--concurrency', '2');
  server.intercept = async ({ number }) => {
    if (number === 1) return true;
    child.kill('SIGINT');
    await new Promise((stopping) => child.stderr.once('data', stopping));
  };
  expect(await closed(child)).toBe(2);
  expect(server.calls).toHaveLength(2);
  server.intercept = undefined;
  expect((await place.send(server, 'openai')).status).toBe(0);
  expect(askedIn(server.calls.slice(1))).toEqual(place.unitIds());
});

test('a second send on a folder is turned away while the first is at work', async () => {
  const [place, server] = await Promise.all([prepared(documents(1)), modelServer()]);
  let second = null;
  server.intercept = async () => {
    second ??= place.send(server, 'openai');
    await second;
  };
  expect((await place.send(server, 'openai')).status).toBe(0);
  expect(await second).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('another prosevet command is at work'),
  });
  expect(askedIn(server.calls)).toEqual(place.unitIds());
});
