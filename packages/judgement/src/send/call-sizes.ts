import { estimateTokens } from '../prepare/estimate.ts';
import { type Call, halvesOf, LARGEST_HALF, mostInHalfOf, shorterThan } from './calls.ts';

export interface Size {
  units: number;
  /** Of the user prompt, in characters. */
  length: number;
}

/** All that is needed of a call to learn from it, which a batch keeps on disk. */
export interface SizedCall {
  units: readonly { key: string }[];
  kind: string;
  length: number;
  /** The whole prompt, estimated. */
  tokens: number;
}

const LIKE_A_SUCCESS = 1.1;
/** After a prompt is refused, the next may be this share of it. A refusal is free, so the steps are small. */
const NEXT_PROMPT = 0.9;
const REMEMBERED = 100;

/** Learns from the calls of a run how large a call may be, so that the others are split before they are paid for. */
export class CallSizes {
  private cutOff: (Size & { keys?: Set<string> })[] = [];
  private answered: (Size & { kind: string })[] = [];
  /** For a key whose call was too large, the most units that its next call may have. */
  private readonly ceilings = new Map<string, number>();

  constructor(private longestPrompt = Number.POSITIVE_INFINITY) {}

  /** The sizes at which replies were cut off, for a later command to take up. */
  get lessons(): Size[] {
    return this.cutOff.map(({ units, length }) => ({ units, length }));
  }

  recall(lessons: readonly Size[]): void {
    this.cutOff = [...this.cutOff, ...lessons].slice(-REMEMBERED);
  }

  noteAnswer({ units, kind, length }: SizedCall): void {
    this.answered = [...this.answered, { units: units.length, length, kind }].slice(-REMEMBERED);
  }

  noteFailure({ units, length, tokens }: SizedCall, kind: 'cut-off' | 'too-long'): void {
    const keys = new Set(units.map(({ key }) => key));
    for (const key of keys) this.ceilings.set(key, mostInHalfOf(units.length));
    if (kind === 'too-long') {
      if (tokens > 0) this.longestPrompt = Math.min(this.longestPrompt, tokens * NEXT_PROMPT);
    } else if (units.length > 1) {
      this.cutOff = [...this.cutOff, { units: units.length, length, keys }].slice(-REMEMBERED);
    } else {
      // The fault is in this passage, so the calls that held it say nothing about size.
      this.cutOff = this.cutOff.filter((it) => !units.some(({ key }) => it.keys?.has(key)));
    }
  }

  /** The call, or the parts of it that are likely to be answered. */
  fit(call: Call): Call[] {
    const size = sized(call);
    const isTooLong = size.tokens > this.longestPrompt;
    const parts = isTooLong ? shorterThan(call) : this.mayBeCutOff(size) ? halvesOf(call) : [];
    return parts.length > 0 ? parts.flatMap((part) => this.fit(part)) : [call];
  }

  private mayBeCutOff({ units, kind, length }: SizedCall): boolean {
    const count = units.length;
    if (units.some(({ key }) => count > (this.ceilings.get(key) ?? count))) return true;
    const failures = this.cutOff.filter(
      (it) => count > mostInHalfOf(it.units) && length > it.length * LARGEST_HALF,
    );
    // A vote, so that one stray reply does not shrink every later call.
    const successes = this.answered.filter(
      (it) => it.kind === kind && count <= it.units * LIKE_A_SUCCESS && length <= it.length * LIKE_A_SUCCESS,
    );
    return failures.length > successes.length;
  }
}

export function sized({ row, units }: Call): SizedCall {
  return { units, kind: row.kind, length: row.prompt.user.length, tokens: estimateTokens(row).input };
}

/** The call in parts that double in size, from a single unit up to a half. */
export function rungsOf(call: Call): Call[] {
  const [first, ...rest] = halvesOf(call);
  return first ? [...rungsOf(first), ...rest] : [call];
}
