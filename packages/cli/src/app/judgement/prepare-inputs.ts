import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { runOutputTest } from '@prosevet/judgement/run';
import type { Input } from '../../workspace/input.ts';
import { collectInputs } from '../../workspace/inputs.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { ScanOptions } from '../scan.ts';

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

const WHOLE: Shard = { index: 1, count: 1 };

/** The inputs of a run, or of one shard of it. */
export class RunInputs {
  private readonly hash = createHash('sha256');

  constructor(
    private readonly workspace: Workspace,
    private readonly options: ScanOptions & { out: string; reuse?: string; shard?: Shard },
  ) {}

  async *collect(targets: readonly string[]): AsyncGenerator<Input> {
    const { workspace, options } = this;
    const { index, count } = options.shard ?? WHOLE;
    // A run folder inside the scanned tree would otherwise have its own reports judged the next time.
    const tests = [options.out, options.reuse ?? options.out].map((it) =>
      runOutputTest(resolve(workspace.cwd, it)),
    );
    let number = 0;
    for await (const input of collectInputs(targets, options, workspace)) {
      if (tests.some((isOutput) => isOutput(resolve(workspace.cwd, input.path)))) continue;
      if (input.kind === 'text') this.hash.update(`${input.path}\0`);
      if (input.kind === 'text' ? number++ % count === index - 1 : index === 1) yield input;
    }
  }

  /** Of this shard's document at a place from 0. No two shards give the same number. */
  numberOf(place: number): number {
    const { index, count } = this.options.shard ?? WHOLE;
    return place * count + index;
  }

  /** Of the paths of all shards. Call it once, after the scan. */
  digest(): string {
    return this.hash.digest('hex');
  }
}
