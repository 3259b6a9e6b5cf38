import type { BatchRecord, BatchShelf } from './batch-records.ts';
import { CallFailure } from './providers/failure.ts';
import type { BatchClient, Reply } from './providers/provider.ts';
import { type Patience, withinLimit, withRetries } from './retry.ts';

/** A new batch may not be found at once, by its id or in a list. */
const SETTLING_MS = { byId: 5 * 60_000, inList: 2000 };

export interface Ended {
  kind: 'ended';
  ending: string;
  replies: Map<string, Reply>;
}
type Look = Ended | { kind: 'running'; done: number };

/** Asks the provider what has become of a batch. */
export class BatchLookup {
  private readonly knownIds: Set<string | undefined>;

  constructor(
    private readonly client: BatchClient,
    private readonly shelf: BatchShelf,
    private readonly patience: Patience,
  ) {
    this.knownIds = new Set(shelf.own().map(({ id }) => id));
  }

  /** Undefined if it never arrived. */
  look(batch: BatchRecord): Promise<Look | undefined> {
    return batch.id ? this.lookAt(batch.id, batch) : this.lookFor(batch);
  }

  name(batch: BatchRecord, id: string): void {
    batch.id = id;
    this.knownIds.add(id);
    this.shelf.save(batch);
  }

  private async lookAt(id: string, batch: BatchRecord): Promise<Look> {
    try {
      return await this.ask(async (signal): Promise<Look> => {
        const status = await this.client.status(id, signal);
        if (status.kind === 'running') return status;
        const replies = new Map<string, Reply>();
        for await (const { callId, reply } of status.results(signal)) replies.set(callId, reply);
        return { kind: 'ended', ending: status.ending, replies };
      });
    } catch (error) {
      if (!(error instanceof CallFailure) || error.facts.status !== 404) throw error;
      if (Date.now() - batch.time < SETTLING_MS.byId) return { kind: 'running', done: 0 };
      const cause = `the provider does not know batch ${id}, or has dropped its results`;
      // What another run left behind long ago must not stop this one.
      if (batch.adopted) return { kind: 'ended', ending: cause, replies: new Map() };
      throw this.lost(batch, cause);
    }
  }

  /** For a batch whose id was never saved. */
  private async lookFor(batch: BatchRecord): Promise<Look | undefined> {
    const submission = { ...batch, size: batch.calls.length };
    const candidates = await this.ask((signal) => this.client.find(submission, signal)).catch(
      (failure: CallFailure) => {
        if (batch.adopted && failure.reach !== 'passing') return [];
        throw this.lost(batch, `cannot learn whether a batch arrived: ${failure.message}`);
      },
    );
    let mayYetShow = Date.now() - batch.time < SETTLING_MS.inList;
    for (const id of candidates.filter((it) => !this.knownIds.has(it))) {
      const look = await this.lookAt(id, batch);
      if (look.kind === 'running') mayYetShow = true;
      // Another run's batch can have the same size. Only the ids in its results tell.
      else if (look.replies.size === 0 || batch.calls.some(({ call_id }) => look.replies.has(call_id))) {
        this.name(batch, id);
        return look;
      } else this.knownIds.add(id);
    }
    return mayYetShow ? { kind: 'running', done: 0 } : undefined;
  }

  private ask<T>(exchange: (signal: AbortSignal) => Promise<T>): Promise<T> {
    return withRetries(() => withinLimit(exchange, this.patience), this.patience);
  }

  private lost(batch: BatchRecord, cause: string): CallFailure {
    const file = this.shelf.fileOf(batch);
    return new CallFailure('run', `${cause}. To give it up and ask for its calls again, delete ${file}`);
  }
}
