import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prosevet, ROOT } from './support/cli.ts';
import { confirm, judgedProject, replyTo, where } from './support/judged-run.ts';
import { KEY, modelServer } from './support/model-server.ts';
import { documents, judgeFlags, workplace } from './support/sending.ts';

test("review exits with the scan's status, and a second run passes the guard with no call", async () => {
  const [place, server] = [workplace(documents(1)), await modelServer()];
  const args = ['review', 'docs', '--base-url', server.url, '--format', 'json', '--verify'];
  const [first, scan] = await Promise.all([place.run(args), place.run(['docs'])]);
  expect(first.status).toBe(scan.status);
  expect(first.stdout).toContain('"complete"');
  expect(readdirSync(join(place.cwd, '.prosevet'))).toHaveLength(1);
  server.calls.length = 0;
  expect((await place.run([...args, '--out', 'other', '--max-calls', '0'])).status).toBe(scan.status);
  expect(server.calls).toEqual([]);
});

test('the guard stops review after the estimate, and a refused key stops it too', async () => {
  const place = workplace({ ...documents(1), 'p.toml': '[models."gpt-4.1"]\ninput = 100\noutput = 500\n' });
  const server = await modelServer({ intercept: (call) => call.fail(401, 'no') });
  const args = ['review', 'docs', ...judgeFlags(server, 'openai'), '--prices', 'p.toml'];
  const guarded = await place.run([...args, '--max-calls', '0']);
  expect(guarded).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Estimated cost.*\$\d.* in p\.toml/),
  });
  expect(server.calls).toEqual([]);
  expect(await place.run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('refused') });
});

test('--verify asks about each confirm in a second round, which may withdraw it and is paid for once', async () => {
  const { cwd } = judgedProject({ 'a.md': 'The tool is truly neat.\n\nIt is really fast.\n' });
  const first = where(confirm('truly'), confirm('really'));
  const judge = (text, { quote }) =>
    quote ? [confirm(quote, { verdict: quote === 'truly' ? 'reject' : 'confirm' })] : first(text);
  const server = await modelServer({
    intercept: (call) =>
      call.answer({
        content: JSON.stringify(replyTo({ prompt: { user: call.body.messages[0].content } }, judge)),
      }),
  });
  const args = ['review', 'a.md', '--rules-dir', 'rules', '--packs', 'mine', '--verify', '--format', 'json'];
  const env = { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: server.url };
  for (const _ of ['asked', 'asked again']) {
    const report = JSON.parse((await prosevet(args, { cwd, env })).stdout);
    expect(report).toMatchObject({ withdrawn: 1, coverage: { status: 'complete' } });
    expect(report.documents[0].findings).toMatchObject([
      { quote: 'truly', counted: false, verification: 'withdrawn' },
      { quote: 'really', counted: true, verification: 'upheld' },
    ]);
    expect(server.calls).toHaveLength(2);
  }
});

test('the guard does not count a pending batch, so collecting it needs no --yes', async () => {
  const [place, server] = [workplace(documents(1)), await modelServer({ ended: false })];
  const args = ['review', 'docs', '--base-url', server.url, '--batch', '--wait', '0', '--max-calls', '0'];
  expect((await place.run([...args, '--yes'])).stderr).toContain('pending in batch');
  server.ended = true;
  expect((await place.run(args)).stdout).toContain('Coverage is complete');
  expect(server.batches).toHaveLength(1);
});

test('--fresh lets no earlier answer come back through --reuse', async () => {
  const [place, server] = [workplace(documents(1)), await modelServer()];
  const review = ['review', 'docs', '--out', 'run', ...judgeFlags(server, 'openai')];
  await place.run(review);
  expect(await place.run([...review, '--fresh', '--reuse', 'run'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Give one of the two'),
  });
  await place.prepare('--reuse', 'run');
  expect(await place.send(server, 'anthropic', '--fresh')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('without --reuse'),
  });
  await place.prepare();
  expect((await place.send(server, 'anthropic', '--fresh')).status).toBe(0);
  const reuse = await place.run(['judgement', 'prepare', 'docs', '--out', 'run', '--reuse', 'run']);
  expect(reuse.stderr).toContain('the run is not finished');
});

test('no credential of the environment is sent but the API key', async () => {
  const [place, server] = [workplace(documents(1)), await modelServer()];
  await place.run(['review', 'docs', '--base-url', server.url], {
    ANTHROPIC_AUTH_TOKEN: 'other-secret',
    ANTHROPIC_CUSTOM_HEADERS: 'Authorization: Bearer other-secret\nX-Gateway-Key: other-secret',
  });
  const headers = JSON.stringify(server.calls.map((call) => call.headers));
  expect(headers).toContain(KEY);
  expect(headers).not.toContain('other-secret');
});

test.each(['batch-review.md', 'providers.md'])(
  'each review command that %s shows completes',
  async (page) => {
    const [place, server] = [workplace({ 'docs/a.md': 'The pump runs at noon.\n' }), await modelServer()];
    // Every provider gets the loopback server and a made-up key, so that none looks for either elsewhere.
    const servers =
      'ANTHROPIC_BASE_URL ANTHROPIC_BEDROCK_BASE_URL ANTHROPIC_VERTEX_BASE_URL OPENAI_BASE_URL AZURE_OPENAI_ENDPOINT OLLAMA_HOST';
    const env = {
      ...Object.fromEntries(servers.split(' ').map((name) => [name, server.url])),
      AWS_REGION: 'us-east-1',
      AWS_BEARER_TOKEN_BEDROCK: KEY,
      ANTHROPIC_VERTEX_PROJECT_ID: 'project',
      CLOUDSDK_AUTH_ACCESS_TOKEN: KEY,
      AZURE_OPENAI_API_KEY: KEY,
    };
    const commands = readFileSync(join(ROOT, 'docs', page), 'utf8').match(/(?<=^prosevet )review .*/gm);
    expect(commands.length).toBeGreaterThan(1);
    for (const command of commands) {
      const result = await place.run(command.replace(/https?:\S+/, server.url).split(' '), env);
      expect(result, command).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('Coverage is complete'),
      });
    }
  },
);

test.each([
  [['--before', 'nowhere'], 'nowhere holds no run'],
  [['--before', 'run', '--out', './run'], 'would replace'],
  [['--out', 'docs/0.md'], 'docs/0.md cannot be a run folder'],
])('review %j stops before any call is paid for', async (flags, cause) => {
  const [place, server] = [workplace(documents(1)), await modelServer()];
  const result = await place.run(['review', 'docs', '--base-url', server.url, ...flags]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(server.calls).toEqual([]);
});
