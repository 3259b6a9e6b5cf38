import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../packages/cli/dist/library.js';
import { lintJson, ROOT } from './support/cli.ts';
import { FAULTY, gatedProject } from './support/gated-project.ts';
import { QUOTE, scriptedReply } from './support/scripted-judge.js';

const { compare, finish, lint, prepare } = library;
const TEXT = `# Queue\n\nThe queue is ${QUOTE} for us.\n`;
/** Too long for one call. */
const LONG = {
  path: 'long.md',
  text: Array.from({ length: 1500 }, (_, at) => `Job ${at} runs on each host at noon.\n\n`).join(''),
};

test('the exports and their declarations are a promise, and need no other package', async () => {
  const declarations = readFileSync(join(ROOT, 'packages/cli/dist/library.d.ts'), 'utf8');
  const declared = Array.from(declarations.matchAll(/^export declare \w+ (\w+)/gm), ([, name]) => name);
  expect(Object.keys(library).sort()).toEqual([
    'accept',
    'apply',
    'compare',
    'dismiss',
    'finish',
    'lint',
    'prepare',
    'version',
  ]);
  expect(declared.sort()).toEqual(Object.keys(library).sort());
  const code = declarations.replace(/\/\*\*.*?\*\/|\/\/.*/g, '');
  expect(code).not.toMatch(/\bimport\b/);
  const pinned = code.replace(/\s+/g, ' ').replaceAll(' export ', '\nexport ').trim();
  await expect(`${pinned}\n`).toMatchFileSnapshot('../fixtures/library-api.txt');
});

test('lint gives what the command gives', async () => {
  const text = `\ufeff${FAULTY}\nOne — two.\n`;
  const cwd = gatedProject({ 'a.md': text });
  const { report } = await lintJson(['a.md', '--profile', 'strict'], { cwd });
  expect(await lint(text, { path: 'a.md', profile: 'strict', config: join(cwd, 'prosevet.toml') })).toEqual({
    ...report.documents[0],
    unchecked: [],
  });
});

test.each([
  [['Text.', { profile: 'harsh' }], 'no profile "harsh"'],
  [['Text.', { path: 'a.png' }], 'unsupported'],
  [['Text.', { path: 'a.docx' }], 'a Word file is not text'],
  [['Text.', { config: 'absent.toml' }], 'absent.toml'],
  [[undefined], 'must be a string'],
  [['Text.', { config: {} }], 'config must be the path'],
  [['Text.', 'strict'], 'must be an object'],
])('lint(%j) is refused with its cause', async (args, cause) => {
  await expect(lint(...args)).rejects.toThrow(cause);
});

test('compare finds a changed number, and a mended fault', async () => {
  const { passed, facts, fixed } = await compare(
    'It waits 30 seconds — then it stops.',
    'It waits 60 seconds. Then it stops.',
  );
  expect([passed, facts.map(({ kind }) => kind)]).toEqual([false, ['number']]);
  expect(fixed.map(({ rule_id }) => rule_id)).toContain('prose-format.no-unicode-dash');
});

test("finish asks the caller's function, within its concurrency, and anchors the confirms", async () => {
  const run = await prepare([{ path: 'a.md', text: 'It starts.\n' }, { path: 'b.md', text: TEXT }, LONG]);
  const open = { now: 0, most: 0 };
  const provider = async (prompt) => {
    open.most = Math.max(open.most, ++open.now);
    await null;
    open.now--;
    return JSON.stringify(scriptedReply(prompt));
  };
  const { coverage, documents } = await finish(run, provider, { concurrency: 2 });
  const [clean, judged] = documents;
  expect([open.most, coverage.status, clean.confirms]).toEqual([2, 'complete', []]);
  expect(TEXT.slice(judged.confirms[0].start, judged.confirms[0].end)).toBe(QUOTE);
  expect(judged.judgement_adjusted_score).toBeLessThan(judged.deterministic_score);
});

test('a provider that throws leaves its calls not judged, and the verdict as it was', async () => {
  const run = await prepare(TEXT);
  const error = new Error('No quota.');
  const { coverage, failures, documents } = await finish(run, () => Promise.reject(error));
  expect(coverage).toMatchObject({ judged: 0, status: 'partial' });
  expect(failures).toEqual(run.prompts.map(({ call_id }) => ({ call_id, error })));
  expect(documents[0].deterministic_passed).toBe(true);
  await expect(finish({ ...run }, scriptedReply)).rejects.toThrow('the object that prepare returned');
  await expect(prepare(TEXT, { packs: ['absent'] })).rejects.toThrow('no pack "absent"');
});

test("a rewrite's edits keep its markup, and what was not believed is named with the reason", async () => {
  const text = 'The [queue](q.md) is truly very **fast** today.\n';
  const run = await prepare([{ path: 'a.md', text }, LONG]);
  const { documents, not_judged } = await finish(run, (row) => {
    const [{ unit_id, findings }, ...rest] = scriptedReply({
      ...row,
      prompt: { ...row.prompt, user: row.prompt.user.replace('The ', QUOTE) },
    }).results;
    if (findings.length === 0) return 'Sorry.';
    const [{ text: shown }] = JSON.parse(row.prompt.user).passages;
    const mended = { ...findings[0], quote: shown, fix: 'replace', rewrite: shown.replace('truly ', '') };
    return { results: [{ unit_id, findings: [mended, findings[0]] }, ...rest] };
  });
  const [{ confirms, discarded }] = documents;
  const [{ start, end, text: put }] = confirms[0].edits;
  expect(text.slice(0, start) + put + text.slice(end)).toBe(text.replace('truly ', ''));
  expect(discarded[0]).toMatchObject({ quote: QUOTE, reason: 'the quote is not in the passage' });
  expect(Object.keys(not_judged)).toEqual(['unreadable']);
});
