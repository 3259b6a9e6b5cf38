import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BIN, lintJson, project } from './support/cli.ts';
import { houseRules } from './support/house-rules.ts';

const FAULTY = 'The 🙂 cache is low-hanging fruit. The parser wants to be helpful.\n';
const outer = project({
  'prosevet.toml': 'profile = "surface"',
  'private/a.md': 'PRIVATE low-hanging fruit.',
  'private/config.toml': 'PRIVATE = 1',
  'private/rules/house.yml': houseRules({ message: 'PRIVATE' }),
  'served/a.md': FAULTY,
  'served/house/prosevet.toml': 'rules_dirs = ["rules"]',
  'served/house/rules/house.yml': houseRules(),
  'served/rules-out/prosevet.toml': 'rules_dirs = ["../../private/rules"]',
  'served/rules-linked/prosevet.toml': 'rules_dirs = ["../door/rules"]',
  'served/rule-linked/prosevet.toml': 'rules_dirs = ["."]',
  'served/list-out/prosevet.toml':
    '[[overrides]]\nfiles = ["*"]\nvocabulary.path = "../../private/config.toml"',
  'served/config-linked/a.md': FAULTY,
});
const cwd = join(outer, 'served');
const LINKS = {
  door: 'private',
  'link.md': 'private/a.md',
  'dangling.md': 'private/gone.md',
  'inner.md': 'served/a.md',
  'rule-linked/house.yml': 'private/rules/house.yml',
  'config-linked/prosevet.toml': 'private/config.toml',
};
for (const [link, target] of Object.entries(LINKS)) symlinkSync(join(outer, target), join(cwd, link));

