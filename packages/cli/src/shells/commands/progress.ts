import { printable } from '@prosevet/core/text';
import type { Outcome } from '../../workspace/scanning/scanner.ts';

const REDRAW_MS = 100;
const BAR_WIDTH = 16;
const ERASE_LINE = '\r\u001b[K';

type Terminal = Pick<NodeJS.WriteStream, 'write' | 'isTTY' | 'columns'>;

/** One line that is redrawn in place. It writes nothing to a pipe or a file, or for work that ends quickly. */
export class ProgressLine {
  private readonly startedAt = Date.now();
  private drawnAt: number | undefined;

  /** `noun` is what is counted, in the plural. */
  constructor(
    private readonly noun: string,
    private readonly stream: Terminal = process.stderr,
  ) {}

  /** Cheap enough to call for every item. Leave `total` out while it is unknown. */
  update(done: number, total?: number, ...details: string[]): void {
    const now = Date.now();
    if (!this.stream.isTTY || now - (this.drawnAt ?? this.startedAt) < REDRAW_MS) return;
    if (process.env.TERM === 'dumb') return;
    this.drawnAt = now;
    const count = total ? `${bar(done / total)} ${done}/${total}` : String(done);
    const parts = [`${count} ${this.noun}`, ...details];
    if (total && done > 0 && done < total) {
      parts.push(`${duration(((now - this.startedAt) / done) * (total - done))} left`);
    }
    // A line that wraps cannot be erased.
    this.stream.write(ERASE_LINE + printable(parts.join(', ')).slice(0, (this.stream.columns || 80) - 1));
  }

  /** Call it before writing anything else to the terminal. */
  clear(): void {
    if (this.drawnAt !== undefined) this.stream.write(ERASE_LINE);
    this.drawnAt = undefined;
  }
}

function bar(share: number): string {
  return `[${'#'.repeat(Math.floor(Math.min(share, 1) * BAR_WIDTH)).padEnd(BAR_WIDTH, '.')}]`;
}

function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

const MANY_DOCUMENTS = 20;

/** Inlining takes V8's compiler longer than it saves here. Set at the start, the flag would void the code cache. */
async function tuneForMany(): Promise<void> {
  (await import('node:v8')).setFlagsFromString('--no-turbo-inlining');
}

/** Hands on each outcome of a scan, and counts them on the line. */
export async function* withProgress(scan: AsyncIterable<Outcome>): AsyncGenerator<Outcome> {
  const progress = new ProgressLine('documents');
  let done = 0;
  try {
    for await (const outcome of scan) {
      if (++done === MANY_DOCUMENTS) await tuneForMany();
      progress.update(done, undefined, outcome.kind === 'scanned' ? outcome.input.path : outcome.path);
      yield outcome;
    }
  } finally {
    progress.clear();
  }
}
