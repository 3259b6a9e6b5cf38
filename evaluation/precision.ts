// Measures how often each rule is right, from labels that a model gives to its findings.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { readCorpus, readJsonLines, splitSchema } from './corpus.ts';
import { FEWEST_LABELS, MEASUREMENTS_FILE, type Measurements } from './measurements.ts';
import { gatherEvidence, type RuleEvidence } from './rule-evidence.ts';
import { labellingSheets } from './sheets.ts';

const USAGE = `Usage:
  npx tsx evaluation/precision.ts sheets FOLDER [--files N] [--rules ID_OR_CATEGORY,...] [--split tuning|held-out|all]
  npx tsx evaluation/precision.ts measure [REPLIES.jsonl...] [--out FILE] [--split tuning|held-out|all]`;

const TARGET = 0.85;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    files: { type: 'string', default: '1' },
    rules: { type: 'string' },
    split: { type: 'string', default: 'all' },
    out: { type: 'string', default: MEASUREMENTS_FILE },
  },
});
const [mode, ...paths] = positionals;
const split = splitSchema.parse(values.split);

if (mode === 'sheets' && paths[0]) await writeSheets(paths[0]);
else if (mode === 'measure') await measure(paths);
else {
  console.error(USAGE);
  process.exitCode = 2;
}

async function writeSheets(folder: string): Promise<void> {
  const evidence = await gatherEvidence(await readCorpus(split));
  const named = (name: string): RuleEvidence[] => {
    const matches = evidence.filter(({ rule }) => rule.id === name || rule.category === name);
    if (matches.length === 0) throw new Error(`There is no checked rule or category "${name}".`);
    return matches;
  };
  const chosen = [...new Set(values.rules?.split(',').flatMap(named) ?? evidence)];
  const sheets = labellingSheets(chosen, z.coerce.number().int().positive().parse(values.files));
  mkdirSync(folder, { recursive: true });
  for (const [index, sheet] of sheets.entries()) writeFileSync(join(folder, `sheet-${index + 1}.md`), sheet);
  const silent = chosen.filter(({ findings }) => findings.length === 0).length;
  console.log(
    `Wrote ${sheets.length} sheets for ${chosen.length - silent} rules. ${silent} rules have no findings.`,
  );
}

async function measure(replyFiles: readonly string[]): Promise<void> {
  const replies = replyFiles.flatMap((file) =>
    readJsonLines(file, z.object({ id: z.string(), real: z.boolean() })),
  );
  // Where labellers disagree on a finding, it counts as no fault.
  const labels = new Map<string, boolean>();
  for (const { id, real } of replies) labels.set(id, real && labels.get(id) !== false);

  const corpus = await readCorpus(split);
  const rules: Measurements['rules'] = {};
  let used = 0;
  for (const { rule, findings } of await gatherEvidence(corpus)) {
    const labelled = findings.filter(({ id }) => labels.has(id)).length;
    const real = findings.filter(({ id }) => labels.get(id)).length;
    const isMeasured = labelled >= FEWEST_LABELS;
    if (isMeasured) rules[rule.id] = { labelled, real };
    used += labelled;
    const tiers = `strict ${rule.tiers.strict}, normal ${rule.tiers.normal}`;
    if (isMeasured && real / labelled < TARGET)
      console.log(`Under target: ${rule.id}: ${real} of ${labelled} (${tiers})`);
    if (!isMeasured && findings.length >= FEWEST_LABELS) console.log(`Needs labels: ${rule.id}`);
  }
  const measurements: Measurements = { version: 2, split, rules };
  writeFileSync(values.out, `${JSON.stringify(measurements, null, 2)}\n`);
  console.log(`Wrote ${values.out} from ${used} labels. ${labels.size - used} match no current finding.`);
}
