// Compares Vale's findings with ours under the imported rules.
// Flags: --split tuning|held-out|all, --styles DIR, --list, and --alerts FILE to keep Vale's output for the next run.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { BIN } from '../bench/measure.ts';
import { readCorpus, splitSchema } from './corpus.ts';
import { CORPUS_STYLES, valeProject } from './vale-project.ts';

const alertsSchema = z.record(
  z.string(),
  z.array(z.object({ Check: z.string(), Line: z.number(), Match: z.string() })),
);
const importSchema = z.object({ imported: z.array(z.object({ vale: z.string(), id: z.string() })) });
const findingSchema = z.object({ rule_id: z.string(), line: z.number(), matched_text: z.string() });
const reportSchema = z.object({
  documents: z.array(z.object({ path: z.string(), findings: z.array(findingSchema) })),
});

interface Placed {
  rule: string;
  line: number;
  text: string;
}

const { values: flags } = parseArgs({
  options: {
    split: { type: 'string', default: 'held-out' },
    styles: { type: 'string', default: CORPUS_STYLES },
    alerts: { type: 'string' },
    list: { type: 'boolean' },
  },
});
const split = splitSchema.parse(flags.split);
const cwd = await valeProject(flags.styles, split);

function output(program: string, ...args: string[]): string {
  const run = spawnSync(program, args, { cwd, encoding: 'utf8', maxBuffer: 1 << 28 });
  if (run.status !== 0 && run.status !== 1) throw new Error(`${program} failed: ${run.error ?? run.stderr}`);
  return run.stdout;
}
const prosevet = (...args: string[]): unknown =>
  JSON.parse(output(process.execPath, BIN, ...args, '--format', 'json'));

const isKept = flags.alerts !== undefined && existsSync(flags.alerts);
const written = isKept
  ? readFileSync(flags.alerts as string, 'utf8')
  : output('vale', '--no-global', '--output=JSON', 'docs');
if (flags.alerts && !isKept) writeFileSync(flags.alerts, written);
const alerts = new Map(
  Object.entries(alertsSchema.parse(JSON.parse(written))).map(([path, all]) => [basename(path), all]),
);
const names = new Map(
  importSchema.parse(prosevet('import', 'vale')).imported.map(({ id, vale }) => [id, vale]),
);
const report = reportSchema.parse(prosevet('docs', '--no-cache', '--max-findings', '1000000'));
const documents = new Map(
  (await readCorpus(split))
    .filter((it) => it.origin === 'human')
    .map((it) => [basename(it.file), it.document]),
);

const counts = new Map<string, number>();
function count(kind: string, path: string, { rule, line, text }: Placed): void {
  counts.set(kind, (counts.get(kind) ?? 0) + 1);
  if (flags.list && kind !== 'the same line')
    console.log(`${kind}\t${rule}\t${path}:${line}\t${JSON.stringify(text)}`);
}

const plain = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '');
let total = 0;
for (const { path, findings } of report.documents) {
  let ours = findings.flatMap(({ rule_id, line, matched_text: text }): Placed[] => {
    const rule = names.get(rule_id);
    return rule ? [{ rule, line, text }] : [];
  });
  const theirs = (alerts.get(basename(path)) ?? []).map(
    (it): Placed => ({ rule: it.Check, line: it.Line, text: it.Match }),
  );
  total += theirs.length;
  const pairOff = (kind: string, alike: (a: Placed, b: Placed) => boolean): void => {
    ours = ours.filter((finding) => {
      const index = theirs.findIndex((alert) => alert.rule === finding.rule && alike(finding, alert));
      if (index >= 0) count(kind, path, theirs.splice(index, 1)[0] as Placed);
      return index < 0;
    });
  };
  pairOff('the same line', (a, b) => a.line === b.line);
  pairOff('the same words on another line', (a, b) => plain(a.text) === plain(b.text));
  const { source = '', omitted = [] } = documents.get(basename(path)) ?? {};
  const lineOf = (offset: number): number => source.slice(0, offset).split('\n').length;
  const notProse = omitted.map(({ start, end }) => [lineOf(start), lineOf(end - 1)] as const);
  for (const alert of theirs) {
    const isSkipped = notProse.some(([first, last]) => first <= alert.line && alert.line <= last);
    count(
      isSkipped ? "Vale's only, in what we read as code or markup" : "Vale's only, in prose",
      path,
      alert,
    );
  }
  for (const finding of ours) count('ours only', path, finding);
}
console.log(
  `${names.size} rules on ${report.documents.length} documents (${split}). Vale has ${total} findings.`,
);
for (const [kind, number] of counts)
  console.log(`${String(number).padStart(7)}  ${((100 * number) / total).toFixed(1).padStart(5)}%  ${kind}`);
