import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { KEY, modelServer, unitsOf } from './support/model-server.ts';
import { askedIn, closed, documents, prepared } from './support/sending.ts';

const isSubmission = ({ route }) => /^POST .*batches$/.test(route);
const submitted = (server) => askedIn(server.batches.flatMap(({ requests }) => requests));
const LEAVE = ['--batch', '--wait', '0'];

describe.each([
  ['anthropic', 0.000775],
  ['openai', 0.001525],
])('%s', (api, halfPrice) => {
  test('a batch is submitted once, left, and collected later at half price', async () => {
    const [place, server] = await Promise.all([prepared(), modelServer({ ended: false })]);
    for (const flags of [LEAVE, [...LEAVE, '--fresh'], []]) {
      const sent = await place.send(server, api, ...flags);
      expect(sent).toMatchObject({ status: 2, stderr: expect.stringContaining('pending in batch batch_0') });
    }
    server.ended = true;
    expect((await place.send(server, api, ...LEAVE)).status).toBe(0);
    expect(submitted(server)).toEqual(place.unitIds());
    expect(server.calls).toEqual([]);
    expect(place.rows('responses.jsonl').map((row) => row.cost_usd)).toEqual(
      place.rows('prompts.jsonl').map(() => halfPrice),
    );
    expect((await place.report()).coverage.status).toBe('complete');
  });

  test('only what expired, failed or was refused is submitted again', async () => {
    const endings = ['expired', 'errored', 'refused'];
    const server = await modelServer({
      batchResult: (_, index, { id }) => (id === 'batch_0' ? endings[index] : 'whole'),
    });
    const place = await prepared();
    const first = await place.send(server, api, '--batch');
    expect(first).toMatchObject({ status: 2, stderr: expect.stringContaining('3 calls still owed') });
    expect(first.stderr + place.everything()).not.toContain(KEY);
    expect((await place.send(server, api, '--batch')).status).toBe(0);
    expect(askedIn(server.batches[1].requests)).toEqual(askedIn(server.batches[0].requests.slice(0, 3)));
  });

  test('a truncated call goes back in halves', async () => {
    const server = await modelServer({
      batchResult: (body) => (unitsOf(body).length > 15 ? 'truncated' : 'whole'),
    });
    expect((await (await prepared(documents(1))).send(server, api, '--batch', '--wait', '60')).status).toBe(
      0,
    );
    expect(server.batches.length).toBeGreaterThan(1);
  });

  test.each([
    ['after', true],
    ['before', false],
  ])('a kill just %s the batch arrives, with no id saved, leads to one batch', async (_, arrives) => {
    const [place, server] = await Promise.all([prepared(), modelServer()]);
    const child = place.startSend(server, api, '--batch');
    server.intercept = (request) => {
      if (!isSubmission(request)) return false;
      // Another run's batch of the same size must not be taken for this one.
      const requests = place.rows('prompts.jsonl').map((_, id) => ({ id: `other-${id}` }));
      server.batches.push({ id: 'batch_0', time: Date.now(), requests });
      if (arrives) request.carryOut();
      return child.kill('SIGKILL');
    };
    await closed(child);
    server.intercept = undefined;
    server.batchResult = (body) => (body ? 'whole' : 'expired');
    expect((await place.send(server, api, '--batch', '--wait', '60')).status).toBe(0);
    expect(server.batches).toHaveLength(2);
  });

  test('a refused submission is retried, a lost reply is not, and a new batch may be missing for a moment', async () => {
    const faults = [
      (request) => request.fail(429, 'busy'),
      (request) => request.carryOut() && request.drop(),
    ];
    const misses = [(request) => request.fail(404, 'not yet')];
    const intercept = (request) =>
      (isSubmission(request) ? faults : request.route.endsWith('/batch_0') ? misses : []).shift()?.(request);
    const [place, server] = await Promise.all([prepared(), modelServer({ intercept })]);
    expect((await place.send(server, api, '--batch', '--wait', '60')).status).toBe(0);
    expect([...faults, ...misses]).toEqual([]);
    expect(submitted(server)).toEqual(place.unitIds());
  });
});

test('a batch that was recorded without the sizes of its calls is still collected', async () => {
  const [place, server] = await Promise.all([prepared(documents(1)), modelServer({ ended: false })]);
  await place.send(server, 'openai', ...LEAVE);
  const file = join(place.cwd, 'run/batches', readdirSync(join(place.cwd, 'run/batches'))[0]);
  const { learned: _, calls, ...record } = JSON.parse(readFileSync(file, 'utf8'));
  writeFileSync(
    file,
    JSON.stringify({ ...record, calls: calls.map(({ call_id, units }) => ({ call_id, units })) }),
  );
  server.ended = true;
  expect((await place.send(server, 'openai', ...LEAVE)).status).toBe(0);
  expect(server.batches).toHaveLength(1);
});

test('results are fetched from the chosen host, whatever host the batch names', async () => {
  const other = await modelServer();
  const [place, server] = await Promise.all([
    prepared(documents(1)),
    modelServer({ resultsHost: other.url }),
  ]);
  expect((await place.send(server, 'anthropic', '--batch')).status).toBe(0);
  expect(other.requests).toEqual([]);
});

test('a batch still answers the unchanged units when the text was edited while it ran', async () => {
  const [place, server] = await Promise.all([prepared(documents(1)), modelServer({ ended: false })]);
  await place.send(server, 'anthropic', ...LEAVE);
  const file = join(place.cwd, 'docs/0.md');
  writeFileSync(file, `A new first paragraph stands here.\n\n${readFileSync(file, 'utf8')}`);
  await place.prepare();
  server.ended = true;
  expect((await place.send(server, 'anthropic', '--batch')).status).toBe(0);
  expect(askedIn(server.batches[1].requests).length).toBeLessThan(place.unitIds().length / 5);
});
