import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLEAN, commitAll, FAULTY, gatedProject, git } from '../support/gated-project.ts';
import { findProgram } from '../support/programs.ts';
import { freshClone, run } from './user-shell.ts';

const preCommit = process.env.PRE_COMMIT || findProgram('pre-commit');

test.skipIf(!preCommit)('pre-commit installs both hooks from a clone, and they stop a bad commit', () => {
  const repo = freshClone();
  // "system" keeps pre-commit from downloading a Node of its own.
  const hooks = ['prosevet', 'prosevet-commit-msg'].map((id) => ({ id, language_version: 'system' }));
  const config = { repos: [{ repo, rev: git(repo, 'rev-parse', 'HEAD'), hooks }] };
  const cwd = gatedProject({ '.pre-commit-config.yaml': JSON.stringify(config), 'old.md': FAULTY });
  commitAll(cwd);
  git(cwd, 'config', 'user.name', 'Test');
  git(cwd, 'config', 'user.email', 'test@example.invalid');
  run(cwd, [preCommit, 'install', '--install-hooks', '-t', 'pre-commit', '-t', 'commit-msg']);
  const commit = (text, message) => {
    writeFileSync(join(cwd, 'new.md'), text);
    git(cwd, 'add', 'new.md');
    return run(cwd, ['git', 'commit', '--message', message]);
  };
  expect(() => commit(FAULTY, 'Add a page')).toThrow('new.md:1:4: error');
  expect(() => commit(CLEAN, 'Add a page to frobnicate')).toThrow('COMMIT_EDITMSG:1:15: error');
  expect(commit(CLEAN, 'Add a page')).toContain('1 file changed');
});
