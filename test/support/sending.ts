import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { project, prosevet, start } from './cli.ts';
import { KEY, unitsOf } from './model-server.ts';

export const MODELS = { anthropic: 'claude-haiku-4-5', openai: 'gpt-4.1', ollama: 'tiny' };

/** Plain paragraphs of 50 words, no two alike. */
export function paragraphs(count, seed = 0) {
  const sentence = (n) => `The pump at station ${seed} moved ${n} litres by noon.`;
  return Array.from({ length: count }, (_, at) => [0, 1, 2, 3, 4].map((n) => sentence(at * 5 + n)).join(' '));
}

/** Each document fills a call, so a run has at least this many calls. */
export function documents(count) {
  const entry = (_, seed) => [
    `docs/${seed}.md`,
    `# Station ${seed}\n\n${paragraphs(40, seed).join('\n\n')}\n`,
  ];
  return Object.fromEntries(Array.from({ length: count }, entry));
}

/** A project with a cache of its own and made-up keys. */
export function workplace(files = documents(4)) {
  const cwd = project(files);
  const env = { PROSEVET_CACHE_DIR: join(cwd, 'cache'), ANTHROPIC_API_KEY: KEY, OPENAI_API_KEY: KEY };
  const run = (args, more = {}) => prosevet(args, { cwd, env: { ...env, ...more } });
  const sendArgs = (server, api, flags) => [
    'judgement',
    'send',
    '--out',
    'run',
    ...judgeFlags(server, api),
    ...flags,
  ];
  const rows = (name) => {
    const file = join(cwd, 'run', name);
    return existsSync(file)
      ? readFileSync(file, 'utf8')
          .split('\n')
          .filter(Boolean)
          .map((line) => JSON.parse(line))
      : [];
  };
  return {
    cwd,
    env,
    run,
    rows,
    sendArgs,
    send: (server, api, ...flags) => run(sendArgs(server, api, flags)),
    startSend: (server, api, ...flags) => start(sendArgs(server, api, flags), { cwd, env }),
    unitIds: () =>
      rows('prompts.jsonl')
        .flatMap((row) => row.unit_ids)
        .sort(),
    async prepare(...flags) {
      const result = await run(['judgement', 'prepare', 'docs', '--out', 'run', ...flags]);
      expect(result.status, result.stderr).toBe(0);
      return result;
    },
    async report() {
      await run(['judgement', 'finish', '--out', 'run']);
      return JSON.parse(readFileSync(join(cwd, 'run/report.json'), 'utf8'));
    },
    /** All that is on disk, to search for a key. */
    everything: () =>
      readdirSync(cwd, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
        .join(''),
  };
}

export async function prepared(files) {
  const place = workplace(files);
  await place.prepare();
  return place;
}

export const judgeFlags = (server, api) => [
  '--provider',
  api,
  '--base-url',
  server.url,
  '--model',
  MODELS[api],
];

/** Every unit that the requests ask about, repeats included. */
export const askedIn = (requests) => requests.flatMap(({ body }) => unitsOf(body)).sort();

export const closed = (child) => new Promise((done) => child.on('close', done));
