// What the normal profile fails and mends in the corpus. With a folder, it also writes sheets for a labeller.
//   npx tsx evaluation/scan.ts [tuning|held-out|all] [FOLDER]
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { activeRules, resolveSettings } from '@prosevet/core/config';
import { hasPassed } from '@prosevet/core/engine';
import type { Finding } from '@prosevet/core/findings';
import { applyFixes } from '@prosevet/core/revision/fixes';
import { readCorpus, type ScannedDocument, scanCorpus, splitSchema } from './corpus.ts';
import { editRows, findingRow, numbered } from './scan-sheets.ts';

const SAMPLE = 100;
const [split = 'held-out', folder] = process.argv.slice(2);
const settings = resolveSettings();
const corpus = await scanCorpus(await readCorpus(splitSchema.parse(split)), settings);

const fixed: { original: ScannedDocument; safe: ScannedDocument; unsafe: ScannedDocument; again: number }[] =
  [];
for (const original of corpus) {
  const safe = await applyFixes(original, 'markdown', settings, 'safe');
  const unsafe = await applyFixes(original, 'markdown', settings, 'unsafe');
  const again = (await applyFixes(unsafe.scanned, 'markdown', settings, 'unsafe')).applied;
  fixed.push({
    original,
    safe: { ...original, ...safe.scanned },
    unsafe: { ...original, ...unsafe.scanned },
    again,
  });
}

const houseStyle = new Set(
  activeRules(settings)
    .checked.filter(
      ({ category, fault }) => category === 'ai-tells-formatting' || fault === 'dash' || fault === 'emoji',
    )
    .map(({ id }) => id),
);
const warningsOf = ({ result }: ScannedDocument): Finding[] =>
  result.findings.filter((it) => it.severity !== 'suggestion');

for (const origin of ['human', 'model']) {
  const set = fixed.filter(({ original }) => original.origin === origin);
  const figures = (documents: ScannedDocument[]): string => {
    const warnings = documents.flatMap(warningsOf);
    const failing = documents.filter(({ result }) => !hasPassed(result)).length;
    return `${failing} fail, ${warnings.length} warnings, ${warnings.filter(({ ruleId }) => houseStyle.has(ruleId)).length} of them on formatting or dashes`;
  };
  console.log(`${set.length} ${origin} documents`);
  console.log(`  as written: ${figures(set.map(({ original }) => original))}`);
  console.log(`  after --fix --unsafe-fixes: ${figures(set.map(({ unsafe }) => unsafe))}`);
  console.log(`  fixes in a second run: ${set.reduce((sum, { again }) => sum + again, 0)}`);
}

if (folder) {
  const isTypo = ({ ruleId }: Finding): boolean => /\.(?:typo|misspelling)$/.test(ruleId);
  const everything = await scanCorpus(await readCorpus('all'), settings);
  const sheets = {
    edits: numbered(
      fixed.flatMap(({ safe, unsafe }) => editRows(safe, unsafe)),
      SAMPLE,
    ),
    warnings: numbered(
      fixed.flatMap(({ unsafe }) => warningsOf(unsafe).map((it) => findingRow(unsafe, it))),
      SAMPLE,
    ),
    typos: numbered(
      everything.flatMap((entry) => entry.result.findings.filter(isTypo).map((it) => findingRow(entry, it))),
    ),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, rows] of Object.entries(sheets)) {
    writeFileSync(join(folder, `${name}.jsonl`), rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
    console.log(`Wrote ${rows.length} rows to ${name}.jsonl.`);
  }
}
