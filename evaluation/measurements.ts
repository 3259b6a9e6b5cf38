import { resolve } from 'node:path';
import * as z from 'zod';
import { splitSchema } from './corpus.ts';

export const MEASUREMENTS_FILE = resolve(import.meta.dirname, 'rule-measurements.json');

/** Figures only: the corpus's text is not ours to keep. */
export const measurementsSchema = z.object({
  version: z.literal(2, 'this version of the file is not known'),
  split: splitSchema,
  rules: z.record(z.string(), z.object({ labelled: z.int(), real: z.int() })),
});

export type Measurements = z.infer<typeof measurementsSchema>;

/** With fewer labels than this, a rule's precision is not reported. */
export const FEWEST_LABELS = 5;
