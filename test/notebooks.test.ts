import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { viewOf } from '../packages/core/src/document/notebook-view.ts';
import { readMarkdown } from '../packages/core/src/formats/markdown/reader.ts';
import { readNotebook } from '../packages/core/src/formats/notebook/reader.ts';
import { editsForView } from '../packages/core/src/revision/rewrites/notebook-edits.ts';
import { applyEdits } from '../packages/core/src/text/edits.ts';
import { lintJson, project, prosevet } from './support/cli.ts';
import { notebook } from './support/documents.ts';
import { change } from './support/edited-project.ts';
import { confirm, judgedProject, where } from './support/judged-run.ts';
import { breaches, markupSoup } from './support/reader-contract.ts';

const CODE = ['x = "recieve"\nprint(x)', 'secret recieve\n'];
const withText = (text) => notebook('# Café\n\n```\nopen', CODE, text).replaceAll('é', '\\u00e9');
const SOURCE = withText('The "café" will recieve it.\nIt is basically a "big" one.');
const read = (cwd, name) => readFileSync(join(cwd, name), 'utf8');

test('each cell reads as its Markdown does, and the whole keeps the contract of readers', () => {
  fc.assert(
    fc.property(markupSoup, markupSoup, (first, second) => {
      const { document } = readNotebook(
        notebook(first, CODE, second).replaceAll('a', (it, at, all) =>
          all.startsWith('lpha', at + 1) ? '\\u0061' : it,
        ),
      );
      const texts = (it) => it.blocks.map(({ text }) => text);
      expect(breaches(document)).toEqual([]);
      expect(texts(document)).toEqual([first, second].flatMap((it) => texts(readMarkdown(it).document)));
    }),
    { numRuns: 300 },
  );
});

test('any new text of a cell is spelled as Jupyter would save it', () => {
  const text = fc
    .array(fc.constantFrom('a', 'bc', ' ', '\n', '\n', '"', '\\', '🎈', '\t'), { minLength: 1 })
    .map((it) => `x${it.join('')}`);
  fc.assert(
    fc.property(text, text, (old, fresh) => {
      const source = notebook(old, CODE);
      const { cells } = readNotebook(source).document;
      const edits = editsForView(
        cells,
        viewOf(cells).text.replace(old, () => fresh),
      );
      const result = JSON.parse(applyEdits(source, edits));
      result.cells[0].source = result.cells[0].source.filter(Boolean);
      expect(result).toEqual(JSON.parse(notebook(fresh, CODE)));
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['{"cells": [\n<<<<<<< HEAD\n', 'it is not valid JSON: it holds a merge conflict (line 2)'],
  ['{"cells": [{"cell_type": "Markdown", "outputs": [NaN, -Infinity]}]}', 'the "cell_type" of cell 1 is not'],
  ['{"a": 1}', 'it is not a notebook'],
  ['{"worksheets": []}', 'Open it in Jupyter and save it'],
  ['{"cells": [{"cell_type": "markdown", "source": [1]}]}', 'the source of cell 1 is not text'],
])('%s is unreadable, with the cause', (source, cause) => {
  expect(readNotebook(source).reason).toContain(cause);
});

test('a finding stands at its place in the JSON and names its cell, once the config asks for notebooks', async () => {
  const cwd = project({ 'a.ipynb': SOURCE, '.ipynb_checkpoints/a.ipynb': SOURCE, 'b.md': 'Fine.' });
  expect((await lintJson(['.'], { cwd })).report.documents).toHaveLength(1);
  writeFileSync(join(cwd, 'prosevet.toml'), 'extra_formats = ["notebook"]');
  const { documents } = (await lintJson(['.'], { cwd })).report;
  expect(documents.map(({ path }) => path)).toEqual(['a.ipynb', 'b.md']);
  const typos = documents[0].findings.filter((it) => it.matched_text === 'recieve');
  expect(typos).toMatchObject([{ cell: 3, start: SOURCE.indexOf('recieve it') }]);
  expect((await prosevet(['a.ipynb'], { cwd })).stdout).toContain('(cell 3)');
});

test('--fix keeps every other byte, in a file of any layout', async () => {
  const saved = {
    'a.ipynb': SOURCE,
    'b.ipynb': SOURCE.replaceAll('\n', '\r\n'),
    'c.ipynb': SOURCE.replace(/\n */g, ''),
  };
  const cwd = project(saved);
  await prosevet([...Object.keys(saved), '--fix'], { cwd });
  for (const [name, source] of Object.entries(saved))
    expect(read(cwd, name)).toBe(source.replace('recieve it', 'receive it'));
});

test('the judge reads cells as Markdown with their code and no outputs, and its rewrites are escaped', async () => {
  const { cwd, prepare, answer, stage, rows } = judgedProject({ 'a.ipynb': SOURCE });
  await prepare('a.ipynb');
  const shown = [];
  const findings = where(
    confirm('basically a "big"', { fix: 'replace', rewrite: 'a "big"' }),
    confirm('The "café"', { fix: 'replace', rewrite: 'The *"café"*' }),
  );
  answer((text) => shown.push(text) && findings(text));
  expect(shown.join()).toContain('```python\nx = "recieve"\nprint(x)\n```');
  expect(shown.join()).not.toMatch(/secret|cell_type/);
  await stage('finish');
  expect(rows('run/findings.jsonl')).toMatchObject(Array(2).fill({ cell: 3, rewrite_status: 'accepted' }));
  const mended = withText('The *"café"* will recieve it.\nIt is a "big" one.');
  await stage('compare', '--apply-preview');
  await prosevet(['edit', 'suggest', 'a.ipynb', '--from-run', 'run'], { cwd });
  await prosevet(['edit', 'apply', 'a.ipynb', '--accept', 'S-001,S-002', '--out', 'b.ipynb'], { cwd });
  await stage('accept', ...rows('run/findings.jsonl').map(({ id }) => id));
  await stage('apply');
  for (const name of ['run/preview/a.ipynb', 'b.ipynb', 'a.ipynb'])
    expect(read(cwd, name), name).toBe(mended);
});

test('an editor quotes what Jupyter shows, and cannot join two cells', async () => {
  const items = [change('"big" one.', '"big\\"\none.'), change('```\n\n<!-- cell 3 -->\nThe', 'The')];
  const cwd = project({ 'a.ipynb': SOURCE, 'items.json': JSON.stringify(items) });
  const edit = (name, ...args) => prosevet(['edit', name, 'a.ipynb', ...args], { cwd });
  await edit('suggest', 'items.json');
  await edit('apply', '--accept', 'S-001', '--out', 'b.ipynb');
  expect(read(cwd, 'b.ipynb')).toBe(withText('The "café" will recieve it.\nIt is basically a "big\\"\none.'));
  expect((await edit('apply', '--accept', 'S-002', '--out', 'c.ipynb')).stderr).toContain(
    'cannot add, remove or join cells',
  );
});
