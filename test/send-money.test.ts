import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { modelServer, replyTo, unitsOf } from './support/model-server.ts';
import { askedIn, documents, judgeFlags, paragraphs, prepared, workplace } from './support/sending.ts';

/** Documents of many sections, so that a call holds many units. */
function chapters(count) {
  const section = (seed, at) => `## Part ${seed}.${at}\n\n${paragraphs(6, seed * 100 + at).join('\n\n')}\n`;
  const text = (seed) => Array.from({ length: 9 }, (_, at) => section(seed, at)).join('\n');
  return Object.fromEntries(Array.from({ length: count }, (_, seed) => [`docs/${seed}.md`, text(seed)]));
}

const mostUnits = (place) => Math.max(...place.rows('prompts.jsonl').map((row) => row.unit_ids.length));
const lengthOf = (body) => JSON.stringify(body.messages).length;
const batched = (server) => server.batches.flatMap(({ requests }) => requests);
const keysOf = (place) => place.rows('prompts.jsonl').flatMap((row) => row.cache_keys);
const LEAVE = ['--batch', '--wait', '0'];

describe('replies of no use', () => {
  test.each([
    ['anthropic', '4', { ending: 'truncated' }, 'Raise --max-tokens'],
    ['openai', '32', { ending: 'truncated' }, '--effort low'],
    ['openai', '4', { content: 'Looks fine.' }, 'Choose a --model'],
  ])(
    '%s, %s at a time: %j stops within a dozen calls and names a flag',
    async (api, slots, reply, advice) => {
      const server = await modelServer({ intercept: (call) => call.answer(reply) });
      const place = await prepared(chapters(16));
      const sent = await place.send(server, api, '--concurrency', slots);
      expect(sent).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
      expect(sent.stderr).toContain(place.rows('prompts.jsonl')[0].call_id);
      expect(server.calls.length).toBeLessThanOrEqual(12);
    },
  );

  test.each([3, Number.POSITIVE_INFINITY])(
    'the size that works is learned once, though it is a call divided by %d',
    async (divisor) => {
      const place = await prepared(chapters(16));
      const most = Math.max(1, Math.floor(mostUnits(place) / divisor));
      const isLarge = ({ body }) => unitsOf(body).length > most;
      const server = await modelServer({
        intercept: (call) => isLarge(call) && call.answer({ ending: 'truncated' }),
      });
      expect((await place.send(server, 'openai')).status).toBe(0);
      expect(askedIn(server.calls.filter((call) => !isLarge(call)))).toHaveLength(
        new Set(keysOf(place)).size,
      );
      expect(server.calls.filter(isLarge).length).toBeLessThan(16);
    },
  );

  test('one passage whose reply is always cut off costs itself, and later calls stay whole', async () => {
    const place = await prepared(chapters(4));
    const rows = place.rows('prompts.jsonl');
    const [bad] = rows[0].unit_ids;
    const server = await modelServer({
      intercept: (call) => unitsOf(call.body).includes(bad) && call.answer({ ending: 'truncated' }),
    });
    await place.send(server, 'openai', '--concurrency', '1');
    expect((await place.report()).coverage.not_judged).toBe(1);
    expect(server.calls.length).toBeLessThan(rows.length + 20);
  });

  test('a batch that is all cut off is followed by a few small calls and a stop, across commands', async () => {
    const server = await modelServer({ batchResult: () => 'truncated' });
    const place = await prepared(chapters(16));
    await place.send(server, 'openai', ...LEAVE);
    await place.send(server, 'openai', ...LEAVE);
    expect((await place.send(server, 'openai', ...LEAVE)).stderr).toContain('Raise --max-tokens');
    expect(server.batches).toHaveLength(2);
    expect(server.batches[1].requests.length).toBeLessThanOrEqual(12);
  });
});

describe('a small context', () => {
  test.each([
    ['openai', { error: { message: "This model's maximum context length is 8192 tokens." } }],
    ['ollama', { error: 'the input length exceeds the context length' }],
  ])('%s: a prompt that is refused as too long is split, and few are refused', async (api, refusal) => {
    const place = await prepared(chapters(16));
    const lengths = place.rows('prompts.jsonl').map(({ prompt }) => (prompt.system + prompt.user).length);
    const isLong = ({ body }) => lengthOf(body) > Math.max(...lengths) * 0.85;
    const server = await modelServer({ intercept: (call) => isLong(call) && call.send(400, refusal) });
    expect((await place.send(server, api, '--concurrency', '1')).status).toBe(0);
    expect(server.calls.filter(isLong).length).toBeGreaterThan(0);
    expect(server.calls.filter(isLong).length).toBeLessThan(6);
  });

  test("ollama's prompt and reply together fit a context of 4,096 tokens", async () => {
    const [place, server] = await Promise.all([prepared(chapters(1)), modelServer()]);
    expect((await place.send(server, 'ollama', '--context-size', '4096')).status).toBe(0);
    for (const { body } of server.calls) {
      expect(body.options.num_predict).toBeGreaterThanOrEqual(512);
      expect(lengthOf(body) / 4 + body.options.num_predict).toBeLessThanOrEqual(4096);
    }
  });
});

