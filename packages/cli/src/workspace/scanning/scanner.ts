import { availableParallelism } from 'node:os';
import type { Settings } from '@prosevet/core/config';
import type { Document } from '@prosevet/core/document';
import { type ScanResult, scanText } from '@prosevet/core/engine';
import type { LeftOut, TextInput } from '../input.ts';
import { packResult, unpackResult } from './packed-result.ts';
import { type CacheEntry, ScanCache } from './scan-cache.ts';
import type { ThreadPool } from './thread-pool.ts';

export interface Scanned {
  kind: 'scanned';
  input: TextInput;
  settings: Settings;
  result: ScanResult;
  /** Absent when the result came from the cache or another thread. */
  document?: Document;
}

export type Outcome = Scanned | LeftOut;

export interface ScannerOptions {
  cache?: boolean;
  threads?: number;
}

/** A scan that another thread has taken on. */
export interface Pending {
  kind: 'pending';
  done: Promise<Outcome>;
  outcome?: Outcome;
}

// A thread must load and warm up all the code again, which less text than this does not repay.
const CHARACTERS_BEFORE_THREADS = 3_000_000;
const MOST_THREADS = 4;

export async function scanInput(input: TextInput, settings: Settings): Promise<Outcome> {
  const scan = await scanText(input.source, input.format, settings, input.changed);
  if (scan.kind === 'scanned') return { ...scan, input, settings };
  return { kind: 'unchecked', path: input.path, reason: scan.reason };
}

/** Gets each result the cheapest way: from the cache, from a free thread, or on this one. All three agree. */
export class Scanner {
  private readonly cache: ScanCache | undefined;
  private readonly threads: number | undefined;
  private pool: ThreadPool | undefined;
  private charactersScanned = 0;

  constructor({ cache = true, threads }: ScannerOptions) {
    this.cache = cache ? new ScanCache() : undefined;
    this.threads = threads;
  }

  async start(input: TextInput, settings: Settings): Promise<Outcome | Pending> {
    const entry = this.cache?.entryFor(input, settings);
    const cached = entry?.read();
    if (cached) return { kind: 'scanned', input, settings, result: unpackResult(cached) };
    const taken = (await this.readyPool())?.offer(input, settings);
    this.charactersScanned += input.source.length;
    if (!taken) return scanHere(input, settings, entry);
    const pending: Pending = {
      kind: 'pending',
      done: taken.then(async (packed) => {
        // With no result from the thread, a scan here finds the cause and reports it in the usual way.
        pending.outcome = packed
          ? received(input, settings, packed, entry)
          : await scanHere(input, settings, entry);
        return pending.outcome;
      }),
    };
    return pending;
  }

  close(): void {
    this.pool?.close();
  }

  private async readyPool(): Promise<ThreadPool | undefined> {
    if (this.pool) {
      // The threads' replies arrive only when this one lets the event loop turn.
      await new Promise(setImmediate);
    } else if (this.threads !== undefined || this.charactersScanned > CHARACTERS_BEFORE_THREADS) {
      const helpers = (this.threads ?? Math.min(availableParallelism(), MOST_THREADS)) - 1;
      if (helpers > 0)
        this.pool = new (await import('./thread-pool.ts')).ThreadPool(helpers, this.threads !== undefined);
    }
    return this.pool;
  }
}

async function scanHere(
  input: TextInput,
  settings: Settings,
  entry: CacheEntry | undefined,
): Promise<Outcome> {
  const outcome = await scanInput(input, settings);
  if (outcome.kind === 'scanned' && isRepeatable(outcome.result)) entry?.write(packResult(outcome.result));
  return outcome;
}

function received(
  input: TextInput,
  settings: Settings,
  packed: string,
  entry: CacheEntry | undefined,
): Outcome {
  const result = unpackResult(packed);
  if (isRepeatable(result)) entry?.write(packed);
  return { kind: 'scanned', input, settings, result };
}

/** A rule that ran out of time may finish on another day. */
function isRepeatable(result: ScanResult): boolean {
  return result.unchecked.length === 0;
}
