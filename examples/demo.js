// Takes examples/demo/draft.md from a failing scan to a mended page, with a model's recorded answers in place of a live one.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

const bin = resolve(import.meta.dirname, '../packages/cli/bin/prosevet.js');
const folder = resolve('.prosevet/demo');
rmSync(folder, { recursive: true, force: true });
cpSync(join(import.meta.dirname, 'demo'), folder, { recursive: true });

const show = (title) => console.log(`\n${title}\n\n${readFileSync(join(folder, 'draft.md'), 'utf8')}`);

show('The draft:');
for (const command of [
  'draft.md',
  'draft.md --fix --unsafe-fixes',
  'review draft.md --rewrite --out run --require-complete --provider replay --recording recorded-answers.jsonl',
  'judgement accept --all --out run',
  'judgement apply --out run',
  'draft.md',
]) {
  console.log(`\n$ prosevet ${command}`);
  const { status } = spawnSync(process.execPath, [bin, ...command.split(' ')], {
    cwd: folder,
    stdio: 'inherit',
  });
  // The draft is meant to fail the gate, which is status 1.
  if (status !== 0 && status !== 1) process.exit(2);
}
show('The mended page, which is in .prosevet/demo with its review:');
