import { counted } from '@prosevet/core/text';
import { isFinished, mergeShards, openFinishedRun, openRun } from '@prosevet/judgement/run';
import type { Command } from 'commander';
import { finishAndReport } from '../../app/judgement/finish.ts';
import { colorsFor } from '../../reporters/colors.ts';
import { line, outlineAsText } from '../../reporters/judgement/outline.ts';
import { addExamples } from './options.ts';

export function define(command: Command): void {
  command
    .argument('<dirs...>', 'the folder of every shard')
    .requiredOption('--out <dir>', 'the folder for the joined run')
    .action(merge);
  addExamples(command, 'prosevet judgement merge shard-1 shard-2 --out run');
}

async function merge(folders: string[], { out }: { out: string }): Promise<void> {
  const run = mergeShards(folders, out);
  // Finished shards make a finished run, so that "compare" and "--reuse" work on it at once.
  if (folders.map(openRun).every(isFinished)) {
    const { report } = openFinishedRun(folders[0] as string);
    await finishAndReport(run, {
      offsetSalvage: report.offset_salvage,
      verify: report.verify,
      rewrite: report.rewrite,
    });
  }
  const joined = `Joined ${counted(folders.length, 'shard')} with ${counted(run.manifest.documents.length, 'document')} in ${out}.`;
  process.stdout.write(
    outlineAsText([line(`${joined} "prosevet judgement finish" gives the verdict.`)], colorsFor()),
  );
}
