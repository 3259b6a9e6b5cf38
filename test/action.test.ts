import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { project, ROOT } from './support/cli.ts';
import { CLEAN, commitAll, FAULTY, gatedProject, git } from './support/gated-project.ts';
import { findProgram } from './support/programs.ts';

const action = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
const actionlint = findProgram('actionlint');
const ODD_NAME = '-$(touch ran) [a].md';

/** A repository as GitHub keeps it: the base has moved on, and `merge` joins the request to it. */
function repository(changes = { [ODD_NAME]: FAULTY, 'code.py': 'pass\n' }, rule = {}) {
  const origin = gatedProject({ 'old.md': FAULTY, 'kept.md': CLEAN, 'deleted.md': CLEAN }, rule);
  commitAll(origin);
  git(origin, 'switch', '-c', 'topic');
  rmSync(join(origin, 'deleted.md'));
  for (const [name, text] of Object.entries(changes)) writeFileSync(join(origin, name), text);
  const head = commitAll(origin);
  git(origin, 'switch', 'main');
  writeFileSync(join(origin, 'old.md'), `${CLEAN}\n${FAULTY}`);
  const base = commitAll(origin);
  git(origin, 'switch', '-c', 'merge');
  git(origin, 'merge', '--no-edit', 'topic');
  const checkout = (branch, ...flags) => {
    const cwd = project();
    git(cwd, 'clone', '--branch', branch, ...flags, pathToFileURL(origin).href, '.');
    return cwd;
  };
  return {
    checkout,
    event: (body = null) => ({ pull_request: { base: { sha: base }, head: { sha: head }, body } }),
  };
}

/** Runs the last step of action.yml as the runner does. */
function runAction(cwd, event, inputs = {}) {
  const runner = project({ event: JSON.stringify(event), summary: '', output: '' });
  const { run, env } = action.runs.steps.at(-1);
  const filled = Object.entries(env).map(([variable, expression]) => {
    const name = /inputs\.([\w-]+)/.exec(expression)[1];
    return [variable, inputs[name] ?? action.inputs[name].default ?? ''];
  });
  const { status, stdout } = spawnSync('bash', ['-e', '-c', run], {
    cwd,
    encoding: 'utf8',
    env: {
      ...Object.fromEntries(filled),
      PATH: process.env.PATH,
      PROSEVET_CACHE_DIR: join(runner, 'cache'),
      GITHUB_ACTION_PATH: ROOT,
      GITHUB_EVENT_PATH: join(runner, 'event'),
      GITHUB_STEP_SUMMARY: join(runner, 'summary'),
      GITHUB_OUTPUT: join(runner, 'output'),
    },
  });
  const files = Array.from(stdout.matchAll(/^::error file=([^,]+)/gm), ([, file]) => file);
  const read = (name) => readFileSync(join(runner, name), 'utf8');
  return { status, stdout, files, summary: read('summary'), output: read('output') };
}

const { checkout, event } = repository();

test('it advises on the changed files of a shallow checkout, and writes the card', () => {
  const run = runAction(checkout('merge', '--depth=1'), event());
  expect(run).toMatchObject({ status: 0, files: [ODD_NAME], output: 'status=1\nscore=80\n' });
  expect(run.summary).toContain(`\n    FAIL ${ODD_NAME}  score 80`);
});

test('it fails when asked to, also on a checkout of the branch itself', () => {
  expect(runAction(checkout('topic'), event(), { 'fail-on-findings': 'true' })).toMatchObject({
    status: 1,
    files: [ODD_NAME],
  });
});

test('the description is checked as text, and no shell runs any of it', () => {
  const cwd = checkout('merge');
  const run = runAction(cwd, event(`"; touch ran; $(touch ran)\n::error::forged\n\n${FAULTY}`), {
    'check-description': 'true',
  });
  expect(run.files.sort()).toEqual([ODD_NAME, 'PULL_REQUEST_DESCRIPTION']);
  expect(run.stdout).not.toMatch(/^::error::forged/m);
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
  for (const step of action.runs.steps) expect(step.run).not.toContain('${{');
});

test('fail-on-new fails on one added warning, and says when it cannot tell what is new', () => {
  const other = repository({ 'kept.md': `${CLEAN}\n${FAULTY}` }, { severity: 'warning' });
  const cwd = other.checkout('merge', '--depth=1');
  expect(runAction(cwd, other.event(), { 'fail-on-findings': 'true' }).status).toBe(0);
  expect(runAction(cwd, other.event(), { 'fail-on-new': 'true' })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('::warning file=kept.md,line=3'),
  });
  expect(runAction(cwd, {}, { 'fail-on-new': 'true' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('was not applied'),
  });
});

test('changed-lines leaves out the old faults of a changed file', () => {
  const other = repository({ 'old.md': `${FAULTY}\nThe queue is short.\n` });
  const cwd = other.checkout('merge', '--depth=1');
  expect(runAction(cwd, other.event()).files).toEqual(['old.md']);
  expect(runAction(cwd, other.event(), { 'changed-lines': 'true', 'fail-on-new': 'true' })).toMatchObject({
    status: 0,
    files: [],
  });
});

test('a push checks every path', () => {
  expect(runAction(checkout('main'), { ref: 'refs/heads/main' }).files).toEqual(['old.md']);
});

test('a request with no prose passes and says so, and a mistyped path does not', () => {
  const other = repository({ 'code.py': 'pass\n' });
  const cwd = other.checkout('merge');
  const gate = { 'fail-on-findings': 'true' };
  expect(runAction(cwd, other.event(), gate)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('changes no file'),
  });
  expect(runAction(cwd, other.event(), { ...gate, paths: '.\ndosc' }).status).toBe(2);
});

test('a checkout that lacks the request or its base, or a wrong input, fails even an advisory run', () => {
  for (const cwd of [checkout('topic', '--depth=1'), checkout('main')]) {
    expect(runAction(cwd, event())).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('fetch-depth: 0'),
    });
  }
  expect(runAction(checkout('merge'), event(), { 'fail-on-findings': 'yes' }).status).toBe(2);
});

test.skipIf(!actionlint)(
  "actionlint accepts the example workflows, and their use of the Action's inputs",
  () => {
    const cwd = project();
    git(cwd, 'init');
    cpSync(join(ROOT, 'examples/workflows'), join(cwd, '.github/workflows'), { recursive: true });
    cpSync(join(ROOT, 'action.yml'), join(cwd, 'action.yml'));
    // It reads the inputs of a local action only.
    const local = readFileSync(join(ROOT, 'examples/workflows/pull-request.yml'), 'utf8').replace(
      /OWNER\/\S+/,
      './',
    );
    const lint = (workflow) => {
      writeFileSync(join(cwd, '.github/workflows/local.yml'), workflow);
      return spawnSync(actionlint, [], { cwd, encoding: 'utf8' });
    };
    expect(lint(local)).toMatchObject({ status: 0, stdout: '' });
    expect(lint(local.replace('baseline:', 'base:')).status).toBe(1);
  },
);
