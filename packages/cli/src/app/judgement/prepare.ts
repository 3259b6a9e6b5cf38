import { join } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { counted, digestOf } from '@prosevet/core/text';
import { planRun } from '@prosevet/judgement/prepare';
import { answersOf, FILES, type Run, RunWriter, writeAtomically } from '@prosevet/judgement/run';
import { ReportBuilder } from '../../report/builder.ts';
import type { Plan } from '../../report/plan.ts';
import { NO_COLORS } from '../../reporters/colors.ts';
import { renderJson } from '../../reporters/json.ts';
import { renderText } from '../../reporters/text.ts';
import type { Outcome } from '../../workspace/scanning/scanner.ts';
import { Workspace } from '../../workspace/workspace.ts';
import { type ScanOptions, scanEach } from '../scan.ts';
import { RunInputs, type Shard } from './prepare-inputs.ts';
import { guideFinder } from './style-guide.ts';
import { type PackOptions, textsToJudge } from './texts.ts';

export interface PrepareOptions extends ScanOptions, PackOptions {
  out: string;
  styleGuide?: string;
  maxCalls: number;
  yes?: boolean;
  reuse?: string;
  shard?: Shard;
}

export interface PrepareHooks {
  /** Sees the outcomes of the scan pass by. */
  watch?(outcomes: AsyncIterable<Outcome>): AsyncIterable<Outcome>;
  /** Runs before the guard, so that a dry run shows the plan too. */
  onPlan?(plan: Plan): void | Promise<void>;
  /** How many calls the guard counts, where a cache can answer some. */
  countOwed?(plan: Plan): number | Promise<number>;
}

const CHANGES_NOTE =
  'Only the passages with changed lines are judged. The rest of each document is their context.';

/** Scans, and writes the run. Above the guard it throws, and the folder's earlier run stays as it was. */
export async function prepareRun(
  targets: readonly string[],
  options: PrepareOptions,
  hooks: PrepareHooks = {},
): Promise<Run> {
  const workspace = new Workspace(options);
  const guideOf = guideFinder(workspace, options.styleGuide);
  const earlier = options.reuse === undefined ? undefined : answersOf(options.reuse);
  const inputs = new RunInputs(workspace, options);
  const builder = new ReportBuilder();
  const writer = new RunWriter(options.out);
  try {
    const outcomes = scanEach(inputs.collect(targets), options, workspace);
    const texts = textsToJudge(
      hooks.watch?.(outcomes) ?? outcomes,
      { packs: options.packs, guideOf },
      builder,
      (it) => inputs.numberOf(it),
    );
    const { workload, notes: gaps } = await planRun(texts, writer, earlier);
    const scan = builder.finish(workspace.warnings);
    writeAtomically(join(options.out, FILES.scan, 'report.json'), renderJson(scan));
    writeAtomically(join(options.out, FILES.scan, 'report.txt'), renderText(scan, NO_COLORS));
    if (scan.documents.length === 0 && scan.unchecked.length > 0 && !options.shard) {
      const causes = scan.unchecked.map(({ path, reason }) => `${path}: ${reason}`);
      throw new UserError(`Nothing could be scanned, so no prompts were written.\n${causes.join('\n')}`);
    }
    const notes = [...workspace.warnings, ...((options.since ?? options.diff) ? [CHANGES_NOTE] : [])];
    const plan = { scan, workload, notes: [...notes, ...gaps], rows: () => writer.rows() };
    await hooks.onPlan?.(plan);
    guard((await hooks.countOwed?.(plan)) ?? workload.total().calls, options);
    return writer.commit({
      shard: options.shard
        ? { ...options.shard, inputs: digestOf([inputs.digest(), (options.packs ?? ['all']).toSorted()]) }
        : null,
      config: options.config,
      unchecked: scan.unchecked,
      skipped: scan.skipped,
      notes,
    });
  } finally {
    writer.close();
  }
}

function guard(calls: number, { maxCalls, yes }: PrepareOptions): void {
  if (calls <= maxCalls || yes) return;
  throw new UserError(
    `The run needs ${counted(calls, 'call')}, and --max-calls is ${maxCalls}. No prompts were written. Add --yes to go on, or ask for fewer --packs.`,
  );
}
