import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lintJson, project, prosevet } from './support/cli.ts';
import { QUOTE, scriptedReply } from './support/scripted-judge.js';

const TEXT = `The queue is ${QUOTE} for us.\n`;
const ARGS = ['a.md', '--judgement', 'run'];

async function judged(answer = scriptedReply) {
  const cwd = project({ 'a.md': TEXT, 'b.md': TEXT });
  await prosevet(['judgement', 'prepare', 'a.md', '--out', 'run'], { cwd });
  const rows = readFileSync(join(cwd, 'run/prompts.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const responses = rows.map((row) => `${JSON.stringify({ call_id: row.call_id, response: answer(row) })}\n`);
  writeFileSync(join(cwd, 'run/responses.jsonl'), responses.join(''));
  await prosevet(['judgement', 'finish', '--out', 'run'], { cwd });
  return cwd;
}

test("confirms appear in every format as the model's, and change no count or status", async () => {
  const cwd = await judged();
  const plain = await lintJson(['a.md'], { cwd });
  const { status, report } = await lintJson(ARGS, { cwd });
  const [{ confirms, ...document }] = report.documents;
  expect([status, report.summary, document]).toEqual([0, plain.report.summary, plain.report.documents[0]]);
  expect(confirms[0]).toMatchObject({ line: 1, column: 14, matched_text: QUOTE });
  for (const format of ['text', 'github', 'sarif', 'markdown', 'html']) {
    const run = await prosevet([...ARGS, '--format', format], { cwd });
    expect(run.status).toBe(0);
    expect(run.stdout).toMatch(/Model(?:'|&#39;)s opinion: ⟦It says/);
    expect(run.stdout).not.toMatch(/^::(?:error|warning)|"level": "error"|<li data-level="error"/m);
    expect(run.stdout).not.toContain('\u001b');
  }
});

test('a file that changed since the run, or was never in it, is named and gets no confirms', async () => {
  const cwd = await judged();
  appendFileSync(join(cwd, 'a.md'), '\nOne more line.\n');
  const { report } = await lintJson(['b.md', ...ARGS], { cwd });
  expect(report.documents.map(({ confirms }) => confirms)).toEqual([undefined, undefined]);
  expect(report.notes.slice(1)).toEqual([
    'Changed since that run, so what the model found there is left out: a.md.',
    'Not in that run: b.md.',
  ]);
});

test('a run with no answers is not shown as clean, and a missing run is an error', async () => {
  const cwd = await judged(() => ({}));
  expect((await lintJson(ARGS, { cwd })).report.notes).toContain('Only partly judged in that run: a.md.');
  expect((await prosevet(['a.md', '--judgement', 'absent'], { cwd })).status).toBe(2);
});
