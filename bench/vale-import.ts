// Times prosevet beside Vale on the same imported rules, in one run. It takes the folder of styles, if one is given.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogue } from '@prosevet/core/ruleset';
import { CORPUS_STYLES, valeProject } from '../evaluation/vale-project.ts';
import { BIN } from './measure.ts';

const cwd = await valeProject(process.argv[2] ?? CORPUS_STYLES, 'all');
const { NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;

interface Times {
  wall: number;
  cpu: number;
}

/** The shell's `time` gives the CPU time of any program, which a busy machine disturbs less than the wall time. */
function timed(...command: string[]): Times {
  const script = 'TIMEFORMAT="%R %U %S"; time "$@" >/dev/null';
  const run = spawnSync('bash', ['-c', script, 'bash', ...command], { cwd, env, encoding: 'utf8' });
  if (run.status !== 0 && run.status !== 1) throw new Error(`${command.join(' ')} failed: ${run.stderr}`);
  const [wall = 0, user = 0, system = 0] = (run.stderr.trim().split('\n').at(-1) ?? '')
    .split(' ')
    .map(Number);
  return { wall, cpu: user + system };
}

timed(process.execPath, BIN, 'import', 'vale');
const ownRulesOff = catalogue()
  .map(({ id }) => `${id} = "off"\n`)
  .join('');
const config = readFileSync(join(cwd, 'prosevet.toml'), 'utf8');
writeFileSync(join(cwd, 'same-rules.toml'), config.replace(/^\[categories\]\n/m, `$&${ownRulesOff}`));

const scan = (file: string): Times =>
  timed(process.execPath, BIN, 'docs', '--config', file, '--no-cache', '--max-findings', '1000000');
const middle = (runs: Times[]): Times => runs.toSorted((a, b) => a.wall - b.wall)[runs.length >> 1] as Times;

// Our runs stand on both sides of Vale's, so that a slow spell of the machine falls on both alike.
const before = [scan('same-rules.toml'), scan('same-rules.toml')];
const vale = timed('vale', '--no-global', 'docs');
const rows: [string, Times][] = [
  ['Vale', vale],
  ['prosevet, the same rules', middle([...before, scan('same-rules.toml')])],
  ['prosevet, with its own rules too', scan('prosevet.toml')],
];
for (const [name, { wall, cpu }] of rows) {
  const ratios = `${(vale.wall / wall).toFixed(1)} times as fast, ${(vale.cpu / cpu).toFixed(1)} by CPU time`;
  console.log(
    `${name.padEnd(34)}${wall.toFixed(2).padStart(7)} s${cpu.toFixed(2).padStart(8)} s of CPU  ${name === 'Vale' ? '' : ratios}`,
  );
}
console.log('The target is 20 times as fast on the same rules.');
