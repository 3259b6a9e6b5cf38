import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli.ts';

test('V8 takes the code cache that the build saved', () => {
  const load = JSON.stringify(join(ROOT, 'packages/cli/bin/load.js'));
  const script = `require(${load}).load().script.cachedDataRejected`;
  expect(String(execFileSync(process.execPath, ['-p', script]))).toContain('false');
});
