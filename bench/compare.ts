// Times the comparison of a manuscript with its rewrite, at growing sizes: npx tsx bench/compare.ts
import { resolveSettings } from '@prosevet/core/config';
import { compareTexts } from '@prosevet/core/revision';

const SIZES = [12_500, 25_000, 50_000, 100_000];
const SYLLABLES = 'ba do fen gir hal jo kam lu mir nov pel quo ras tob vul wen'.split(' ');

let state = 1;
function random(): number {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

/** One of 4,096 words, the first ones far more often than the last, as in real text. */
function word(): string {
  const rank = Math.floor(4096 ** random());
  return [rank >> 8, rank >> 4, rank].map((digit) => SYLLABLES[digit & 15]).join('');
}

/** Three sentences, and a rewrite that changes every one: a cut, a voice, a split, and now and then a figure. */
function paragraph(): { before: string; after: string } {
  const [a, b, c, d, e, f, g, h, i, j] = Array.from({ length: 10 }, word);
  const days = 2 + Math.floor(random() * 90);
  return {
    before: `It is worth noting that the ${a} ${b} was carried by the ${c}. The ${d} did not reach the ${e} ${f}, and the ${g} waited ${days} days. If the ${h} returns, the ${i} must simply open the ${j}.`,
    after: `The ${c} carried the ${a} ${b}. The ${d} did not reach the ${e} ${f}. The ${g} waited ${random() < 0.02 ? days + 1 : days} days. The ${i} must open the ${j} if the ${h} returns.`,
  };
}

async function secondsFor(words: number): Promise<{ seconds: number; facts: number; planted: number }> {
  const paragraphs = Array.from({ length: Math.ceil(words / 32) }, paragraph);
  const planted = paragraphs.filter(
    ({ before, after }) => /\d+/.exec(before)?.[0] !== /\d+/.exec(after)?.[0],
  ).length;
  const moved = [...paragraphs.slice(paragraphs.length >> 2), ...paragraphs.slice(0, paragraphs.length >> 2)];
  const before = paragraphs.map((it) => it.before).join('\n\n');
  const after = moved.map((it) => it.after).join('\n\n');
  const started = process.cpuUsage();
  const { facts } = await compareTexts(before, after, 'markdown', resolveSettings());
  const { user, system } = process.cpuUsage(started);
  return { seconds: (user + system) / 1e6, facts: facts.length, planted };
}

await secondsFor(5000);
console.log('Every sentence is rewritten, and the first quarter is moved to the end.');
console.log('words in the rewrite\tCPU seconds\tfigures changed\tfacts reported');
for (const words of SIZES) {
  const { seconds, facts, planted } = await secondsFor(words);
  console.log([words, seconds.toFixed(2), planted, facts].join('\t'));
}
