import { dollars } from './pricing/price.ts';
import type { Halt } from './session.ts';

/** Keeps a limit under concurrency: the most that a call could cost is held from before it starts until it ends. */
export class Budget {
  spent = 0;
  private dearest = 0;
  private readonly holds = new Set<{ amount: number }>();
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly limit: number) {}

  get left(): number {
    return this.limit - this.spent;
  }

  spend(amount: number): void {
    this.spent += amount;
  }

  /**
   * Waits for room, and returns the function that swaps the hold for the real cost. Returns undefined when
   * the call could pass the limit even with nothing else in flight.
   */
  async hold(most: number): Promise<((cost: number) => void) | undefined> {
    for (;;) {
      // A server that ignores the token limit has shown what a call can really cost.
      const hold = { amount: Math.max(most, this.dearest) };
      const held = [...this.holds].reduce((sum, { amount }) => sum + Math.max(amount, this.dearest), 0);
      if (held + hold.amount <= this.left) {
        this.holds.add(hold);
        return (cost) => {
          this.holds.delete(hold);
          this.spend(cost);
          if (cost > most) this.dearest = Math.max(this.dearest, cost);
          for (const wake of this.waiting.splice(0)) wake();
        };
      }
      if (this.holds.size === 0) return undefined;
      await new Promise<void>((wake) => this.waiting.push(wake));
    }
  }
}

export function overBudget(most: number): Halt {
  const reason = `the next call could pass --max-cost: it may cost up to ${dollars(most)}, which --max-tokens lowers`;
  return { kind: 'budget', reason };
}
