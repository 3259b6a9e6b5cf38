import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import * as library from '../packages/cli/dist/library.js';
import { BIN, lintJson, project, prosevet, ROOT, start } from './support/cli.ts';
import { CLEAN, FAULTY } from './support/gated-project.ts';
import { houseRules } from './support/house-rules.ts';
import { lspClient } from './support/lsp-client.ts';
import { QUOTE, scriptedReply } from './support/scripted-judge.js';

const TEXTS = {
  'passed.md': CLEAN,
  'failed.md': FAULTY,
  // The rule's pattern runs away on this.
  'unchecked.md': `${'a'.repeat(60)}!\n`,
  'judged.md': `# Queue\n\nThe queue is ${QUOTE} for us.\n`,
};
const cwd = project({
  'prosevet.toml': 'rules_dirs = ["rules"]\n[agent]\ncheck = true\n',
  'rules/house.yml': houseRules({
    severity: 'error',
    kind: 'pattern',
    tokens: undefined,
    pattern: 'frobnicate|^(a+)+$',
  }),
  ...TEXTS,
});
const config = join(cwd, 'prosevet.toml');
const BY_STATUS = ['passed', 'failed', 'unchecked'];

const editor = await lspClient(start(['lsp', '--stdio']));
const client = new Client({ name: 'test', version: '1' });
beforeAll(() =>
  client.connect(new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp'], cwd })),
);
afterAll(() => Promise.all([client.close(), editor.stop()]));

async function mcp(name, args) {
  const { isError, content } = await client.callTool({ name, arguments: args });
  return isError ? { unchecked: [content[0].text] } : JSON.parse(content[0].text);
}

const verdictOf = (unchecked, passed) => {
  if (unchecked?.length > 0) return passed ? 'passed though unchecked' : 'unchecked';
  return passed ? 'passed' : 'failed';
};
const verdictIn = (said) =>
  /incomplete|not checked|unchecked/i.test(said)
    ? 'unchecked'
    : /house\.word/.test(said)
      ? 'failed'
      : 'passed';

const SCANS = {
  command: async (path) => BY_STATUS[(await lintJson([path], { cwd })).status],
  async library(path) {
    const { unchecked, passed } = await library.lint(TEXTS[path], { path, config });
    return verdictOf(unchecked, passed);
  },
  async mcp(path) {
    const { unchecked, summary } = await mcp('lint', { path });
    return verdictOf(unchecked, summary.passed);
  },
  lsp: async (path) =>
    verdictIn(JSON.stringify(await editor.open(pathToFileURL(join(cwd, path)).href, TEXTS[path]))),
  async hook(path) {
    const event = {
      hook_event_name: 'PostToolUse',
      session_id: path,
      cwd,
      tool_name: 'Write',
      tool_input: { file_path: join(cwd, path) },
    };
    return verdictIn(
      (await prosevet(['agent', 'hook'], { cwd, input: JSON.stringify(event) })).stdout.replaceAll(path, ''),
    );
  },
  action(path) {
    const env = { INPUT_PATHS: path, INPUT_FAIL_ON_FINDINGS: 'true', PROSEVET_CACHE_DIR: project() };
    return BY_STATUS[
      spawnSync(process.execPath, [join(ROOT, 'packages/cli/dist/action.js')], { cwd, env }).status
    ];
  },
};

const COMPARISONS = {
  command: async (before, after) => BY_STATUS[(await prosevet(['compare', before, after], { cwd })).status],
  async library(before, after) {
    const { unchecked, passed } = await library.compare(TEXTS[before], TEXTS[after], { config });
    return verdictOf(unchecked, passed);
  },
  async mcp(before_path, after_path) {
    const { unchecked, passed } = await mcp('compare', { before_path, after_path });
    return verdictOf(unchecked, passed);
  },
};

describe.each(BY_STATUS)('a text that is %s', (verdict) => {
  const path = `${verdict}.md`;
  test.each(Object.keys(SCANS))('is so in the scan of the %s', async (shell) => {
    expect(await SCANS[shell](path)).toBe(verdict);
  });
  test.each(Object.keys(COMPARISONS))('is so in the comparison of the %s', async (shell) => {
    expect(await COMPARISONS[shell](verdict === 'failed' ? 'passed.md' : path, path)).toBe(verdict);
  });
});

test('the command, the library and the MCP server ask the same, and believe the same', async () => {
  const paths = ['judged.md', 'unchecked.md'];
  const judge = `"${process.execPath}" "${join(ROOT, 'test/support/scripted-judge.js')}"`;
  const flags = ['--provider', 'command', '--command', judge, '--out', project(), '--format', 'json'];
  const command = JSON.parse((await prosevet(['review', ...paths, ...flags], { cwd })).stdout);

  const run = await library.prepare(
    paths.map((path) => ({ path, text: TEXTS[path] })),
    { config },
  );
  const { prompts } = await mcp('prepare', { paths });
  expect(prompts.map(({ call_id }) => call_id)).toEqual(run.prompts.map(({ call_id }) => call_id));
  const responses = prompts.map((row) => ({ call_id: row.call_id, response: scriptedReply(row) }));

  const verdicts = ({ coverage, unchecked, documents }) => ({
    coverage,
    unchecked,
    documents: documents.map((it) => [it.deterministic_passed, it.judgement_adjusted_score, it.confirmed]),
  });
  expect(verdicts(command)).toMatchObject({
    unchecked: [{ rule_id: 'house.word' }],
    documents: [
      [true, 94, expect.any(Number)],
      [false, 100, 0],
    ],
  });
  expect(verdicts(await library.finish(run, scriptedReply))).toEqual(verdicts(command));
  expect(verdicts(await mcp('finish', { responses }))).toEqual(verdicts(command));
});