const client = new Client({ name: 'test', version: '1' });
beforeAll(() =>
  client.connect(new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp'], cwd })),
);
afterAll(() => client.close());

async function call(name, args) {
  const { isError, content } = await client.callTool({ name, arguments: args });
  expect(content[0].text.length).toBeLessThan(50_000);
  return isError ? { error: content[0].text } : JSON.parse(content[0].text);
}

test('lint reports what the command line reports, and reads no config above its folder', async () => {
  const { report } = await lintJson(['a.md'], { cwd: project({ 'a.md': FAULTY }) });
  expect(report.documents[0].findings).not.toEqual([]);
  for (const it of report.documents) it.categories = it.categories.filter(({ findings }) => findings > 0);
  expect((await call('lint', { path: join(cwd, 'a.md') })).documents).toEqual(report.documents);
  for (const args of [{ text: FAULTY }, { paths: ['inner.md'] }]) {
    expect((await call('lint', args)).documents[0].findings).toEqual(report.documents[0].findings);
  }
  const house = await call('lint', { text: 'We frobnicate.', path: 'house/new.md' });
  expect(house.rules[0].rule_id).toBe('house.word');
});

test('explain gives a rule, and compare a changed fact', async () => {
  expect((await call('explain', { rule_id: 'orwell.stale-figure' })).exceptions).toContain('quotation');
  expect(
    (await call('compare', { before: 'It takes 3 days.', after: 'It takes 4 days.' })).facts,
  ).toHaveLength(1);
  expect((await call('compare', { before_path: 'a.md', after: FAULTY })).passed).toBe(true);
});

test('the caller answers the prompts, and gets anchored verdicts with no file written', async () => {
  const before = readdirSync(cwd);
  const rule_id = 'prose-agency.software-with-feelings';
  const confirm = (quote) => ({
    rule_id,
    verdict: 'confirm',
    quote,
    start: 0,
    end: 1,
    explanation: 'No.',
    fix: 'none',
    rewrite: '',
  });
  const answer = ({ call_id, unit_ids, prompt }) => {
    const findings = prompt.system.includes(rule_id)
      ? [confirm('wants to be helpful'), confirm('made up')]
      : [];
    return { call_id, response: { results: unit_ids.map((unit_id) => ({ unit_id, findings })) } };
  };
  const { run_id, prompts, calls_owed } = await call('prepare', { path: 'a.md' });
  expect(calls_owed).toBeGreaterThan(0);
  const partial = await call('finish', { run_id, responses: prompts.slice(1).map(answer) });
  expect(partial.coverage.status).toBe('partial');
  expect(partial.prompts[0]).toEqual(prompts[0]);
  let done = partial;
  while (done.calls_owed > 0) done = await call('finish', { run_id, responses: done.prompts.map(answer) });
  expect(done.coverage.status).toBe('complete');
  expect(done.findings).toMatchObject([
    { outcome: 'confirm', anchor: 'salvaged', line: 1, column: FAULTY.indexOf('wants') + 1 },
    { outcome: 'discarded' },
  ]);
  expect(readdirSync(cwd)).toEqual(before);
});

test.each([
  '../private/a.md',
  '../private/gone.md',
  join(outer, 'private/a.md'),
  'link.md',
  'dangling.md',
  'door/a.md',
  'rules-out/a.md',
  'rules-linked/a.md',
  'rule-linked/a.md',
  'list-out/a.md',
  'config-linked/a.md',
])('no tool reads outside the folder for %s', async (path) => {
  for (const { error } of [
    await call('lint', { path }),
    await call('lint', { text: 'We frobnicate.', path }),
    await call('prepare', { paths: ['a.md', path] }),
    await call('compare', { before_path: path, after_path: 'a.md' }),
  ]) {
    expect(error).toContain('under the folder where the server was started');
    expect(error).not.toContain('PRIVATE');
  }
});

test('bad input is an error result, and the server goes on', async () => {
  expect((await call('lint', {})).error).toContain('Give "text"');
  expect((await call('lint', { path: 'gone.md' })).error).toContain('no such file');
  expect((await call('lint', { text: 'a'.repeat(17 * 2 ** 20) })).error).toContain('larger than');
  expect((await call('prepare', { text: FAULTY, packs: ['none'] })).error).toContain('no pack "none"');
  expect((await call('finish', { run_id: 'x', responses: [] })).error).toContain('no such run');
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('lint');
});

async function restOf({ left_out: { rest } }) {
  let text = '';
  for (let next = ''; !next.includes('last piece'); ) {
    const { content } = await client.callTool({ name: 'more', arguments: { rest, from: text.length } });
    expect(content[0].text.length + content[1].text.length).toBeLessThan(50_000);
    text += content[0].text;
    next = content[1].text;
  }
  return JSON.parse(text);
}

test('a long result keeps its counts, says what it left out, and "more" gives exactly that', async () => {
  const result = await call('lint', {
    text: 'We frobnicate.\n\n'.repeat(600),
    path: 'house/new.md',
    max_findings: 600,
  });
  const [{ findings, errors, warnings }] = result.documents;
  const rest = (await restOf(result))['documents[0].findings'];
  expect(errors + warnings).toBeGreaterThanOrEqual(600);
  expect(result.left_out.counts).toEqual({ 'documents[0].findings': rest.length });
  expect(findings.length).toBeGreaterThan(50);
  expect([...findings, ...rest]).toHaveLength(600);
});

test('a prompt is never cut, a long error is, and a clean sentence gets a short result', async () => {
  const text = `${Array.from({ length: 1200 }, (_, at) => `${'long'.repeat(12)}${at}`).join(' ')}.`;
  const result = await call('prepare', { text });
  const [first] = result.prompts.length > 0 ? result.prompts : (await restOf(result)).prompts;
  expect(JSON.parse(first.prompt.user).passages.length).toBeGreaterThan(0);
  expect((await call('lint', { ['x'.repeat(60_000)]: 1 })).error).toContain('shortened');
  expect(JSON.stringify(await call('lint', { text: 'It starts.' })).length).toBeLessThan(2000);
});

test('compare with review hands out the questions about meaning, and finish anchors the answer', async () => {
  const { prompts, run_id } = await call('compare', {
    before: 'The proxy blocks old clients.',
    after: 'The proxy warns old clients.',
    review: true,
  });
  const [{ call_id, unit_ids }] = prompts;
  const findings = [
    { rule_id: 'meaning.changed-claim', verdict: 'confirm', quote: 'warns', explanation: 'It blocked them.' },
  ];
  const finished = await call('finish', {
    run_id,
    responses: [{ call_id, response: { results: [{ unit_id: unit_ids[0], findings }] } }],
  });
  expect(finished.findings).toMatchObject([{ outcome: 'confirm', quote: 'warns', start: 10 }]);
});
