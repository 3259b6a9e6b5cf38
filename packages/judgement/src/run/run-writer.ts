import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { digestOf } from '@prosevet/core/text';
import type { RunSink } from '../prepare/planner.ts';
import type { PromptRow } from '../prompts/row.ts';
import type { RuleSet } from '../units/pack.ts';
import type { RunDocument, UnitRow } from '../units/prepared.ts';
import { syncFile, syncFolder, writeAtomically } from './atomic-write.ts';
import { readLines } from './lines.ts';
import { FILES, FINISH_FILES, type Manifest, RUN_VERSION, STORED_NAME } from './manifest.ts';
import { startPreviewRecord } from './preview-record.ts';
import { CallDigest, LISTS, openRun, promptRows, type Run, waitingFile } from './run-folder.ts';
import { type StagedFile, Staging } from './staging.ts';
import { readStored, STORES, storedName } from './stored.ts';

export type RunFacts = Pick<Manifest, 'shard' | 'config' | 'unchecked' | 'skipped' | 'notes'>;

/** Writes a run beside whatever the folder holds. Nothing changes for a reader until `commit` puts the manifest in place. */
export class RunWriter implements RunSink {
  private readonly staging: Staging;
  private readonly lists: Record<(typeof LISTS)[number], StagedFile>;
  private readonly calls = new CallDigest();
  private readonly documents: Manifest['documents'] = [];
  private readonly staged = new Set<string>();
  private readonly ruleFiles = new WeakMap<RuleSet, string>();
  private readonly ruleLists = new WeakMap<string[], string>();

  constructor(private readonly folder: string) {
    this.staging = new Staging(folder);
    this.lists = { prompts: this.staging.open(FILES.prompts), units: this.staging.open(FILES.units) };
  }

  addDocument({ document, rules }: RunDocument): void {
    const rulesFile = this.ruleFiles.get(rules) ?? this.store('rules', JSON.stringify(rules));
    this.ruleFiles.set(rules, rulesFile);
    const file = this.store(
      'documents',
      JSON.stringify({ version: RUN_VERSION, rules: rulesFile, ...document }),
    );
    this.documents.push({ number: document.number, path: document.path, file, rules: rulesFile });
  }

  addCalls(rows: Iterable<PromptRow>, units: readonly UnitRow[] = []): void {
    for (const row of rows) {
      this.calls.add(row);
      this.lists.prompts.writeRow(row);
    }
    for (const unit of units) this.lists.units.write(this.lineOf(unit));
  }

  /** Takes in all the documents, calls and units of another run, or of the one in this folder. */
  addRun(run: Run): void {
    for (const entry of run.manifest.documents) {
      this.documents.push(entry);
      if (run.folder === this.folder) continue;
      this.store('documents', readStored(run.folder, entry.file));
      if (!this.staged.has(entry.rules)) this.store('rules', readStored(run.folder, entry.rules));
    }
    this.addCalls(promptRows(run));
    for (const line of readLines(join(run.folder, FILES.units))) this.lists.units.write(`${line}\n`);
  }

  /** The calls so far, read back from the disk. */
  *rows(): Generator<PromptRow> {
    this.lists.prompts.flush();
    for (const line of readLines(this.lists.prompts.file)) yield JSON.parse(line) as PromptRow;
  }

  /** Give `runId` to add to a run, so that its reports still belong to it. */
  commit({ shard, config, unchecked, skipped, notes }: RunFacts, runId?: string): Run {
    const { folder, lists } = this;
    for (const list of LISTS) lists[list].flush();
    const content = {
      shard,
      prompts: { digest: this.calls.value(), bytes: lists.prompts.bytes },
      units: { bytes: lists.units.bytes },
      config,
      unchecked,
      skipped,
      notes,
      documents: this.documents.sort((a, b) => a.number - b.number),
    };
    const manifest: Manifest = { version: RUN_VERSION, run_id: runId ?? digestOf(content), ...content };
    for (const store of STORES) mkdirSync(join(folder, store), { recursive: true });
    for (const name of this.staged) syncFile(join(this.staging.folder, basename(name)));
    for (const name of this.staged) renameSync(join(this.staging.folder, basename(name)), join(folder, name));
    for (const store of STORES) syncFolder(join(folder, store));
    for (const list of LISTS) lists[list].moveTo(waitingFile({ folder, manifest }, list));
    startPreviewRecord(folder);
    syncFolder(folder);
    const file = join(folder, FILES.manifest);
    const text = `${JSON.stringify(manifest, null, 2)}\n`;
    const isNew =
      !runId && !(existsSync(file) && [...readLines(file)].some((it) => it.includes(manifest.run_id)));
    writeAtomically(file, text);
    const run = openRun(folder);
    // report.md goes first, since it counts as ours only beside the others.
    sweep(run, isNew ? [FILES.markdownReport, ...FINISH_FILES] : []);
    return run;
  }

  /** Always call it, also after `commit`. */
  close(): void {
    this.staging.discard();
  }

  /** The units of a pack share one list of rule ids, which is most of each line, so it is serialised once. */
  private lineOf({ rule_ids, ...rest }: UnitRow): string {
    const ids = this.ruleLists.get(rule_ids) ?? JSON.stringify(rule_ids);
    this.ruleLists.set(rule_ids, ids);
    return `${JSON.stringify(rest).slice(0, -1)},"rule_ids":${ids}}\n`;
  }

  private store(store: (typeof STORES)[number], json: string): string {
    const name = storedName(store, json);
    if (!this.staged.has(name)) writeFileSync(join(this.staging.folder, basename(name)), `${json}\n`);
    this.staged.add(name);
    return name;
  }
}

/** Removes only files whose names show that we wrote them. */
function sweep({ folder, manifest }: Run, outdated: readonly string[]): void {
  const named = new Set(manifest.documents.flatMap(({ file, rules }) => [file, rules]));
  const stored = STORES.flatMap((store) =>
    readdirSync(join(folder, store)).map((name) => `${store}/${name}`),
  );
  const unnamed = stored.filter((name) => STORED_NAME.test(name) && !named.has(name));
  const abandoned = readdirSync(folder).filter((name) => /^\.waiting-[0-9a-f]{32}-/.test(name));
  for (const name of [...outdated, ...unnamed, ...abandoned]) rmSync(join(folder, name), { force: true });
}
