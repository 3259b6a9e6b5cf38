import { resolve } from 'node:path';
import { ReportBuilder } from '../../report/builder.ts';
import type { LintRun } from '../../report/report.ts';
import type { Outcome } from '../../workspace/scanning/scanner.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { failingOnNew } from './fail-on-new.ts';
import type { FixOptions } from './fix.ts';

export interface RunOptions extends FixOptions {
  maxFindings?: number;
  stats?: boolean;
  baseline?: string;
  pruneBaseline?: boolean;
  writeBaseline?: string;
  failOnNew?: boolean;
  fix?: boolean;
  judgement?: string;
  out?: string;
  /** Whether the run keeps its `texts`. */
  keepTexts?: boolean;
}

/** From a scan's outcomes to its report. A step's code is loaded only when its flag is given. */
export async function runLint(
  scan: AsyncIterable<Outcome>,
  options: RunOptions,
  workspace: Workspace,
): Promise<LintRun> {
  const confirms =
    options.judgement === undefined
      ? undefined
      : new (await import('./confirms.ts')).RunConfirms(options.judgement);
  const notes: string[] = [];
  let outcomes = withoutReport(scan, options.out);
  if (options.fix) outcomes = (await import('./fix.ts')).fixFiles(outcomes, options, notes);
  const baseline = options.writeBaseline ?? options.baseline;
  const use = options.writeBaseline !== undefined ? 'write' : options.pruneBaseline ? 'prune' : 'check';
  const ratchet =
    baseline === undefined
      ? undefined
      : await (await import('./baseline.ts')).applyBaseline(outcomes, baseline, use);

  const builder = new ReportBuilder(options.maxFindings);
  const texts: LintRun['texts'] = new Map();
  for await (const outcome of ratchet?.outcomes ?? outcomes) {
    const document = builder.add(
      options.failOnNew && outcome.kind === 'scanned' ? failingOnNew(outcome) : outcome,
    );
    if (!document || outcome.kind !== 'scanned') continue;
    if (confirms) document.confirms = confirms.of(outcome.input);
    if (options.stats)
      Object.assign(document, await (await import('../../report/stats.ts')).statsOf(outcome));
    if (options.keepTexts) {
      texts.set(document, { source: outcome.input.source, sentenceLengths: outcome.result.sentenceLengths });
    }
  }
  const report = builder.finish([
    ...workspace.warnings,
    ...notes,
    ...(ratchet?.notes ?? []),
    ...(confirms?.notes() ?? []),
  ]);
  if (ratchet) {
    report.summary.baselined = report.documents.reduce((sum, { baselined = 0 }) => sum + baselined, 0);
    report.stale_baseline = ratchet.stale;
  }
  return { report, texts };
}

/** An earlier report may lie in the folder that is scanned. */
async function* withoutReport(
  scan: AsyncIterable<Outcome>,
  out: string | undefined,
): AsyncGenerator<Outcome> {
  const reportFile = out && resolve(out);
  for await (const outcome of scan) {
    if (reportFile && outcome.kind === 'scanned' && outcome.input.file === reportFile) {
      yield { kind: 'skipped', path: outcome.input.path, reason: 'the report is written there' };
    } else yield outcome;
  }
}
