import { counted } from '@prosevet/core/text';
import type { Reply } from './providers/provider.ts';
import type { Halt } from './session.ts';

/** What came of a call. `cut-off` and `unreadable` are paid for and of no use. */
export type Outcome = Reply['kind'];

/** A run stops when its useless replies outnumber the useful ones by this many. */
const MOST_WASTE = 12;
/** The calls before the stop ask about one unit each, so that it never comes while a smaller call would do. */
const LAST_TRIES = 3;
/** Calls at a time, until one has been answered. */
const UNPROVEN = 8;

/** Watches what replies are worth, and slows and then stops a run that only spends. */
export class Waste {
  private excess = 0;
  private readonly counts = { answered: 0, 'cut-off': 0, unreadable: 0 };
  private inFlight = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly provider: string) {}

  note(outcome: Outcome): void {
    if (outcome !== 'answered' && outcome !== 'cut-off' && outcome !== 'unreadable') return;
    this.counts[outcome]++;
    this.excess =
      outcome === 'answered' ? Math.max(0, this.excess - 1) : Math.min(MOST_WASTE, this.excess + 1);
  }

  get isNearStop(): boolean {
    return this.excess >= MOST_WASTE - LAST_TRIES;
  }

  get isSpent(): boolean {
    return this.excess >= MOST_WASTE;
  }

  /** Runs the work when there is room. The more was wasted, the fewer calls go at once. */
  async inTurn<T>(work: () => Promise<T>): Promise<T> {
    while (this.inFlight >= this.room()) await new Promise<void>((wake) => this.waiting.push(wake));
    this.inFlight++;
    try {
      return await work();
    } finally {
      this.inFlight--;
      for (const wake of this.waiting.splice(0)) wake();
    }
  }

  halt(): Halt {
    const { answered, 'cut-off': cutOff, unreadable } = this.counts;
    const calls = counted(answered + cutOff + unreadable, 'call');
    const limits = this.provider === 'ollama' ? '--context-size and --max-tokens' : '--max-tokens';
    const reason =
      cutOff >= unreadable
        ? `the reply was cut off in ${cutOff} of ${calls}. Raise ${limits}, or leave more of it for the answer with --effort low`
        : `the reply could not be read in ${unreadable} of ${calls}. Choose a --model that keeps to a JSON schema`;
    return { kind: 'waste', reason };
  }

  private room(): number {
    if (this.excess > 0) return Math.max(1, UNPROVEN - 2 * this.excess);
    return this.counts.answered > 0 ? Number.POSITIVE_INFINITY : UNPROVEN;
  }
}
