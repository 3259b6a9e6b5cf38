import * as z from 'zod';
import { SALVAGE_MODES } from './anchor.ts';

const count = z.int().nonnegative();
const counts = z.record(z.string(), count);
const leftOut = z.array(
  z.object({ path: z.string().optional(), rule_id: z.string().optional(), reason: z.string() }),
);
const coverage = z.object({
  units: count,
  judged: count,
  not_judged: count,
  status: z.enum(['complete', 'partial']),
});

const documentSchema = z.object({
  path: z.string(),
  words: count,
  deterministic_score: z.number(),
  deterministic_passed: z.boolean(),
  judgement_adjusted_score: z.number(),
  penalty: z.number(),
  /** The confirms that count. */
  confirmed: count,
  /** The confirms that a person dismissed. */
  dismissed: count.default(0),
  coverage,
  /** Its rows in `findings.jsonl`, which lists the documents in the same order. */
  findings: count,
});

/** What `finish` makes of a run. A run folder adds its format version and the run's id. */
export const judgementReportSchema = z.object({
  offset_salvage: z.enum(SALVAGE_MODES),
  verify: z.boolean(),
  rewrite: z.boolean().default(false),
  coverage,
  /** Units, by the reason that they have no answer. */
  not_judged: counts,
  /** The calls that got a response and still have such units. */
  faulty_calls: z.array(z.object({ call_id: z.string(), units: count, cause: z.string() })).default([]),
  reused: count,
  unchecked: leftOut,
  skipped: leftOut,
  notes: z.array(z.string()),
  models: z.array(z.string()),
  /** Some answers were recorded earlier and played back. */
  recorded: z.boolean(),
  usage: z.record(z.string(), z.number()).nullable(),
  cost_usd: z.number().nullable(),
  responses: counts,
  anchors: z.object({ exact: count, salvaged: count, discarded: count }),
  /** Findings, by the reason that they were discarded. */
  discarded: counts,
  withdrawn: count,
  triage: z.array(z.object({ rule_id: z.string(), confirm: count, reject: count, abstain: count })),
  documents: z.array(documentSchema),
});

export type JudgementReport = z.infer<typeof judgementReportSchema>;
export type JudgedDocument = z.infer<typeof documentSchema>;
export type Coverage = z.infer<typeof coverage>;

export function coverageOf(units: number, notJudged: number): Coverage {
  return {
    units,
    judged: units - notJudged,
    not_judged: notJudged,
    status: notJudged > 0 ? 'partial' : 'complete',
  };
}
