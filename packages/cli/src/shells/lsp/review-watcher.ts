import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Confirms } from './confirms.ts';
import { homesOf, runsNear } from './finished-runs.ts';
import { stampOf } from './watched-workspace.ts';

export const COMMANDS = { accept: 'prosevet.accept', dismiss: 'prosevet.dismiss' } as const;

/** Holds the last review of each open file. The code that reads a run is loaded only once there is one. */
export class ReviewWatcher {
  roots = [process.cwd()];
  private readonly known = new Map<string, { stamp: string; confirms: Promise<Confirms | undefined> }>();

  /** `named` is the one run folder to use. */
  constructor(private readonly named?: string) {}

  /** Rejects if the run or the decisions file is damaged. */
  async confirmsOf(uri: string): Promise<Confirms | undefined> {
    if (!this.known.has(uri)) this.refresh(uri);
    return this.known.get(uri)?.confirms;
  }

  /** Returns whether a review or a decision about the file has changed on disk. */
  refresh(uri: string): boolean {
    const file = fileOf(uri);
    if (file === undefined) return false;
    const runs = runsNear(file, this.roots, this.named);
    const decisions = runs.length > 0 ? homesOf(dirname(file), this.roots) : [];
    const stamp = JSON.stringify([
      runs,
      decisions.map((it) => stampOf(join(it, '.prosevet-decisions.json'))),
    ]);
    if (this.known.get(uri)?.stamp === stamp) return false;
    const confirms =
      runs.length > 0
        ? import('./confirms.ts').then((it) => it.lastConfirmsOf(file, runs))
        : Promise.resolve(undefined);
    // Whoever asks for it reports the error.
    confirms.catch(() => {});
    this.known.set(uri, { stamp, confirms });
    return true;
  }

  forget(uri: string): void {
    this.known.delete(uri);
  }
}

export function fileOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}