describe('what is billed', () => {
  test.each([500, 502, 504])(
    'HTTP %i counts against --max-cost at the most it could cost',
    async (status) => {
      const server = await modelServer({ intercept: (call) => call.fail(status, 'oops') });
      const sent = await (await prepared()).send(server, 'openai', '--max-cost', '0.40');
      expect(sent.stderr).toContain('could pass --max-cost');
      expect(sent.stdout).toMatch(/may have been billed, at most \$0\.[123]/);
      expect(server.calls.length * ((16_000 * 8) / 1e6)).toBeLessThanOrEqual(0.4);
    },
  );

  test('a whole answer is kept when it stops with eos or no reason, or stands in the reasoning field', async () => {
    const shapes = [
      (content) => ({ message: { content }, finish_reason: 'eos' }),
      (content) => ({ message: { content } }),
      (content) => ({ message: { content: '', reasoning_content: content }, finish_reason: 'stop' }),
    ];
    const usage = { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 2000 };
    const place = await prepared(documents(1));
    for (const shape of shapes) {
      const choiceFor = (body) => shape(replyTo('openai', body).choices[0].message.content);
      const server = await modelServer({
        intercept: (call) => call.send(200, { choices: [choiceFor(call.body)], usage }),
      });
      expect((await place.send(server, 'openai', '--fresh', '--no-answer-cache')).status).toBe(0);
      expect(place.rows('responses.jsonl')[0].cost_usd).toBe((1000 * 2 + 1000 * 8) / 1e6);
    }
  });
});

describe('identical passages', () => {
  const text = documents(1)['docs/0.md'];
  const copies = { 'docs/a.md': text, 'docs/b.md': text, 'docs/c.md': text };

  test.each([[[]], [['--batch']]])('are paid for once, with no cache %j', async (flags) => {
    const [place, server] = await Promise.all([prepared(copies), modelServer()]);
    expect((await place.send(server, 'openai', '--no-answer-cache', ...flags)).status).toBe(0);
    expect(askedIn([...server.calls, ...batched(server)])).toHaveLength(new Set(keysOf(place)).size);
    expect(new Set(keysOf(place)).size).toBeLessThan(keysOf(place).length / 2);
    expect((await place.report()).coverage.status).toBe('complete');
  });

  test('count once in the estimate and the guard', async () => {
    const server = await modelServer();
    const said = async (files) => {
      const args = ['review', 'docs', ...judgeFlags(server, 'openai'), '--max-calls', '0'];
      return (await workplace(files).run(args)).stderr.match(/cost with \S+ \$\d\.\d\d|needs \d+ call/g);
    };
    const [one, three] = await Promise.all([said({ 'docs/a.md': text }), said(copies)]);
    expect(one).toHaveLength(2);
    expect(three).toEqual(one);
  });

  test('take an answer that the folder already holds for one of them', async () => {
    const [place, server] = await Promise.all([prepared(copies), modelServer()]);
    const seen = new Set();
    const rows = place.rows('prompts.jsonl').map(({ call_id, unit_ids, cache_keys }) => {
      const firsts = unit_ids.filter((_, at) => !seen.has(cache_keys[at]) && seen.add(cache_keys[at]));
      return { call_id, response: { results: firsts.map((unit_id) => ({ unit_id, findings: [] })) } };
    });
    writeFileSync(join(place.cwd, 'run/responses.jsonl'), rows.map((it) => JSON.stringify(it)).join('\n'));
    expect((await place.send(server, 'openai')).status).toBe(0);
    expect(server.calls).toEqual([]);
  });
});

describe('a pending batch is found by what it asks', () => {
  const reviewer =
    (place, server) =>
    (...args) =>
      place.run(['review', ...args, ...judgeFlags(server, 'anthropic'), ...LEAVE]);

  test('under another spelling of the paths, and after a file is added, with no cache', async () => {
    const [place, server] = [workplace(documents(2)), await modelServer({ ended: false })];
    const review = (...args) => reviewer(place, server)(...args, '--no-answer-cache');
    await review('docs/1.md');
    for (const path of ['./docs/1.md', 'docs/1*.md']) {
      expect((await review(path, '--max-calls', '0')).stderr).toContain('pending in batch batch_0');
    }
    await review('docs/0.md', 'docs/1.md');
    server.ended = true;
    expect((await review('docs/')).stdout).toContain('Coverage is complete');
    expect(server.batches).toHaveLength(2);
    await place.prepare();
    expect(askedIn(batched(server))).toHaveLength(new Set(keysOf(place)).size);
  });

  test('through the cache when its folder is gone, and only by the same judge', async () => {
    const [place, server] = [workplace(documents(1)), await modelServer({ ended: false })];
    const review = reviewer(place, server);
    await review('docs', '--out', 'first');
    rmSync(join(place.cwd, 'first'), { recursive: true });
    server.ended = true;
    expect((await review('docs', '--out', 'second')).stdout).toContain('Coverage is complete');
    expect(server.batches).toHaveLength(1);
    await review('docs', '--no-answer-cache');
    await place.run(['review', 'docs', '--base-url', server.url, ...LEAVE]);
    expect(server.batches).toHaveLength(3);
  });

  test('and one that another run left until the provider dropped it is asked for again', async () => {
    const [place, server] = await Promise.all([prepared(documents(1)), modelServer({ ended: false })]);
    const review = (...args) => reviewer(place, server)(...args, '--no-answer-cache');
    const folder = /The run is in (\S+)/.exec((await review('docs')).stderr)[1];
    const [name] = readdirSync(join(place.cwd, folder, 'batches'));
    const file = join(place.cwd, folder, 'batches', name);
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), id: 'gone', time: 0 }));
    expect((await review('docs/0.md')).stderr).toContain('pending in batch batch_1');
  });
});
