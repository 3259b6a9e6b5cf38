import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compare } from '../packages/cli/dist/library.js';
import { project, prosevet } from './support/cli.ts';

const OLD = 'Please do not:\n\n- Archive old reports\n\nWait 5 seconds. It is really fast.\n';
const REWORDED = OLD.replace('Archive', 'Shred').replace('really ', '');
const DECISIONS = '.prosevet-decisions.json';

async function run(cwd, ...args) {
  const result = await prosevet(['compare', ...args, '--format', 'json'], { cwd });
  return { ...result, report: result.stdout === '' ? undefined : JSON.parse(result.stdout) };
}

/** A stand-in for a model. It confirms "Shred" wherever a rewritten passage holds it. */
function reply({ prompt }) {
  const finding = { rule_id: 'meaning.changed-claim', verdict: 'confirm', quote: 'Shred', start: 0, end: 0 };
  const findings = [{ ...finding, explanation: 'It said "Archive".', fix: 'none', rewrite: '' }];
  return { results: JSON.parse(prompt.user).pairs.map(({ unit_id }) => ({ unit_id, findings })) };
}

test('what is unexplained is shown as a word diff, is counted, and fails only with --strict', async () => {
  const cwd = project({ 'a.md': OLD, 'b.md': REWORDED });
  const { status, stdout } = await prosevet(['compare', 'a.md', 'b.md'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain('line 3  ⟦[-Archive-]{+Shred+} old reports⟧');
  expect(stdout).toContain('⟦It is [-really -]fast.⟧');
  expect(stdout).toContain('Passed: no changed fact was found; 1 change unexplained;');
  expect((await run(cwd, 'a.md', 'b.md', '--strict')).status).toBe(1);
});

test('an acknowledged change fails nothing from then on, and another change of the same words does', async () => {
  const cwd = project({ 'a.md': OLD, 'b.md': OLD.replace('5', '6') });
  const [{ id }] = (await run(cwd, 'a.md', 'b.md')).report.documents[0].facts;
  const unknown = await run(cwd, 'a.md', 'b.md', '--acknowledge', id, 'nonesuch');
  expect([unknown.status, existsSync(join(cwd, DECISIONS))]).toEqual([2, false]);
  expect((await run(cwd, 'a.md', 'b.md', '--acknowledge', id)).status).toBe(0);
  const later = await run(cwd, 'a.md', 'b.md', '--strict');
  expect([later.status, later.report.documents[0].acknowledged.map((it) => it.id)]).toEqual([0, [id]]);
  writeFileSync(join(cwd, 'b.md'), OLD.replace('5', '7'));
  expect((await run(cwd, 'a.md', 'b.md')).status).toBe(1);
});

test('in two folders, a link to a renamed heading of another page must be mended', async () => {
  const link = (anchor) => `See [setup](guide.md#${anchor}).\n`;
  const cwd = project({
    'a/guide.md': '# 🚀 Setup\n',
    'a/mended.md': link('-setup'),
    'a/stale.md': link('-setup'),
    'b/guide.md': '# Setup\n',
    'b/mended.md': link('setup'),
    'b/stale.md': link('-setup'),
  });
  const { documents } = (await run(cwd, 'a', 'b', '--strict')).report;
  expect(documents.map(({ facts, passed }) => [facts.map(({ kind }) => kind), passed])).toEqual([
    [[], true],
    [[], true],
    [['anchor'], false],
  ]);
});

test("--review shows a model's confirms first, and they change no status", async () => {
  const judge = `console.log(JSON.stringify((${reply})(JSON.parse(require('fs').readFileSync(0, 'utf8')))))`;
  const cwd = project({ 'a.md': OLD, 'b.md': REWORDED, 'judge.cjs': judge });
  const flags = ['compare', 'a.md', 'b.md', '--provider', 'command', '--command', 'node judge.cjs'];
  const { status, stdout } = await prosevet([...flags, '--review', '--out', 'run'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^A model read 1 of 1 changed passage, .*\n {2}b\.md:3 {2}meaning\.changed-claim {2}⟦Shred⟧/,
  );
  const { passages } = JSON.parse(
    JSON.parse(readFileSync(join(cwd, 'run/prompts.jsonl'), 'utf8')).prompt.user,
  );
  expect(passages[0].text).toContain('Please do not:\n\n- Archive old reports');
  expect((await prosevet(flags, { cwd })).stderr).toContain('--provider has no effect without --review');
});

test('the library asks about a paragraph that was cut whole, and names a call that failed', async () => {
  const asked = [];
  const review = (row) => asked.push(row.prompt.user) && reply(row);
  const result = await compare(`${OLD}\nParking is free.\n`, REWORDED, { review });
  expect(asked.join()).toContain('Parking is free.');
  expect(result.review.confirms).toMatchObject([{ line: 3, quote: 'Shred' }]);
  const failed = await compare(OLD, REWORDED, { review: () => Promise.reject(new Error('down')) });
  expect([failed.passed, failed.review.coverage.status, failed.review.failures.length]).toEqual([
    true,
    'partial',
    1,
  ]);
});

test('a cut that the author accepted with edit apply passes', async () => {
  const change = {
    level: 'line',
    category: 'cut',
    problem: 'Off topic.',
    quote: ' Parking is free.',
    change: { replace: '' },
  };
  const cwd = project({
    'a.md': 'The kiosk accepts cards. Parking is free.\n',
    'items.json': JSON.stringify([change]),
  });
  await prosevet(['edit', 'suggest', 'a.md', 'items.json'], { cwd });
  await prosevet(['edit', 'apply', 'a.md', '--accept', 'S-001', '--out', 'b.md'], { cwd });
  const { status, report } = await run(cwd, 'a.md', 'b.md', '--strict');
  expect([status, report.documents[0].acknowledged.length]).toEqual([0, 1]);
});

test.each([
  ['Wait 9 seconds.', 'number changed: ⟦5 seconds⟧ to ⟦9 seconds⟧'],
  ['Do not wait 5 seconds.', 'negation changed'],
  ['Wait five seconds.', undefined],
])('after an edit to %j, the agent hook says %j', async (new_string, line) => {
  const cwd = project({ 'prosevet.toml': '[agent]\ncheck = true\n', 'a.md': `Run it. ${new_string}\n` });
  const tool_input = { file_path: 'a.md', old_string: 'Wait 5 seconds.', new_string };
  const input = JSON.stringify({ hook_event_name: 'PostToolUse', cwd, tool_name: 'Edit', tool_input });
  const { stdout } = await prosevet(['agent', 'hook'], { cwd, input });
  if (line) expect(JSON.parse(stdout).hookSpecificOutput.additionalContext).toContain(line);
  else expect(stdout).toBe('');
});
