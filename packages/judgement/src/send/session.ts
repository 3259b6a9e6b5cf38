import type { Run } from '../run/run-folder.ts';
import type { Budget } from './budget.ts';
import type { CallSizes, SizedCall } from './call-sizes.ts';
import type { Ledger } from './ledger.ts';
import type { Rates } from './pricing/shipped.ts';
import type { Patience } from './retry.ts';
import type { Outcome, Waste } from './waste.ts';

/** Why a send gave up before it had asked for everything. `refused` is a fault that no retry would mend. */
export interface Halt {
  kind: 'refused' | 'outage' | 'waste' | 'budget' | 'queue' | 'interrupted';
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
  sizes: CallSizes;
  waste: Waste;
  /** Tells `sizes` and `waste` what came of a call. */
  learn(call: SizedCall, outcome: Outcome): void;
  /** Starts nothing more. The first reason given is the one reported. */
  halt(halt: Halt): void;
  progress(done: number, total: number): void;
}
