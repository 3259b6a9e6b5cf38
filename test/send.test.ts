import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { KEY, modelServer } from './support/model-server.ts';
import { askedIn, documents, paragraphs, prepared } from './support/sending.ts';

const spent = (place) => place.rows('responses.jsonl').reduce((sum, row) => sum + (row.cost_usd ?? 0), 0);

describe('requests', () => {
  test('anthropic gets the schema and a cached system block, and each row carries usage and cost', async () => {
    const [place, server] = await Promise.all([prepared(), modelServer()]);
    const sent = await place.send(server, 'anthropic', '--concurrency', '1');
    expect(sent.status).toBe(0);
    const [row] = place.rows('prompts.jsonl');
    expect(server.calls[0].headers.authorization).toBe(`Bearer ${KEY}`);
    expect(server.calls[0].body).toEqual({
      model: 'claude-haiku-4-5',
      max_tokens: 16_000,
      system: [{ type: 'text', text: row.prompt.system, cache_control: { type: 'ephemeral' } }],
      messages: [{ role: 'user', content: row.prompt.user }],
      output_config: { format: { type: 'json_schema', schema: row.response_schema } },
    });
    expect(place.rows('responses.jsonl')[0]).toMatchObject({
      call_id: row.call_id,
      provider: 'anthropic',
      model: 'claude-haiku-4-5',
      usage: {
        input_tokens: 1000,
        output_tokens: 100,
        cache_read_input_tokens: 500,
        cache_creation_input_tokens: 0,
      },
      cost_usd: 0.00155,
    });
    expect((await place.report()).coverage.status).toBe('complete');
  });

  test('openai takes a base URL with or without /v1, needs no key locally, and counts cached tokens once', async () => {
    const [place, server] = await Promise.all([prepared(), modelServer()]);
    expect((await place.run(place.sendArgs(server, 'openai', []), { OPENAI_API_KEY: '' })).status).toBe(0);
    expect(server.calls[0].headers.authorization).toBeUndefined();
    expect(server.calls[0].body.response_format).toMatchObject({
      type: 'json_schema',
      json_schema: { strict: true },
    });
    expect(place.rows('responses.jsonl')[0]).toMatchObject({
      usage: { input_tokens: 1000 },
      cost_usd: 0.00305,
    });
    expect((await place.send({ url: `${server.url}/v1/` }, 'openai')).status).toBe(0);
    expect(askedIn(server.calls)).toEqual(place.unitIds());
  });

  test('ollama is told its context size and never to cut a prompt, and no cost is guessed', async () => {
    const [place, server] = await Promise.all([prepared(), modelServer()]);
    const sent = await place.send(server, 'ollama');
    expect(server.calls[0].body).toMatchObject({
      stream: false,
      truncate: false,
      shift: false,
      options: { num_ctx: 32_768 },
    });
    expect(server.calls[0].headers.authorization).toBeUndefined();
    expect(sent).toMatchObject({ status: 0, stdout: expect.stringContaining('no price is known for tiny') });
    expect(place.rows('responses.jsonl')[0].cost_usd).toBeUndefined();
  });

  test("calls keep to --concurrency, and a pack's first call ends before its others start", async () => {
    const active = [];
    const started = new Map();
    let most = 0;
    const server = await modelServer({
      async intercept({ body }) {
        const pack = body.system[0].text;
        started.set(pack, [...(started.get(pack) ?? []), active.includes(pack)]);
        most = Math.max(most, active.push(pack));
        await sleep(150);
        active.splice(active.indexOf(pack), 1);
      },
    });
    await (await prepared(documents(4))).send(server, 'anthropic', '--concurrency', '3');
    expect(most).toBe(3);
    for (const overlaps of started.values()) expect(overlaps.slice(0, 2)).not.toContain(true);
  });

  test('a command gets each row on stdin, and its failure is named without the key', async () => {
    const script = `const { unit_ids } = JSON.parse(require('fs').readFileSync(0));
      if (process.env.BROKEN) { console.error('no luck with', process.env.OPENAI_API_KEY); process.exit(3); }
      console.log('Sure!', JSON.stringify({ results: unit_ids.map((unit_id) => ({ unit_id, findings: [] })) }));`;
    const place = await prepared({ ...documents(1), 'judge.cjs': script });
    const args = [
      'judgement',
      'send',
      '--out',
      'run',
      '--provider',
      'command',
      '--command',
      `node judge.cjs ${KEY}`,
    ];
    const broken = await place.run(args, { BROKEN: '1' });
    expect(broken).toMatchObject({ status: 2, stderr: expect.stringContaining('status 3: no luck with [') });
    expect((await place.run(args)).status).toBe(0);
    expect(place.everything() + broken.stderr).not.toContain(KEY);
  });

  test('a command that hangs is ended at the time limit', async () => {
    const place = await prepared(documents(1));
    const flags = ['--command', 'sleep 600; true', '--timeout', '1', '--retries', '0', '--concurrency', '9'];
    const sent = await place.run(['judgement', 'send', '--out', 'run', '--provider', 'command', ...flags]);
    expect(sent).toMatchObject({ status: 2, stderr: expect.stringContaining('no reply within 1 s') });
  });

  test('replayed answers are labelled as recorded and cost nothing, and a gap is named', async () => {
    const [first, second, server] = await Promise.all([prepared(), prepared(), modelServer()]);
    await first.send(server, 'openai');
    const [, ...recorded] = first.rows('responses.jsonl');
    writeFileSync(join(second.cwd, 'tape.jsonl'), recorded.map((row) => JSON.stringify(row)).join('\r\n'));
    const sent = await second.run([
      'judgement',
      'send',
      '--out',
      'run',
      '--provider',
      'replay',
      '--recording',
      'tape.jsonl',
    ]);
    expect(sent).toMatchObject({ status: 2, stderr: expect.stringContaining('the recording has no answer') });
    expect(second.rows('responses.jsonl').map((row) => [row.recorded, row.model, row.cost_usd])).toEqual(
      recorded.map(() => [true, 'gpt-4.1', undefined]),
    );
  });

  test('a wrong choice of flags is refused before any call', async () => {
    const [place, server] = await Promise.all([prepared(documents(1)), modelServer()]);
    for (const [api, flags, message, env] of [
      ['anthropic', [], 'Set ANTHROPIC_API_KEY', { ANTHROPIC_API_KEY: '' }],
      ['ollama', ['--batch'], '--batch needs'],
      ['ollama', ['--max-cost', '1'], 'none is known for ollama tiny'],
      ['openai', ['--max-cost', 'lots'], 'plain number'],
      ['openai', ['--command', 'cat'], 'goes with --provider command'],
      ['openai', ['--base-url', server.url.replace('//', '//me:secret@')], 'no password'],
    ]) {
      const sent = await place.run(place.sendArgs(server, api, flags), env);
      expect(sent).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    }
    expect(server.requests).toEqual([]);
  });
});

