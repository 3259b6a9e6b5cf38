import * as z from 'zod';
import { digestOfText } from '../../text/digest.ts';
import { itemSchema } from './item.ts';

export const STORE_VERSION = 1;

const count = z.int().nonnegative();

const provenanceSchema = z.object({
  kind: z.enum(['new-words', 'correction', 'cut', 'reorder', 'punctuation', 'query']),
  ai_written: z.array(z.string()),
  corrected: z.array(z.object({ from: z.string(), to: z.string() })),
  removed: z.array(z.string()),
});

const appliedSchema = z.object({ text: z.string(), ai_words: count, author_text: z.boolean() });

const suggestionSchema = z.object({
  id: z.string(),
  ...itemSchema.shape,
  /** In the snapshot. Null for a note on the whole text, and once the author has changed its words. */
  span: z.object({ start: count, end: count }).nullable(),
  provenance: provenanceSchema,
  ai_words: count,
  marked_ai_text: z.string().nullable(),
  /** What the fact check found, if it found anything. */
  meaning_risk: z.array(z.string()).optional(),
  status: z.enum(['open', 'accepted', 'rejected', 'outdated']),
  /** What took the span's place. Only an accepted suggestion has it. */
  applied: appliedSchema.optional(),
});

const snapshotSchema = z.object({ hash: z.string(), text: z.string() });

const decisionSchema = z.object({
  id: z.string(),
  status: z.enum(['accepted', 'rejected']),
  applied: appliedSchema.optional(),
  /** The hash of the text that it was made on. */
  snapshot: z.string(),
});

export const reviewSchema = z
  .object({
    version: z.literal(STORE_VERSION),
    snapshot: snapshotSchema,
    suggestions: z.array(suggestionSchema),
    /** Oldest first. Nothing is ever taken out of these two. */
    decisions: z.array(decisionSchema),
    earlier_snapshots: z.array(snapshotSchema),
  })
  .refine(
    ({ snapshot }) => snapshot.hash === digestOfText(snapshot.text),
    'the snapshot does not match its hash',
  )
  .refine(
    ({ snapshot, suggestions }) =>
      suggestions.every(
        ({ span, quote }) => !span || !quote || snapshot.text.slice(span.start, span.end) === quote,
      ),
    'a span does not hold its quote',
  );

export type Provenance = z.infer<typeof provenanceSchema>;
export type Applied = z.infer<typeof appliedSchema>;
export type Suggestion = z.infer<typeof suggestionSchema>;

/** All that is stored about one file. */
export type Review = z.infer<typeof reviewSchema>;

export function newReview(text: string): Review {
  const snapshot = { hash: digestOfText(text), text };
  return { version: STORE_VERSION, snapshot, suggestions: [], decisions: [], earlier_snapshots: [] };
}

/** It had a place in an earlier snapshot, and has none in this one. */
export function isAdrift({ span, para }: Suggestion): boolean {
  return span === null && para !== undefined;
}
