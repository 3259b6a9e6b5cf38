// Measures the rewrite check on the corpus: npx tsx evaluation/rewrites.ts [--show] [--slips FILE] [SET...]
// The sets are edits, free-rewrites, summedits and iterater. FILE holds slips to plant in edits/after.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Format, readDocument } from '@prosevet/core/formats';
import { type Differences, describeFact, differencesOf } from '@prosevet/core/revision';
import * as z from 'zod';
import { CORPUS, readJsonLines } from './corpus.ts';

const Slip = z.object({ file: z.string(), find: z.string(), replace: z.string() });
const Edit = z.object({ file: z.string(), facts_changed: z.string().nullable() });
const Revision = z.object({ before: z.string(), after: z.string(), label: z.string().optional() });

const { values, positionals } = parseArgs({
  options: { show: { type: 'boolean' }, slips: { type: 'string' } },
  allowPositionals: true,
});
const show = (line: string): unknown => values.show && console.log(`  ${line}`);
const share = (count: number, all: number): string =>
  `${count} of ${all} (${((100 * count) / all).toFixed(1)}%)`;
const textOf = (folder: string, file: string): string => readFileSync(join(CORPUS, folder, file), 'utf8');
const formatOf = (file: string): Format => (file.endsWith('.mdx') ? 'mdx' : 'markdown');

async function differences(before: string, after: string, format: Format): Promise<Differences> {
  const [old, fresh] = [await readDocument(before, format), await readDocument(after, format)];
  if (old.kind !== 'read' || fresh.kind !== 'read') throw new Error('A text cannot be read.');
  return differencesOf(old.document, fresh.document);
}

async function faithfulPages(name: string, before: string, after: string, files: string[]): Promise<void> {
  const sums = { facts: 0, unexplained: 0, cuts: 0 };
  for (const file of files) {
    const found = await differences(textOf(before, file), textOf(after, file), formatOf(file));
    for (const list of ['facts', 'unexplained', 'cuts'] as const) sums[list] += found[list].length;
    for (const fact of found.facts) show(`${file}: ${describeFact(fact)}`);
  }
  const means = Object.entries(sums).map(([list, sum]) => `${(sum / files.length).toFixed(2)} ${list}`);
  console.log(`${name}: ${files.length} faithful pages, each with ${means.join(', ')}`);
}

/** A slip counts only if it brings an entry that the rewrite alone does not have. */
async function slipsIn(name: string, before: string, after: string, path: string): Promise<void> {
  const slips = readJsonLines(path, Slip);
  const wordsOf = ({ kind, before, after }: Differences['facts'][number]): string =>
    [kind, before, after].join();
  const counts = { listed: 0, strict: 0, facts: 0 };
  for (const { file, find, replace } of slips) {
    const [old, fresh] = [textOf(before, file), textOf(after, file)];
    if (!fresh.includes(find)) throw new Error(`${file} does not hold "${find}".`);
    const clean = await differences(old, fresh, formatOf(file));
    const slipped = await differences(
      old,
      fresh.replace(find, () => replace),
      formatOf(file),
    );
    const brings = (list: keyof Differences): boolean => {
      const known = clean[list].map(wordsOf);
      return slipped[list].length > known.length || slipped[list].some((it) => !known.includes(wordsOf(it)));
    };
    const list = (['facts', 'unexplained', 'cuts'] as const).find(brings);
    if (list) counts.listed++;
    if (list && list !== 'cuts') counts.strict++;
    if (list === 'facts') counts.facts++;
    else show(`${list ?? 'MISSED'}: ${JSON.stringify(find)} to ${JSON.stringify(replace)}`);
  }
  const [listed, strict, facts] = Object.values(counts).map((count) => share(count, slips.length));
  console.log(`${name}: slips in a list ${listed}, failing --strict ${strict}, facts ${facts}`);
}

async function revisions(name: string, label?: string): Promise<void> {
  const all = readJsonLines(join(CORPUS, `revisions/${name}.jsonl`), Revision);
  const pairs = all.filter((it) => it.label === label);
  let [facts, explained] = [0, 0];
  for (const { before, after } of pairs) {
    const found = await differences(before, after, 'text');
    const entries = [...found.facts, ...found.unexplained];
    if (found.facts.length > 0) facts++;
    if (entries.length === 0) explained++;
    if (label === 'fluency') for (const entry of entries) show(describeFact(entry));
    else if (entries.length === 0) show(`MISSED: ${JSON.stringify(before)} to ${JSON.stringify(after)}`);
  }
  console.log(
    `${name} ${label ?? 'changed facts'}: with facts ${share(facts, pairs.length)}, explained in full ${share(explained, pairs.length)}`,
  );
}

const SETS: Record<string, () => Promise<void>> = {
  async edits() {
    const rows = readJsonLines(join(CORPUS, 'edits/manifest.jsonl'), Edit);
    const files = rows.filter((it) => it.facts_changed === null).map(({ file }) => file);
    await faithfulPages('edits', 'edits/before', 'edits/after', files);
  },
  async 'free-rewrites'() {
    const [name, after] = ['free-rewrites', 'free-rewrites/after'];
    await faithfulPages(name, 'model', after, readdirSync(join(CORPUS, after)));
    await slipsIn(name, 'model', after, join(CORPUS, 'free-rewrites/slips.jsonl'));
  },
  summedits: () => revisions('summedits'),
  iterater: () => revisions('iterater', 'fluency'),
};

if (values.slips) await slipsIn(values.slips, 'edits/before', 'edits/after', values.slips);
for (const name of positionals.length > 0 || values.slips ? positionals : Object.keys(SETS)) {
  const measure = SETS[name];
  if (!measure) throw new Error(`There is no set "${name}". Name ${Object.keys(SETS).join(', ')}.`);
  await measure();
}
