import { join } from 'node:path';
import { FILES, openRun } from '@prosevet/judgement/run';
import type { Command } from 'commander';
import { type FinishOptions, finishAndReport, statusOf } from '../../app/judgement/finish.ts';
import { colorsFor } from '../../reporters/colors.ts';
import { commandFor } from '../../reporters/judgement/decided.ts';
import { line, outlineAsText } from '../../reporters/judgement/outline.ts';
import { summaryPieces } from '../../reporters/judgement/summary.ts';
import { addFinishOptions } from './judgement-options.ts';
import { addExamples, repeated } from './options.ts';

export function define(command: Command): void {
  command
    .requiredOption('--out <dir>', 'the run folder')
    .option('--responses <file>', 'read this in place of responses.jsonl (repeatable)', repeated);
  addFinishOptions(command).action(finish);
  addExamples(command, 'prosevet judgement finish --out run');
}

async function finish(options: FinishOptions & { out: string }): Promise<void> {
  const { report } = await finishAndReport(openRun(options.out), options);
  process.exitCode = statusOf(report, options.requireComplete);
  const closing = line(
    `Wrote ${join(options.out, FILES.markdownReport)}. To see each confirm, run: ${commandFor('compare', options.out)}`,
  );
  process.stdout.write(outlineAsText([...summaryPieces(report), closing], colorsFor()));
  if (options.requireComplete && report.coverage.status === 'partial') {
    process.stderr.write('prosevet: part of the text is not judged, and --require-complete is set.\n');
  }
}
