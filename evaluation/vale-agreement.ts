// Compares Vale's findings under the compiled style with ours. Add --list to see each difference.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolveSettings } from '@prosevet/core/config';
import { indexLines } from '@prosevet/core/text';
import { compileValeStyle } from '@prosevet/core/vale';
import { writeAtomically } from '@prosevet/judgement/run';
import * as z from 'zod';
import { CORPUS, readCorpus, scanCorpus } from './corpus.ts';

const alertsSchema = z.record(
  z.string(),
  z.array(z.object({ Check: z.string(), Line: z.number(), Match: z.string() })),
);

interface Placed {
  rule: string;
  line: number;
  text: string;
}

const settings = resolveSettings();
const style = compileValeStyle(settings);
const ruleOf = new Map(style.compiled.map(({ id, vale }) => [vale, id]));
const compiled = new Set(ruleOf.values());
const scanned = await scanCorpus(await readCorpus('all'), settings);

const folder = mkdtempSync(join(tmpdir(), 'prosevet-vale-'));
for (const [name, content] of Object.entries(style.files)) writeAtomically(join(folder, name), content);
const args = ['--config', join(folder, '.vale.ini'), '--output', 'JSON', ...scanned.map(({ file }) => file)];
const vale = spawnSync('vale', args, { cwd: CORPUS, encoding: 'utf8', maxBuffer: 1 << 28 });
rmSync(folder, { recursive: true });
if (vale.status !== 0 && vale.status !== 1) throw new Error(`Vale did not run: ${vale.error ?? vale.stderr}`);
const alerts = alertsSchema.parse(JSON.parse(vale.stdout));

const counts = { 'same line': 0, 'another line': 0, 'ours only': 0, "Vale's only": 0 };
for (const { file, document, result } of scanned) {
  const lines = indexLines(document.source);
  let ours: Placed[] = result.findings
    .filter(({ ruleId }) => compiled.has(ruleId))
    .map(({ ruleId, start, end }) => ({
      rule: ruleId,
      line: lines.positionOf(start).line,
      text: document.source.slice(start, end),
    }));
  const theirs = (alerts[file] ?? []).map(
    (it): Placed => ({ rule: ruleOf.get(it.Check) ?? '', line: it.Line, text: it.Match }),
  );
  const pairOff = (kind: keyof typeof counts, alike: (a: Placed, b: Placed) => boolean): void => {
    ours = ours.filter((finding) => {
      const index = theirs.findIndex((alert) => alert.rule === finding.rule && alike(finding, alert));
      if (index >= 0) counts[kind] += theirs.splice(index, 1).length;
      return index < 0;
    });
  };
  pairOff('same line', (a, b) => a.line === b.line);
  pairOff('another line', (a, b) => b.text.includes(a.text));
  for (const [kind, left] of [
    ['ours only', ours],
    ["Vale's only", theirs],
  ] as const) {
    counts[kind] += left.length;
    if (!process.argv.includes('--list')) continue;
    for (const { rule, line, text } of left)
      console.log(`${kind}\t${rule}\t${file}:${line}\t${JSON.stringify(text)}`);
  }
}
console.log(`${compiled.size} rules on ${scanned.length} documents`, counts);
