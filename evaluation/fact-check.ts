// Measures the fact check on labelled pairs: npx tsx evaluation/fact-check.ts [--misses] [FILE.jsonl...]
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkFacts, describeFact } from '@prosevet/core/revision';
import { z } from 'zod';

const Pair = z.object({
  id: z.string(),
  before: z.string(),
  after: z.string(),
  faithful: z.boolean(),
  kind: z.string(),
});
const FOLDER = join(import.meta.dirname, '../fixtures/rewrites');

const { values, positionals } = parseArgs({
  options: { misses: { type: 'boolean' } },
  allowPositionals: true,
});
const shipped = readdirSync(FOLDER).filter((name) => name.endsWith('.jsonl'));

for (const file of positionals.length > 0 ? positionals : shipped.map((name) => join(FOLDER, name))) {
  const pairs = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => Pair.parse(JSON.parse(line)));
  const results = await Promise.all(
    pairs.map(async (pair) => ({ ...pair, facts: await checkFacts(pair.before, pair.after) })),
  );
  const flagged = (faithful: boolean): string => {
    const group = results.filter((it) => it.faithful === faithful);
    const count = group.filter(({ facts }) => facts.length > 0).length;
    return `${count} of ${group.length} (${Math.round((100 * count) / group.length)}%)`;
  };
  console.log(
    `${basename(file)}: changed facts caught ${flagged(false)}, faithful rewrites flagged ${flagged(true)}`,
  );
  for (const { id, kind, before, after, facts, faithful } of values.misses ? results : []) {
    if (faithful === (facts.length === 0)) continue;
    const lines = [JSON.stringify(before), JSON.stringify(after), ...facts.map(describeFact)];
    console.log(`  ${id} ${kind}\n${lines.map((line) => `    ${line}`).join('\n')}`);
  }
}
