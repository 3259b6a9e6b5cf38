import { SEVERITIES } from '@prosevet/core/ruleset';
import type { Range } from '@prosevet/core/text';
import * as z from 'zod';
import { CALL_KINDS } from '../prompts/row.ts';
import type { Claim } from '../replies/claim.ts';
import type { PackRule } from './pack.ts';
import type { Unit } from './prepared.ts';

const place = z.int().nonnegative().nullable();

export const findingRowSchema = z.object({
  /** From its rule and words. Every row that leaves `finish` or is read from a run has one. */
  id: z.string().optional(),
  path: z.string(),
  unit_id: z.string(),
  kind: z.enum(CALL_KINDS),
  rule_id: z.string(),
  outcome: z.enum(['confirm', 'reject', 'abstain', 'discarded', 'dismissed']),
  severity: z.enum(SEVERITIES).optional(),
  counted: z.boolean(),
  anchor: z.enum(['exact', 'salvaged']).nullable(),
  /** Once anchored, this and the positions are the source's. */
  quote: z.string(),
  line: place,
  column: place,
  start: place,
  end: place,
  /** In a notebook, and in a Word file. */
  cell: z.int().optional(),
  paragraph: z.int().optional(),
  /** The last words of a fault that spans a list or section. */
  through: z.string().optional(),
  /** The other place of a contradiction or repeat. It has a `path` if it is in the style guide or another document. */
  against: z
    .object({
      quote: z.string(),
      line: z.int(),
      column: z.int(),
      start: z.int(),
      end: z.int(),
      path: z.string().optional(),
    })
    .optional(),
  explanation: z.string(),
  /** Null unless it was accepted. An empty string cuts the quote. */
  rewrite: z.string().nullable(),
  /** `none`, `accepted`, or `withheld: ` and the reason. */
  rewrite_status: z.string(),
  /** The rewrite is vetted, but no check accounts for all of its changes. `accept --all` leaves it. */
  unexplained: z.boolean().optional(),
  /** For the rewrite of a whole passage: the ids of the confirms that it mends. */
  mends: z.array(z.string()).optional(),
  /** The quote as the model saw it. The rewrite stands for this. */
  prose: z.string(),
  /** Why it was discarded, withdrawn or not counted. */
  reason: z.string().optional(),
  verification: z.enum(['upheld', 'withdrawn', 'undecided', 'owed']).optional(),
  /** The accepted rewrite, as edits of the source. */
  edits: z.array(z.object({ start: z.int(), end: z.int(), text: z.string() })).optional(),
});

/** One line of `findings.jsonl`. */
export type FindingRow = z.infer<typeof findingRowSchema>;

export type PlacedRow = FindingRow & Record<'line' | 'column' | 'start' | 'end', number>;

export function isPlaced(row: FindingRow): row is PlacedRow {
  return row.start !== null;
}

const RANKS = { error: 0, warning: 1, suggestion: 2 };

/** By severity, then by place. A row of an older run has no severity, and ranks as a warning. */
export function worstFirst(a: FindingRow, b: FindingRow): number {
  return (
    RANKS[a.severity ?? 'warning'] - RANKS[b.severity ?? 'warning'] ||
    (a.path < b.path ? -1 : Number(a.path > b.path)) ||
    (a.start ?? 0) - (b.start ?? 0)
  );
}

/** A confirm that stands in the source. Later steps may still withdraw it, or leave it uncounted. */
export interface Confirm {
  row: PlacedRow;
  unit: Unit;
  rule: PackRule;
  claim: Claim;
  /** In the passage's text. */
  range: Range;
}
