import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '../cache-folder.ts';

export const RULE_SETS_KEPT = 16;
const RESULTS_KEPT = 100_000;

export function scansFolder(): string {
  return join(cacheFolder(), 'scans');
}

/** Keeps the most recently used rule sets. Returns how many it removed. */
export function pruneScans(): number {
  return keepNewest(scansFolder(), RULE_SETS_KEPT);
}

export function trimRuleSet(folder: string): void {
  keepNewest(folder, RESULTS_KEPT);
}

export function entriesOf(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

/** The files at any depth. One that another process removes meanwhile counts as nothing. */
export function sizeOf(path: string): { files: number; bytes: number } {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return { files: stats ? 1 : 0, bytes: stats?.size ?? 0 };
  return entriesOf(path)
    .map(sizeOf)
    .reduce((sum, size) => ({ files: sum.files + size.files, bytes: sum.bytes + size.bytes }), {
      files: 0,
      bytes: 0,
    });
}

function keepNewest(folder: string, count: number): number {
  const entries = entriesOf(folder);
  if (entries.length <= count) return 0;
  const stale = entries
    .map((path) => ({ path, used: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.used - a.used)
    .slice(count);
  for (const { path } of stale) rmSync(path, { recursive: true, force: true });
  return stale.length;
}
