import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@prosevet/core/errors';
import { parseJson } from '@prosevet/core/text';
import { flawIn } from '../replies/claim.ts';
import { readLines } from '../run/lines.ts';

/** A folder for each format, so that two versions of prosevet can share one cache. */
const FORMAT = 'v1';

type Findings = readonly unknown[];
export type CacheEntry = [cacheKey: string, findings: Findings];

const CLEAN: Findings = [];

/**
 * One judge's answers, by unit. Each process appends to a file of its own and nothing is ever rewritten, so
 * processes need no lock, and two caches are joined by copying one over the other. Trouble here only costs calls.
 */
export class AnswerCache {
  /** Why answers could not be kept, once that has happened. */
  problem: string | undefined;
  readonly folder: string;
  private readonly ownFile: string;

  constructor(root: string, judgeId: string) {
    this.folder = join(root, FORMAT, judgeId);
    this.ownFile = join(this.folder, `${Date.now()}-${randomUUID()}.jsonl`);
  }

  /** What is known of the wanted keys. They are not even listed if the cache is empty. */
  lookUp(wanted: Iterable<string>): Map<string, Findings> {
    const found = new Map<string, Findings>();
    const files = this.files();
    const missing = new Set(files.length > 0 ? wanted : []);
    for (const file of files) {
      if (missing.size === 0) break;
      for (const [key, findings] of entriesOf(join(this.folder, file))) {
        if (missing.has(key) && !flawIn(findings) && missing.delete(key))
          found.set(key, findings.length > 0 ? findings : CLEAN);
      }
    }
    return found;
  }

  keep(entries: readonly CacheEntry[]): void {
    if (entries.length === 0) return;
    // The line break comes first, so that a torn write spoils only itself.
    this.tryWriting(() => appendFileSync(this.ownFile, `\n${JSON.stringify(entries)}`));
  }

  tryWriting(write: () => void): void {
    try {
      mkdirSync(this.folder, { recursive: true });
      write();
    } catch (error) {
      this.problem ??= messageOf(error);
    }
  }

  /** The newest first. */
  private files(): string[] {
    try {
      return readdirSync(this.folder)
        .filter((name) => name.endsWith('.jsonl'))
        .sort()
        .reverse();
    } catch {
      return [];
    }
  }
}

function* entriesOf(file: string): Generator<CacheEntry> {
  try {
    for (const line of readLines(file)) {
      const entries = parseJson(line);
      if (Array.isArray(entries)) yield* entries.filter(isEntry);
    }
  } catch {
    // The units of a file that cannot be read are asked again.
  }
}

// By hand, because a large cache has millions of these.
function isEntry(value: unknown): value is CacheEntry {
  return Array.isArray(value) && typeof value[0] === 'string' && Array.isArray(value[1]);
}
