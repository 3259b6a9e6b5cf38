import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli.ts';

/** The source files of a package in which a pattern stands. */
function filesWith(name, pattern) {
  const folder = join(ROOT, 'packages', name, 'src');
  return readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .filter((file) => pattern.test(readFileSync(join(folder, file), 'utf8')));
}

const OUTSIDE_WORLD =
  /'node:(?:fs|net|http|https|child_process|os|worker_threads)\b|\bprocess\.\w|\bfetch\(|\bDate\.now/;

test('imports run from cli to judgement to core, and never back', () => {
  expect(filesWith('cli', /'@prosevet\/judgement\//)).not.toEqual([]);
  expect(filesWith('core', /'@prosevet\/|'(?:\.\.\/)+(?:cli|judgement)\//)).toEqual([]);
  expect(filesWith('judgement', /'@prosevet\/cli|'(?:\.\.\/)+cli\//)).toEqual([]);
});

/** From the bottom up. A room imports only from those before it. */
const ROOMS = {
  core: 'limits errors text data diff document language ruleset findings suppressions formats config scoring checks engine calibration vale revision',
  judgement: 'prompts replies units decisions kinds prepare finish run send',
  cli: 'version workspace report reporters app shells scan-worker library action main',
};

function importsOf(name) {
  const folder = join(ROOT, 'packages', name, 'src');
  return filesWith(name, /./).flatMap((file) =>
    Array.from(
      readFileSync(join(folder, file), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g),
      ([, path]) => ({ file, path }),
    ),
  );
}

test.each(Object.keys(ROOMS))('the rooms of %s import in one direction', (name) => {
  const floorOf = (file) => ROOMS[name].split(' ').indexOf(file.split(/[/.]/)[0]);
  const inner = importsOf(name).filter(({ path }) => path.startsWith('.'));
  expect(inner.filter(({ file }) => floorOf(file) < 0)).toEqual([]);
  expect(inner.filter(({ file, path }) => floorOf(join(dirname(file), path)) > floorOf(file))).toEqual([]);
});

test.each(['core', 'judgement'])('other packages import only what %s exports by name', (name) => {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'packages', name, 'package.json'), 'utf8'));
  const used = ['judgement', 'cli']
    .flatMap(importsOf)
    .filter(({ path }) => path.startsWith(`@prosevet/${name}`));
  expect(used.length).toBeGreaterThan(0);
  expect(used.filter(({ path }) => !(path.replace(`@prosevet/${name}`, '.') in exports))).toEqual([]);
  expect(filesWith(name, /^export \*/m)).toEqual([]);
});

test('the application layer knows no flags and no terminal, and the shells run no stage themselves', () => {
  const inRoom = (room, pattern) => filesWith('cli', pattern).filter((file) => file.startsWith(`${room}/`));
  expect(inRoom('app', /'commander'|process\.(?:std|exit|argv)/)).toEqual([]);
  expect(inRoom('shells', /\b(?:scanText|scanInput|planRun|judgeRun|compareScanned)\(/)).toEqual([]);
});

test('core touches no socket, clock or process, and no file but the word list that it depends on', () => {
  expect(filesWith('core', OUTSIDE_WORLD)).toEqual(['language/misspellings.ts']);
});

test('only the folders that send and store touch the world in judgement', () => {
  const others = filesWith('judgement', OUTSIDE_WORLD).filter((file) => !/^(?:send|run)\//.test(file));
  expect(others).toEqual([]);
});

test('the root lists every bundled library at the version that its package names', () => {
  const manifest = (folder) => JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
  const root = manifest('.');
  for (const name of ['core', 'judgement', 'cli']) {
    const outside = Object.entries(manifest(`packages/${name}`).dependencies).filter(
      ([id]) => !id.startsWith('@prosevet/'),
    );
    expect({ ...root.dependencies, ...root.devDependencies }).toMatchObject(Object.fromEntries(outside));
  }
});
