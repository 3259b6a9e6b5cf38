import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { BIN, project, prosevet, ROOT, start } from './support/cli.ts';
import { decidedRun, FINDINGS, GUIDE, MENDED } from './support/decided-run.ts';
import { replyTo, where } from './support/judged-run.ts';
import { lspClient } from './support/lsp-client.ts';

const CONFIG = { 'prosevet.toml': 'rules_dirs = ["rules"]\n' };
const reply = (row) => replyTo(row, where(...FINDINGS));

test('a GitHub review suggests on changed lines only, and never twice', async () => {
  const it = await decidedRun(
    { 'guide.md': GUIDE.replace('Stop the', 'Halt the').replace('If it', 'When it') },
    { flags: null },
  );
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], it);
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'Start'],
  ])
    git(...args);
  it.write('guide.md', GUIDE);
  await it.review('guide.md', '--since', 'HEAD');
  await it.stage('dismiss', it.idOf('downloads'));
  const review = async (...args) => (await it.stage('compare', '--format', 'github-review', ...args)).stdout;
  const first = await review();
  const { event, body, comments } = JSON.parse(first);
  expect(event).toBe('COMMENT');
  const suggestion = `\`\`\`suggestion\n${MENDED.split('\n')[5]}\n\`\`\``;
  expect(comments).toEqual([
    { path: 'guide.md', line: 6, side: 'RIGHT', body: expect.stringContaining(suggestion) },
  ]);
  expect(body).toContain('kept for 30 days');
  expect(body).not.toContain('in order to');
  it.write('posted.json', first);
  expect(JSON.parse(await review('--posted', 'posted.json'))).toEqual({ event, body: '', comments: [] });
});

test("SARIF's fixes give the text that apply writes", async () => {
  const it = await decidedRun();
  await it.stage('dismiss', it.idOf('downloads'));
  const { stdout } = await prosevet(['guide.md', '--judgement', 'run', '--format', 'sarif'], it);
  const results = JSON.parse(stdout).runs[0].results.filter(
    ({ properties }) => properties?.source === 'model',
  );
  const edits = results
    .flatMap(({ fixes = [] }) => fixes.flatMap(({ artifactChanges }) => artifactChanges[0].replacements))
    .map(({ deletedRegion: at, insertedContent }) => ({
      range: {
        start: { line: at.startLine - 1, character: at.startColumn - 1 },
        end: { line: at.endLine - 1, character: at.endColumn - 1 },
      },
      newText: insertedContent.text,
    }));
  expect(TextDocument.applyEdits(TextDocument.create('', '', 0, GUIDE), edits)).toBe(MENDED);
});

test('the editor shows the confirms while their words stand, and accepts and dismisses them', async () => {
  const it = await decidedRun();
  const server = start(['lsp', '--stdio'], it);
  onTestFinished(() => void server.kill());
  const client = await lspClient(server);
  const uri = pathToFileURL(join(it.cwd, 'guide.md')).href;
  const own = (diagnostics) => diagnostics.filter(({ code }) => code?.startsWith('own.'));
  const text = `Intro.\n\n${GUIDE}`;
  const shown = own(await client.open(uri, text));
  expect(shown.map(({ range }) => range.start.line).sort()).toEqual([12, 4, 7, 7]);
  const actionsOn = async (words) => {
    const { range } = shown.find(({ message }) => message.includes(words));
    return (await client.ask('codeAction', uri, { range, context: { diagnostics: [] } })).filter(
      ({ command }) => command,
    );
  };
  const [accept] = await actionsOn('One word');
  const edited = TextDocument.applyEdits(TextDocument.create('', '', 0, text), accept.edit.changes[uri]);
  expect(edited).toBe(text.replace('in order to', 'to'));
  expect(own(await client.change(uri, { text: edited }))).toHaveLength(3);
  await client.run(accept.command, uri);
  const [dismiss] = await actionsOn('periods differ');
  expect(own(await client.run(dismiss.command, uri))).toHaveLength(2);
  expect(it.read('.prosevet-decisions.json')).toContain('deleted after 7 days');
  it.write('.prosevet-decisions.json', '<<<<<<< ours');
  expect(await client.next(uri)).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining('merge conflict') }),
  );
});

test('the library decides on a run in memory, and writes no document', async () => {
  const { accept, apply, dismiss, finish, prepare } = await import(
    join(ROOT, 'packages/cli/dist/library.js')
  );
  const it = await decidedRun({ 'guide.md': GUIDE, ...CONFIG }, { flags: null });
  const options = { config: join(it.cwd, 'prosevet.toml'), packs: ['mine'] };
  const run = await prepare([{ path: join(it.cwd, 'guide.md'), text: GUIDE }], options);
  await expect(accept(run, { all: true })).rejects.toThrow('once finish has had it');
  expect((await finish(run, reply)).documents[0].confirms.at(-1)).toMatchObject({ severity: 'suggestion' });
  expect((await accept(run, { all: true })).left).toHaveLength(2);
  expect((await dismiss(run, { all: true })).ids).toHaveLength(2);
  expect((await apply(run)).documents).toMatchObject([{ status: 'not_written', text: MENDED }]);
  expect(it.read('guide.md')).toBe(GUIDE);
  expect((await finish(run, reply)).documents).toMatchObject([{ dismissed: 2 }]);
});

test('the MCP server writes only the files that it read, and only under its own folder', async () => {
  const it = await decidedRun({ 'guide.md': GUIDE, ...CONFIG }, { flags: null });
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp'], cwd: it.cwd }),
  );
  onTestFinished(() => client.close());
  const call = async (name, args = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: args });
    return isError ? content[0].text : JSON.parse(content[0].text);
  };
  const applied = async (args) => {
    const { prompts } = await call('prepare', { path: 'guide.md', packs: ['mine'], ...args });
    await call('finish', {
      responses: prompts.map((row) => ({ call_id: row.call_id, response: reply(row) })),
    });
    await call('accept', { all: true });
    return (await call('apply')).documents;
  };
  expect(await applied({ text: GUIDE })).toMatchObject([{ text: MENDED }]);
  expect(it.read('guide.md')).toBe(GUIDE);
  expect(await applied()).toMatchObject([{ status: 'written' }]);
  expect(it.read('guide.md')).toBe(MENDED);

  const outside = project({ 'style.md': 'Be brief.' });
  const refusal = 'does not lead to a place under';
  expect(await call('apply', { out: outside })).toContain(refusal);
  expect(await call('prepare', { text: GUIDE, style_guide: join(outside, 'style.md') })).toContain(refusal);
  rmSync(join(it.cwd, '.prosevet-decisions.json'), { force: true });
  symlinkSync(join(outside, 'd.json'), join(it.cwd, '.prosevet-decisions.json'));
  expect(await call('dismiss', { all: true })).toContain(refusal);
  expect(existsSync(join(outside, 'd.json'))).toBe(false);
});
