import type { Range } from '@prosevet/core/text';
import * as z from 'zod';
import { CALL_KINDS } from '../prompts/row.ts';
import type { Claim } from '../replies/claim.ts';
import type { PackRule } from './pack.ts';
import type { Unit } from './prepared.ts';

const place = z.int().nonnegative().nullable();

export const findingRowSchema = z.object({
  path: z.string(),
  unit_id: z.string(),
  kind: z.enum(CALL_KINDS),
  rule_id: z.string(),
  outcome: z.enum(['confirm', 'reject', 'abstain', 'discarded']),
  counted: z.boolean(),
  anchor: z.enum(['exact', 'salvaged']).nullable(),
  /** Once anchored, this and the positions are the source's. */
  quote: z.string(),
  line: place,
  column: place,
  start: place,
  end: place,
  explanation: z.string(),
  /** Null unless it was accepted. An empty string cuts the quote. */
  rewrite: z.string().nullable(),
  /** `none`, `accepted`, or `withheld: ` and the reason. */
  rewrite_status: z.string(),
  /** The quote as the model saw it, with no markup. The rewrite stands for this. */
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

/** A confirm that stands in the source. Later steps may still withdraw it, or leave it uncounted. */
export interface Confirm {
  row: PlacedRow;
  unit: Unit;
  rule: PackRule;
  claim: Claim;
  /** In the passage's text. */
  range: Range;
}
