import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { Settings } from '@prosevet/core/config';
import type { TextInput } from '../input.ts';

export interface Job extends Pick<TextInput, 'source' | 'format' | 'changed'> {
  id: number;
  settingsId: number;
  /** Sent with the first job that uses them. */
  settings?: Settings;
}

export interface JobReply {
  id: number;
  packed: string | undefined;
}

// Enough that a thread stays busy while the main one scans a long document of its own.
const JOBS_QUEUED = 12;

// Nearly all that a scan allocates dies at once, so a small nursery saves memory and costs little time.
const HEAP = { maxYoungGenerationSizeMb: 12 };

class Thread {
  private readonly worker = new Worker(new URL('./scan-worker.cjs', import.meta.url), {
    resourceLimits: HEAP,
  });
  private readonly waiting = new Map<number, (packed: string | undefined) => void>();
  private readonly settingsIds = new Map<Settings, number>();
  private jobs = 0;

  constructor(private running: boolean) {
    this.worker.on('message', (reply: JobReply | 'ready') => {
      this.running = true;
      if (reply === 'ready') return;
      this.waiting.get(reply.id)?.(reply.packed);
      this.waiting.delete(reply.id);
    });
    // The exit that follows an error hands its jobs back.
    this.worker.on('error', () => {});
    this.worker.on('exit', () => {
      this.running = false;
      for (const settle of this.waiting.values()) settle(undefined);
    });
  }

  get hasRoom(): boolean {
    return this.running && this.waiting.size < JOBS_QUEUED;
  }

  scan({ source, format, changed }: TextInput, settings: Settings): Promise<string | undefined> {
    const knownId = this.settingsIds.get(settings);
    const settingsId = knownId ?? this.settingsIds.size;
    this.settingsIds.set(settings, settingsId);
    const id = this.jobs++;
    const job: Job = {
      id,
      source,
      format,
      changed,
      settingsId,
      settings: knownId === undefined ? settings : undefined,
    };
    this.worker.postMessage(job);
    return new Promise((settle) => this.waiting.set(id, settle));
  }

  stop(): void {
    void this.worker.terminate();
  }
}

/** Threads that help the main one, which scans whatever they have no room for. */
export class ThreadPool {
  private readonly threads: Thread[];

  /** `eager` threads take jobs while they are still starting. */
  constructor(count: number, eager: boolean) {
    // V8 would let each heap grow to four times what is live before it collects.
    setFlagsFromString('--heap-growing-percent=40');
    this.threads = Array.from({ length: count }, () => new Thread(eager));
  }

  /** Undefined if every thread is busy. The promise gives undefined if the thread got no result. */
  offer(input: TextInput, settings: Settings): Promise<string | undefined> | undefined {
    return this.threads.find((thread) => thread.hasRoom)?.scan(input, settings);
  }

  close(): void {
    for (const thread of this.threads) thread.stop();
  }
}