describe('the cache', () => {
  test('a new folder is answered from a cache that was moved, with no call and no cost', async () => {
    const [first, second, server] = await Promise.all([prepared(), prepared(), modelServer()]);
    await first.send(server, 'openai');
    cpSync(join(first.cwd, 'cache/answers'), join(second.cwd, 'cache/answers'), { recursive: true });
    expect((await second.send(server, 'openai')).status).toBe(0);
    expect(askedIn(server.calls)).toEqual(first.unitIds());
    expect(spent(second)).toBe(0);
    expect((await second.report()).coverage.status).toBe('complete');
  });

  test('one edited paragraph in 2,000 words asks again for at most a fifth of the units', async () => {
    const [place, server] = await Promise.all([prepared(documents(1)), modelServer()]);
    await place.send(server, 'anthropic');
    const file = join(place.cwd, 'docs/0.md');
    writeFileSync(file, readFileSync(file, 'utf8').replace(paragraphs(40)[20], '$& Then it stood still.'));
    await place.prepare();
    server.calls.length = 0;
    expect((await place.send(server, 'anthropic')).status).toBe(0);
    expect(askedIn(server.calls).length).toBeGreaterThan(0);
    expect(askedIn(server.calls).length).toBeLessThanOrEqual(place.unitIds().length / 5);
    expect((await place.report()).coverage.status).toBe('complete');
  });

  test('a cache that is damaged, or cannot be written, costs only calls', async () => {
    const [place, server] = await Promise.all([prepared(documents(1)), modelServer()]);
    await place.send(server, 'openai');
    const root = join(place.cwd, 'cache/answers');
    const file = readdirSync(root, { recursive: true }).find((name) => name.endsWith('.jsonl'));
    writeFileSync(join(root, file), '[["torn\n\u0000\nnull\n[[1, 2]]');
    expect((await place.send(server, 'openai', '--fresh')).status).toBe(0);
    rmSync(root, { recursive: true });
    writeFileSync(root, 'in the way');
    const sent = await place.send(server, 'openai', '--fresh');
    expect(sent).toMatchObject({ status: 0, stderr: expect.stringContaining('could not be cached') });
    expect(askedIn(server.calls)).toHaveLength(place.unitIds().length * 3);
  });

  test("another judge is refused until --fresh, and gets none of the first one's answers", async () => {
    const [place, server] = await Promise.all([prepared(documents(1)), modelServer()]);
    await place.send(server, 'openai');
    server.calls.length = 0;
    const refused = await place.send(server, 'openai', '--model', 'other');
    expect(refused).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('another judge (openai gpt-4.1)'),
    });
    expect((await place.send(server, 'openai', '--model', 'other', '--fresh')).status).toBe(0);
    expect(askedIn(server.calls)).toEqual(place.unitIds());
    expect(new Set(place.rows('responses.jsonl').map((row) => row.model))).toEqual(new Set(['other']));
    expect(readdirSync(join(place.cwd, 'run/set-aside'), { recursive: true }).join()).toContain(
      'responses.jsonl',
    );
  });
});

describe('the budget', () => {
  test.each([[[]], [['--batch']]])(
    '--max-cost holds when every reply is as long as it may be %j',
    async (flags) => {
      const server = await modelServer({
        intercept: (call) => call.number && call.answer({ outputTokens: 16_000 }),
      });
      const place = await prepared(documents(12));
      server.ended = false;
      const sent = await place.send(
        server,
        'openai',
        '--max-cost',
        '0.5',
        '--concurrency',
        '8',
        '--wait',
        '0',
        ...flags,
      );
      expect(sent).toMatchObject({ status: 2, stderr: expect.stringContaining('could pass --max-cost') });
      const dearest = (16_000 * 8 + 1000 * 2 + 500 * 0.5) / 1e6;
      const cost = server.calls.length * dearest + ((server.batches[0]?.requests.length ?? 0) * dearest) / 2;
      expect(cost).toBeGreaterThan(0.25);
      expect(cost).toBeLessThanOrEqual(0.5);
      server.ended = true;
      expect((await place.send(server, 'openai')).status).toBe(0);
      expect(askedIn([...server.calls, ...server.batches.flatMap((it) => it.requests)])).toEqual(
        place.unitIds(),
      );
    },
  );
});
