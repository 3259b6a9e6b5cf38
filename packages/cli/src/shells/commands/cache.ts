import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { counted, printable } from '@prosevet/core/text';
import type { Command } from 'commander';
import { cacheFolder } from '../../workspace/cache-folder.ts';
import {
  entriesOf,
  pruneScans,
  RULE_SETS_KEPT,
  scansFolder,
  sizeOf,
} from '../../workspace/scanning/cache-upkeep.ts';
import { addExamples } from './options.ts';

interface CacheOptions {
  prune?: boolean;
  all?: boolean;
  answers?: boolean;
}

export function define(command: Command): void {
  command
    .option('--prune', `keep only the ${RULE_SETS_KEPT} most recently used rule sets`)
    .option('--all', 'clear all scan results; model answers stay')
    .option('--answers', 'clear the model answers, which were paid for')
    .action(manageCache);
  addExamples(command, 'prosevet cache', 'prosevet cache --prune');
}

function manageCache(options: CacheOptions): void {
  const scans = scansFolder();
  const answers = join(cacheFolder(), 'answers');
  const lines: string[] = [];
  const clear = (folder: string, what: string): void => {
    rmSync(folder, { recursive: true, force: true });
    lines.push(`Cleared the ${what}.`);
  };
  if (options.all) clear(scans, 'scan results');
  else if (options.prune) lines.push(`Removed ${counted(pruneScans(), 'rule set')}.`);
  if (options.answers) clear(answers, 'model answers');
  lines.push(
    `Cache: ${printable(cacheFolder())}`,
    `  scan results:  ${describeSize(scans)}, ${counted(entriesOf(scans).length, 'rule set')}`,
    `  model answers: ${describeSize(answers)}`,
  );
  process.stdout.write(`${lines.join('\n')}\n`);
}

function describeSize(folder: string): string {
  const { files, bytes } = sizeOf(folder);
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  return `${size} in ${counted(files, 'file')}`;
}
