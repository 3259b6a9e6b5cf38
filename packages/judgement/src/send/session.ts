import type { Run } from '../run/run-folder.ts';
import type { Budget } from './budget.ts';
import type { Ledger } from './ledger.ts';
import type { Rates } from './pricing/shipped.ts';
import type { Patience } from './retry.ts';

/** Why a send gave up before it had asked for everything. `refused` is a fault that no retry would mend. */
export interface Halt {
  kind: 'refused' | 'outage' | 'budget' | 'interrupted';
  reason: string;
}

/** What the direct and the batch way of sending both work with. */
export interface Session {
  run: Run;
  ledger: Ledger;
  budget: Budget;
  rates: Rates | undefined;
  maxTokens: number;
  patience: Patience;
  /** Starts nothing more. The first reason given is the one reported. */
  halt(halt: Halt): void;
  progress(done: number, total: number): void;
}
