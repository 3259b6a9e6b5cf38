// Times prosevet beside Vale in one run, each as a fresh process.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { PromptRow } from '@prosevet/judgement/prompts';
import { CORPUS } from '../evaluation/corpus.ts';
import { BIN, type Measurement, measure, median, prosevet } from './measure.ts';

const scratch = mkdtempSync(join(tmpdir(), 'prosevet-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const wordsIn = (text: string): number => text.replace(/```[\s\S]*?```/g, '').split(/\s+/).length;
const run = (command: string[], env?: Record<string, string>): Measurement => measure(command, scratch, env);

function report(name: string, { seconds, megabytes }: Measurement): void {
  const memory = Number.isNaN(megabytes) ? '' : `${megabytes.toFixed(0).padStart(6)} MB`;
  console.log(`  ${name.padEnd(36)}${seconds.toFixed(3).padStart(9)} s${memory}`);
}

/** The median of each. They take turns, so that a slow spell of the machine falls on all alike. */
function inTurns(rounds: number, contenders: Record<string, () => Measurement>): Measurement[] {
  const results = Array.from({ length: rounds }, () => Object.values(contenders).map((once) => once()));
  return Object.keys(contenders).map((name, index) => {
    const middle = median(results.map((round) => round[index] as Measurement));
    report(name, middle);
    return middle;
  });
}

function timed(name: string, runs: number, once: () => Measurement): Measurement {
  return inTurns(runs, { [name]: once })[0] as Measurement;
}

function ratio(name: string, value: number, target: string): void {
  console.log(`  => ${name}: ${value.toFixed(1)} (target: ${target})`);
}

function sampleTexts(): string[] {
  const folders = existsSync(CORPUS) ? [join(CORPUS, 'human'), join(CORPUS, 'model')] : ['docs'];
  console.log(`Documents from ${folders.join(' and ')}. PROSEVET_CORPUS names another corpus.`);
  return folders.flatMap((folder) =>
    readdirSync(folder)
      .sort()
      .filter((name) => name.endsWith('.md'))
      .map((name) => readFileSync(join(folder, name), 'utf8')),
  );
}

/** Each copy ends in its own number, so that no cache can answer one with another. */
function writeDocuments(folder: string, texts: string[], count: number): void {
  mkdirSync(join(scratch, folder));
  for (let index = 0; index < count; index++) {
    writeFileSync(join(scratch, folder, `${index}.md`), `${texts[index % texts.length]}\n\nCopy ${index}.\n`);
  }
}

function compareWithVale(target: string, runs: number, ours: Measurement, goal: string): void {
  if (!hasVale) return;
  const theirs = timed('Vale, the compiled rules', runs, () =>
    run(['vale', '--config', 'vale/.vale.ini', target]),
  );
  ratio('times as fast as Vale', theirs.seconds / ours.seconds, goal);
}

function answerEveryUnit(): void {
  const rows = readFileSync(join(scratch, 'run/prompts.jsonl'), 'utf8').trim().split('\n');
  const replies = rows.map((line) => {
    const { call_id, unit_ids } = JSON.parse(line) as PromptRow;
    return JSON.stringify({
      call_id,
      response: { results: unit_ids.map((unit_id) => ({ unit_id, findings: [] })) },
    });
  });
  writeFileSync(join(scratch, 'run/responses.jsonl'), `${replies.join('\n')}\n`);
}

const vale = spawnSync('vale', ['--version'], { encoding: 'utf8' });
const hasVale = vale.status === 0;
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}.`);
console.log(
  hasVale
    ? vale.stdout.trim()
    : 'Vale is not on PATH, so prosevet runs alone. To get it: micromamba install -c conda-forge vale',
);
const texts = sampleTexts();
writeDocuments('small', texts, 300);
writeDocuments('large', texts, 3000);
const distance = (text: string): number => Math.abs(wordsIn(text) - 2000);
writeFileSync(
  join(scratch, 'README.md'),
  texts.reduce((best, text) => (distance(text) < distance(best) ? text : best)),
);
run(prosevet('compile', '--outdir', 'vale'));

console.log('\nOne document of about 2,000 words');
const [bare, one] = inTurns(31, {
  'node -e 0': () => run([process.execPath, '-e', '0']),
  'prosevet, no cache': () => run([process.execPath, BIN, 'README.md', '--no-cache']),
}) as [Measurement, Measurement];
ratio('times bare Node', one.seconds / bare.seconds, 'at most 4.5');
compareWithVale('README.md', 3, one, 'at least 4');

console.log('\n300 documents');
const [small, prepared] = inTurns(7, {
  'prosevet, no cache': () => run(prosevet('small', '--no-cache')),
  'judgement prepare, no cache': () => {
    rmSync(join(scratch, 'run'), { recursive: true, force: true });
    return run(prosevet('judgement', 'prepare', 'small', '--out', 'run', '--yes', '--no-cache'));
  },
}) as [Measurement, Measurement];
ratio("times the scan's time", prepared.seconds / small.seconds, 'at most 2');
answerEveryUnit();
const finished = timed('judgement finish, all clean', 3, () =>
  run(prosevet('judgement', 'finish', '--out', 'run')),
);
ratio("times the scan's time", finished.seconds / small.seconds, 'at most 2');
compareWithVale('small', 1, small, 'at least 40');

console.log('\n3,000 documents');
const large = timed('prosevet, no cache', 3, () => run(prosevet('large', '--no-cache')));
ratio('times the time of 300', large.seconds / small.seconds, 'at most 11');
ratio('times the memory of 300', large.megabytes / small.megabytes, 'at most 2');
const cache = { PROSEVET_CACHE_DIR: join(scratch, 'cache') };
const first = timed('first run, filling the cache', 1, () => run(prosevet('large'), cache));
const again = timed('again, one document changed', 3, () => {
  appendFileSync(join(scratch, 'large/0.md'), '\nOne more line.\n');
  return run(prosevet('large'), cache);
});
ratio('times as fast as the first run', first.seconds / again.seconds, 'at least 5');
