import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, ROOT } from './support/cli.ts';

test('the demo takes a failing draft to a page that passes, with recorded answers, as the README shows', () => {
  const cwd = project();
  const env = { PROSEVET_CACHE_DIR: join(cwd, 'cache') };
  const { status, stdout } = spawnSync(process.execPath, [join(ROOT, 'examples/demo.js')], {
    cwd,
    env,
    encoding: 'utf8',
  });
  expect(status, 'If the prompts changed, record the answers again as CONTRIBUTING.md says.').toBe(0);
  expect(stdout).toMatch(/FAIL draft\.md.*recorded.*PASS draft\.md {2}score 100/s);

  const [, diff] = /^```diff\n(.*?)^```/ms.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
  const side = (sign) =>
    diff.replace(new RegExp(`^[${sign === '-' ? '+' : '-'}].*\\n`, 'gm'), '').replace(/^./gm, '');
  expect(side('-')).toBe(readFileSync(join(ROOT, 'examples/demo/draft.md'), 'utf8'));
  expect(side('+')).toBe(readFileSync(join(cwd, '.prosevet/demo/draft.md'), 'utf8'));
});
