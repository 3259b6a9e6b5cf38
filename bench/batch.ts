// Takes generated documents, or a folder's, through each stage, and prints each stage's time and peak memory.
// Usage: npx tsx bench/batch.ts [DOCUMENTS | FOLDER]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { UserPrompt } from '@prosevet/judgement/prompts';
import { BIN } from './measure.ts';

const SUBJECT = process.argv[2] ?? '10000';
const IS_GENERATED = /^\d+$/.test(SUBJECT);
/** Of a folder's passages. Generated documents get no confirm. */
const CONFIRM_EVERY = 4;
const LIMIT_MIB = 1024;
const REPORT_USAGE = `process.on('exit', () => require('node:fs').writeFileSync('usage.json', JSON.stringify(process.resourceUsage())));`;

const folder = mkdtempSync(join(tmpdir(), 'prosevet-bench-'));
let calls = 0;
let sections = 0;

/** 12 paragraphs of 50 words under 3 headings. No two paragraphs are alike, so the cache saves nothing at first. */
function documentText(number: number): string {
  const sentence = (at: number): string => `The pump at station ${number} moved ${at} litres by noon.`;
  const blocks = Array.from({ length: 12 }, (_, at) => {
    const paragraph = [0, 1, 2, 3, 4].map((step) => sentence(at * 5 + step)).join(' ');
    return at % 4 === 0 ? `## Station ${number}, day ${at}\n\n${paragraph}` : paragraph;
  });
  return `${blocks.join('\n\n')}\n`;
}

/** A scripted confirm, with a rewrite for finish to check: it cuts the passage's first long word. */
function findingsFor({ role, text }: UserPrompt['passages'][number], system: string): object[] {
  const word = role === 'section' && ++sections % CONFIRM_EVERY === 0 && /(?<= )\w{5,}(?= )/.exec(text);
  if (!word) return [];
  const place = { quote: word[0], start: word.index, end: word.index + word[0].length };
  return [{ rule_id: /^([\w-]+\.[\w-]+): /m.exec(system)?.[1], verdict: 'confirm', ...place, fix: 'delete' }];
}

/** Stands where a model would. */
const server = createServer(async (request, response) => {
  const body = (await json(request)) as { system: [{ text: string }]; messages: [{ content: string }] };
  const { passages, pairs } = JSON.parse(body.messages[0].content) as UserPrompt;
  const results = pairs.map(({ unit_id, passage_id, rule_id }) => {
    const passage = passages.find(({ id }) => id === passage_id);
    return {
      unit_id,
      findings: passage && !rule_id && !IS_GENERATED ? findingsFor(passage, body.system[0].text) : [],
    };
  });
  const text = JSON.stringify({ results });
  calls++;
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify({ content: [{ type: 'text', text }], stop_reason: 'end_turn' }));
});

async function measure(stage: string, args: string[]): Promise<void> {
  calls = 0;
  const env = { PROSEVET_CACHE_DIR: join(folder, 'cache'), ANTHROPIC_API_KEY: 'made-up-for-loopback' };
  const command = ['--require', './usage.cjs', BIN, ...args];
  const started = performance.now();
  const child = spawn(process.execPath, command, {
    cwd: folder,
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const [status] = await once(child, 'close');
  const wall = ((performance.now() - started) / 1000).toFixed(1);
  // Status 1 is the scan's verdict on the documents.
  if (status !== 0 && status !== 1) throw new Error(`${stage} ended with status ${status}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(readFileSync(join(folder, 'usage.json'), 'utf8'));
  const peak = Math.round(usage.maxRSS / 1024);
  const seconds = ((usage.userCPUTime + usage.systemCPUTime) / 1e6).toFixed(1);
  console.log(`${stage}: ${wall} s, ${seconds} s of CPU, ${peak} MiB at the peak, ${calls} calls`);
  if (peak >= LIMIT_MIB) process.exitCode = 1;
}

try {
  writeFileSync(join(folder, 'usage.cjs'), REPORT_USAGE);
  mkdirSync(join(folder, 'docs'));
  if (IS_GENERATED) {
    for (let at = 0; at < Number(SUBJECT); at++)
      writeFileSync(join(folder, 'docs', `${at}.md`), documentText(at));
  } else cpSync(SUBJECT, join(folder, 'docs'), { recursive: true });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const stage = (...args: string[]): string[] => ['judgement', ...args, '--out', 'run'];
  const send = stage('send', '--provider', 'anthropic', '--base-url', url);
  await measure('scan', ['docs', '--no-cache']);
  await measure('prepare', stage('prepare', 'docs', '--yes'));
  await measure('send', send);
  await measure('send again, from the cache', [...send, '--fresh']);
  await measure('finish', stage('finish', '--require-complete'));
  const { coverage, documents, anchors } = JSON.parse(readFileSync(join(folder, 'run/report.json'), 'utf8'));
  console.log(`${documents.length} documents, ${coverage.units} units, ${anchors.exact} confirms`);
} finally {
  server.close();
  rmSync(folder, { recursive: true, force: true });
}
