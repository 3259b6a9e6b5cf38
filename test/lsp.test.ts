import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { BIN, project, ROOT, start } from './support/cli.ts';
import { houseRules } from './support/house-rules.ts';
import { lspClient } from './support/lsp-client.ts';
import { findProgram } from './support/programs.ts';

const FIGURE = 'orwell.stale-figure';
const FAULTY = 'The cache is low-hanging fruit.';
const editor = await lspClient(start(['lsp', '--stdio']));
afterAll(() => editor.stop());

const uriIn = (folder, name) => pathToFileURL(join(folder, name)).href;
const codes = (diagnostics) => diagnostics.map(({ code }) => code);
const actionsAt = (uri, { range }) => editor.ask('codeAction', uri, { range, context: { diagnostics: [] } });
const applied = (uri, text, { edit }) =>
  TextDocument.applyEdits(TextDocument.create(uri, '', 0, text), edit.changes[uri]);

test('diagnostics follow the typing, hover gives the reason, and closing clears them', async () => {
  const uri = uriIn(project(), 'a b.md');
  expect(await editor.open(uri, '\ufeff🙂 Fine.\r\n')).toEqual([]);
  const at = { line: 0, character: 4 };
  const [found] = await editor.change(uri, { range: { start: at, end: at }, text: `${FAULTY} ` });
  expect(found).toMatchObject({ code: FIGURE, range: { start: { character: 17 }, end: { character: 34 } } });
  expect((await editor.ask('hover', uri, { position: found.range.start })).contents.value).toMatch(
    /stale-figure.*\n.+\nFix: /,
  );
  expect(await editor.ask('hover', uri, { position: at })).toBeNull();
  expect(await editor.close(uri)).toEqual([]);
});

test('an unsaved Markdown buffer is checked, and code and excluded files are not', async () => {
  const folder = project({ 'prosevet.toml': 'exclude = ["old.md"]' });
  expect(codes(await editor.open('untitled:1', FAULTY, 'markdown'))).toEqual([FIGURE]);
  expect(await editor.open(uriIn(folder, 'old.md'), FAULTY, 'markdown')).toEqual([]);
  expect(await editor.open(uriIn(folder, 'a.py'), `# ${FAULTY}`, 'python')).toEqual([]);
});

test('house style is mended one finding at a time, or in the whole file', async () => {
  const uri = uriIn(project(), 'a.md');
  const text = '## 🚀 Start\n\nWe utilize one thing — a [key](#-start).\n';
  const [emoji] = await editor.open(uri, text);
  const [action] = await actionsAt(uri, emoji);
  expect(applied(uri, text, action)).toBe('## Start\n\nWe utilize one thing — a [key](#start).\n');
  const whole = async (kind) => {
    const actions = await editor.ask('codeAction', uri, {
      range: emoji.range,
      context: { diagnostics: [], only: [kind] },
    });
    return actions.map((it) => applied(uri, text, it));
  };
  expect(await whole('source.fixAll')).toEqual([text.replace('utilize', 'use')]);
  expect((await whole('source'))[1]).toBe('## Start\n\nWe use one thing: a [key](#start).\n');
});

test('a replacement that would change a fact is not offered', async () => {
  const swap = { frobnicate: 'build', 'tomorrow or so': 'in 3 days' };
  const rules = houseRules({ kind: 'substitution', tokens: undefined, swap });
  const uri = uriIn(project({ 'prosevet.toml': 'rules_dirs = ["r"]', 'r/house.yml': rules }), 'a.md');
  const text = 'We *frobnicate* it tomorrow or so.\n';
  const [sound, unsound] = await editor.open(uri, text);
  expect(applied(uri, text, (await actionsAt(uri, sound))[0])).toBe('We *build* it tomorrow or so.\n');
  expect((await actionsAt(uri, unsound)).map(({ title }) => title)).toEqual([
    'Suppress house.word here: quotation',
  ]);
});

test.each([
  ['a.md', `# Title\r\n\r\nFirst line.\r\n${FAULTY}\r\n`],
  ['a.md', `1. One\n2. ${FAULTY}\n3. Three\n`],
  ['a.md', `- One\n  - ${FAULTY}\n`],
  ['a.md', `> ${FAULTY}\n`],
  ['a.md', `| A |\n| - |\n| ${FAULTY} |\n`],
  ['a.md', '# A\n\nOne.\n\n---\n\n## B\n\nTwo.\n\n---\n\n## C\n\nThree.\n\n---\n\n## D\n'],
  ['a.mdx', `${FAULTY}\n`],
  ['a.rst', `Title\n=====\n\n${FAULTY}\n`],
  ['a.adoc', `= Title\n\n${FAULTY}\n`],
  ['a.html', `<body>\n  <p>${FAULTY}</p>\n</body>\n`],
  ['a.txt', `${FAULTY}\n`],
  ['a.toml', `# ${FAULTY}\nkey = 1\n`],
])('the inserted suppression holds in %s: %j', async (name, text) => {
  const uri = uriIn(project(), name);
  const [found, ...others] = await editor.open(uri, text);
  const action = (await actionsAt(uri, found)).find(({ title }) => title.startsWith('Suppress'));
  expect(codes(await editor.change(uri, { text: applied(uri, text, action) }))).toEqual(codes(others));
});

test('a new, broken or mended config or rule file counts with no word from the editor', async () => {
  const folder = project({ 'r/house.yml': 'id: [' });
  const uri = uriIn(folder, 'a.md');
  const after = (name, content) => {
    writeFileSync(join(folder, name), content);
    return editor.next(uri);
  };
  expect(await editor.open(uri, 'We frobnicate.')).toEqual([]);
  expect((await after('prosevet.toml', 'rules_dirs = ["r"]'))[0].message).toMatch(
    /^Not checked: .*house\.yml/,
  );
  expect(codes(await after('r/house.yml', houseRules()))).toEqual(['house.word']);
});

const nvim = findProgram('nvim');

test.skipIf(!nvim)(
  'Neovim, set up as the docs say, places a diagnostic after an emoji and applies its fix',
  async () => {
    const [, setUp] = /```lua\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/editors.md'), 'utf8'));
    const line = 'The 🙂 tests utilize the cache.';
    const cwd = project({
      'a.md': `${line}\n`,
      'init.lua': setUp.replace("{ 'prosevet',", `{ [[${process.execPath}]], [[${BIN}]],`),
      'drive.lua': `
      assert(vim.wait(20000, function() return #vim.diagnostic.get(0) > 0 end))
      local found = vim.diagnostic.get(0)[1]
      vim.api.nvim_win_set_cursor(0, { 1, found.col })
      vim.lsp.buf.code_action({ apply = true, filter = function(it) return it.isPreferred end })
      assert(vim.wait(20000, function() return #vim.diagnostic.get(0) == 0 end))
      io.write(vim.json.encode({ column = found.col, line = vim.api.nvim_get_current_line() }))`,
    });
    const args = [
      '--headless',
      '-n',
      '-i',
      'NONE',
      '-u',
      'init.lua',
      'a.md',
      '-c',
      'luafile drive.lua',
      '-c',
      'qa!',
    ];
    const { stdout } = await promisify(execFile)(nvim, args, {
      cwd,
      env: { PATH: process.env.PATH, HOME: cwd },
    });
    // Neovim counts bytes.
    const column = Buffer.byteLength(line.slice(0, line.indexOf('utilize')));
    expect(JSON.parse(stdout)).toEqual({ column, line: 'The 🙂 tests use the cache.' });
  },
);
