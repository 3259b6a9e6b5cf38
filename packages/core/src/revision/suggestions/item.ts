import * as z from 'zod';
import { didYouMean } from '../../text/closest.ts';
import { framed } from '../../text/excerpt.ts';

const LEVELS = ['developmental', 'assessment', 'line', 'copy', 'proof', 'fact'] as const;

const fromOne = z.int('must be a whole number, 1 or more').min(1, 'must be a whole number, 1 or more');
const text = z.string('must be text');
// No file could hold a NUL or half of a surrogate pair and still be read as the same text.
const writable = text.refine((it) => !/[\0\p{Cs}]/u.test(it), 'holds a NUL or half of a character');

export const itemSchema = z.strictObject({
  level: z.enum(LEVELS, `must be one of ${LEVELS.join(', ')}`),
  category: text.regex(/^[a-z\d]+(?:-[a-z\d]+)*$/, 'must be kebab-case, such as "word-choice"'),
  problem: text.regex(/\S/, 'is empty'),
  quote: writable.min(1, 'is empty').optional(),
  para: fromOne.optional(),
  occurrence: fromOne.optional(),
  why: text.optional(),
  options: z.array(text, 'must be a list of texts').optional(),
  change: z.strictObject({ replace: writable }, 'must be {"replace": "..."}').optional(),
  severity: z.literal([1, 2, 3], 'must be 1, 2 or 3').default(2),
});

/** One entry of an ITEMS file. */
export type Item = z.infer<typeof itemSchema>;

export interface Refused {
  kind: 'refused';
  cause: string;
}

export function refused(cause: string): Refused {
  return { kind: 'refused', cause };
}

/** What a listing adds. It may be handed in again, and these are then worked out anew. */
const DERIVED = new Set([
  'id',
  'span',
  'provenance',
  'ai_words',
  'marked_ai_text',
  'meaning_risk',
  'status',
  'applied',
]);

export function parseItem(value: unknown): { kind: 'item'; item: Item } | Refused {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return refused('it is not an object with "level", "category" and "problem"');
  }
  // Models write null for a field that they leave out.
  const given = Object.entries(value).filter(([key, field]) => field !== null && !DERIVED.has(key));
  const { data: item, error } = itemSchema.safeParse(Object.fromEntries(given), { reportInput: true });
  if (!item) return refused(error.issues.map(describeIssue).join('; '));
  if (item.quote === undefined && item.change) return refused('"quote" is required with a "change"');
  if (item.quote === undefined && item.occurrence) return refused('"occurrence" needs a "quote"');
  if (item.change && item.change.replace === item.quote)
    return refused('the replacement is the same as the quote');
  return { kind: 'item', item };
}

function describeIssue(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys' && issue.path.length === 0) {
    const [key = ''] = issue.keys;
    const hint = didYouMean(key === 'replace' ? 'change' : key, Object.keys(itemSchema.shape));
    return `there is no field ${issue.keys.map(framed).join(' or ')}.${hint}`;
  }
  return `"${issue.path.join('.')}" ${issue.input === undefined ? 'is required' : issue.message}`;
}
