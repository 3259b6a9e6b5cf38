import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prosevet } from './support/cli.ts';
import { confirm, judgedProject, where } from './support/judged-run.ts';

const TEXT =
  '# Setup\r\n\r\nThe [tool](t.md) is truly a gizmo. It waits\r\n30 seconds.\r\n\r\n```sh\r\ntool --now\r\n```\r\n';
const mended = (text) => text.replace('truly a gizmo', 'a helper');

/** Plays the round to its end. `rewrites` has one function for each attempt. */
async function rewritten(rewrites, meaning = () => []) {
  const it = judgedProject({ 'a.md': TEXT });
  await it.prepare('a.md');
  it.answer(where(confirm('truly')));
  const notes = [];
  for (
    await it.stage('finish', '--rewrite');
    it.rows('run/retry.jsonl').length > 0;
    await it.stage('finish', '--rewrite')
  ) {
    const answer = (text, { note }, { kind }) => {
      if (kind === 'meaning') return meaning(text);
      const rewrite = rewrites[notes.push(note) - 1](text);
      return [confirm('# Setup', { rule_id: 'rewrite.passage', fix: 'replace', rewrite })];
    };
    it.answer(answer, 'run', 'retry');
  }
  const rows = it.rows('run/findings.jsonl');
  return { ...it, notes, found: rows, row: rows.find(({ kind }) => kind === 'rewrite') };
}

test('a passage is mended for its confirms and scan findings, and apply keeps every other byte', async () => {
  const it = await rewritten([mended]);
  expect(it.notes).toEqual([expect.stringMatching(/"truly": It says nothing.*"gizmo"/s)]);
  expect(it.row).toMatchObject({
    rewrite_status: 'accepted',
    counted: false,
    mends: [it.found.find(({ quote }) => quote === 'truly').id],
  });
  expect(it.report().documents[0].deterministic_passed).toBe(false);
  expect(it.read('a.md')).toBe(TEXT);
  await it.stage('accept', '--all');
  await it.stage('apply');
  expect(it.read('a.md')).toBe(mended(TEXT));
  writeFileSync(join(it.cwd, 'old.md'), TEXT);
  const compared = await prosevet(['compare', 'old.md', 'a.md', '--strict'], { cwd: it.cwd });
  expect(compared).toMatchObject({ status: 0, stdout: expect.stringContaining('1 acknowledged') });
});

test.each([
  ['a figure', (text) => mended(text).replace('30', '60'), 'fact check'],
  ['a link', (text) => mended(text).replace('t.md', 'u.md'), 'fact check'],
  ['code', (text) => mended(text).replace('--now', '--later'), /fact check|code block/],
  ['markup', (text) => mended(text).replace('It waits', '**It waits'), 'markup'],
  ['the findings', (text) => mended(text).replace('. It', ' — it'), 'no-unicode-dash'],
])(
  'a rewrite that harms %s is asked for again with the reason, and then withheld',
  async (_, harm, reason) => {
    const { notes, row } = await rewritten([harm, harm]);
    expect(notes).toEqual([expect.not.stringContaining('refused'), expect.stringMatching(reason)]);
    expect(row).toMatchObject({ rewrite: null, rewrite_status: expect.stringMatching(reason) });
  },
);

test('a change of meaning is refused, a second attempt may pass, and reuse asks for none of it again', async () => {
  const slip = confirm('a toy', { rule_id: 'meaning.changed-claim', explanation: 'It was no toy.' });
  const it = await rewritten([(text) => text.replace('truly a gizmo', 'a toy'), mended], where(slip));
  expect(it.notes[1]).toContain('It was no toy.');
  expect(it.row.rewrite).toContain('a helper');
  await it.prepare('a.md', '--reuse', 'run');
  await it.stage('finish', '--rewrite');
  expect([it.rows('run/prompts.jsonl'), it.rows('run/findings.jsonl')]).toEqual([[], it.found]);
});
