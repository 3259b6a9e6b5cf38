import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sourceOfWord } from '../packages/core/src/formats/word/paragraphs.ts';
import { notebook, paragraph, run, wordFile } from './support/documents.ts';
import { confirm, judgedProject, where } from './support/judged-run.ts';

const mended = (text) => text.replace('is truly a', 'is a').replace('tool. It', '"tool".\n\nIt');
const CODE = ['go("a")', 'out\n'];
const TEXT = 'It is truly a **big** tool. It runs at night.';

test('the rewrite of a whole passage is spelled for a notebook and for a Word file', async () => {
  const body = run('It is truly a ') + run('big', '<w:b/>') + run(' tool. It runs at night.');
  const it = judgedProject({
    'a.ipynb': notebook('# Setup', CODE, TEXT),
    'b.docx': wordFile(paragraph('Setup', 'berschrift1') + paragraph(body)),
  });
  await it.prepare('a.ipynb', 'b.docx');
  it.answer(where(confirm('truly')));
  const answer = (text, _pair, { kind }) =>
    kind === 'meaning'
      ? []
      : [confirm('# Setup', { rule_id: 'rewrite.passage', fix: 'replace', rewrite: mended(text) })];
  for (
    await it.stage('finish', '--rewrite');
    it.rows('run/retry.jsonl').length > 0;
    await it.stage('finish', '--rewrite')
  )
    it.answer(answer, 'run', 'retry');
  const rewrites = it.rows('run/findings.jsonl').filter(({ kind }) => kind === 'rewrite');
  expect(rewrites.map((row) => row.rewrite_status)).toEqual(['accepted', 'accepted']);
  await it.stage('accept', ...rewrites.map(({ id }) => id));
  await it.stage('apply');
  expect(it.read('a.ipynb')).toBe(notebook('# Setup', CODE, mended(TEXT)));
  expect(sourceOfWord(readFileSync(join(it.cwd, 'b.tracked.docx'))).text).toBe(
    '# Setup\nIt is a **big** "tool".\nIt runs at night.\n',
  );
});
