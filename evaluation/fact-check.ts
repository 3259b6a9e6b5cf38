// Measures the rewrite check on labelled pairs: npx tsx evaluation/fact-check.ts [--misses] [FILE.jsonl...]
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { resolveSettings } from '@prosevet/core/config';
import { compareTexts, describeFact } from '@prosevet/core/revision';
import * as z from 'zod';
import { readJsonLines } from './corpus.ts';

const Pair = z.object({ id: z.string(), before: z.string(), after: z.string(), faithful: z.boolean() });
const FOLDER = join(import.meta.dirname, '../fixtures/rewrites');

const { values, positionals } = parseArgs({
  options: { misses: { type: 'boolean' } },
  allowPositionals: true,
});
const shipped = readdirSync(FOLDER).filter((name) => name.endsWith('.jsonl'));
const settings = resolveSettings();

for (const file of positionals.length > 0 ? positionals : shipped.map((name) => join(FOLDER, name))) {
  const results = await Promise.all(
    readJsonLines(file, Pair).map(async (pair) => {
      const { facts, unexplained } = await compareTexts(pair.before, pair.after, 'markdown', settings);
      return {
        ...pair,
        facts,
        list: facts.length > 0 ? 'facts' : unexplained.length > 0 ? 'unexplained' : 'neither',
      };
    }),
  );
  const tally = (faithful: boolean): string =>
    ['facts', 'unexplained', 'neither']
      .map((list) => `${results.filter((it) => it.faithful === faithful && it.list === list).length} ${list}`)
      .join(', ');
  console.log(`${basename(file)}: changed ${tally(false)}; faithful ${tally(true)}`);
  for (const { id, before, after, facts, faithful, list } of values.misses ? results : []) {
    if (faithful === (facts.length === 0)) continue;
    const lines = [`${JSON.stringify(before)} to ${JSON.stringify(after)}`, ...facts.map(describeFact)];
    console.log(`  ${id} (${list}) ${lines.join('\n    ')}`);
  }
}
