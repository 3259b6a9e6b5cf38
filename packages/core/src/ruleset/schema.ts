import * as z from 'zod';
import { BLOCK_ROLES } from '../document/document.ts';
import { AUTOFIXES, CASES, GENRES, PROFILE_NAMES, SEVERITIES, TIERS } from './rule.ts';
import { INLINE_PARTS, PARTS, UNITS } from './selection.ts';

const name = z.string().regex(/^[a-z0-9]+(?:[-_][a-z0-9]+)*$/i, 'use letters, digits and hyphens');
const text = z.string().trim().min(1, 'it cannot be empty');
const regex = z.string().min(1, 'it cannot be empty');
const tiers = z.partialRecord(z.enum(PROFILE_NAMES), z.enum(TIERS)).default({});
const amount = z.number().nonnegative();

const PARTS_OF_SPEECH = [
  'noun',
  'verb',
  'adjective',
  'adverb',
  'preposition',
  'conjunction',
  'pronoun',
  'determiner',
] as const;

export const blocklistEntrySchema = z.strictObject({
  word: text,
  pos: z.enum(PARTS_OF_SPEECH),
  reason: text,
  replacement: text.optional(),
});

const common = {
  id: name,
  severity: z.enum(SEVERITIES).default('warning'),
  tiers,
  message: text.optional(),
  why: text.optional(),
  fix: text.optional(),
  source: text,
  exceptions: z.array(name).default([]),
  examples: z.array(z.strictObject({ bad: text, good: text })).default([]),
  vale: text.optional(),
  scope: z.array(z.enum(BLOCK_ROLES)).min(1).optional(),
  allow: z.array(text).default([]),
  fault: name.optional(),
  min_hits: z.int().positive().default(1),
  max_hits: z.int().positive().optional(),
  autofix: z.enum(AUTOFIXES).optional(),
  corrections: z.record(text, text).optional(),
  front_matter: z.boolean().optional(),
  class: z.enum(['fail', 'warning', 'house-style', 'advisory']).optional(),
  penalty: z
    .strictObject({ flag: z.enum(['hard', 'soft']), first: amount.optional(), each: amount, max: amount })
    .optional(),
};

const selecting = {
  ...common,
  scope: z
    .array(z.union([z.enum(PARTS), z.templateLiteral(['front-matter.', z.string()])]))
    .min(1)
    .optional(),
  reads: z.enum(UNITS).optional(),
  skip: z.array(z.enum(INLINE_PARTS)).default([]),
};

const except = z.array(regex).default([]);
const cased = { case_sensitive: z.boolean().optional() };

const lexical = {
  ...selecting,
  at: z.enum(['anywhere', 'sentence-start']).default('anywhere'),
  unless: text.optional(),
  skip_quoted: z.boolean().default(false),
};

const ruleSchema = z.discriminatedUnion('kind', [
  z.strictObject({ ...lexical, kind: z.literal('tokens'), tokens: z.array(text).min(1) }),
  z.strictObject({
    ...lexical,
    kind: z.literal('substitution'),
    swap: z.record(regex, z.union([z.string(), z.array(z.string()).min(1)])),
    regex: z.boolean().default(false),
    ...cased,
    whole_words: z.boolean().optional(),
    keep_capital: z.boolean().optional(),
    except,
    safe: z.boolean().default(false),
  }),
  z.strictObject({
    ...lexical,
    kind: z.literal('pattern'),
    pattern: z.union([z.string().min(1), z.array(z.string().min(1)).min(1)]),
    ...cased,
    whole_words: z.boolean().default(false),
    except,
    edit: z.strictObject({ find: regex, with: z.string() }).optional(),
  }),
  z.strictObject({
    ...selecting,
    kind: z.literal('capitalization'),
    case: z.enum(CASES).optional(),
    pattern: regex.optional(),
    prefix: regex.optional(),
    indicators: z.array(text).default([]),
    threshold: amount.max(1).default(0.8),
    except,
  }),
  z.strictObject({
    ...selecting,
    kind: z.literal('occurrence'),
    pattern: regex,
    ...cased,
    min: amount.optional(),
    max: amount.optional(),
  }),
  z.strictObject({
    ...selecting,
    kind: z.literal('repetition'),
    pattern: regex,
    ...cased,
    max: amount.default(0),
    letters_only: z.boolean().default(false),
    except,
  }),
  z.strictObject({
    ...selecting,
    kind: z.literal('consistency'),
    either: z.record(regex, regex),
    ...cased,
    whole_words: z.boolean().default(true),
  }),
  z.strictObject({
    ...selecting,
    kind: z.literal('conditional'),
    pattern: regex,
    needs: regex,
    ...cased,
    except,
  }),
  z.strictObject({ ...selecting, kind: z.literal('formula'), formula: text, when: text }),
  z.strictObject({
    ...common,
    kind: z.literal('metric'),
    metric: text,
    min: z.number().optional(),
    max: z.number().optional(),
    up_to: z.number().optional(),
  }),
  z.strictObject({
    ...common,
    kind: z.literal('structure'),
    check: text,
    options: z.record(text, z.union([z.number(), z.string(), z.boolean(), z.array(z.string())])).default({}),
  }),
  z.strictObject({
    ...common,
    kind: z.literal('vocabulary'),
    entries: z.array(blocklistEntrySchema).default([]),
    /** Stands in for the config's blocklist while the examples are proved. */
    example_entries: z.array(blocklistEntrySchema).default([]),
  }),
  z.strictObject({
    ...common,
    kind: z.literal('judgement'),
    question: text,
    not_a_fault: text.optional(),
    brief: text.optional(),
    needs_author: z.boolean().default(false),
    pack: name.optional(),
    level: z.enum(['passage', 'document']).default('passage'),
    removes_negation: z.boolean().default(false),
  }),
]);

export const ruleFileSchema = z.strictObject({
  version: z.literal(1).optional(),
  id: name,
  title: text.optional(),
  weight: amount.default(1),
  budgets: z.partialRecord(z.enum(PROFILE_NAMES), amount).default({}),
  taste: z.boolean().optional(),
  recommended_for: z.array(z.enum(GENRES)).default([...GENRES]),
  /** For each rule that does not set its own. */
  tiers,
  /** Named pieces of regex, which a pattern of this file uses as `{{name}}`. A list is a choice. */
  fragments: z.record(name, z.union([z.string(), z.array(regex).min(1)])).default({}),
  rules: z.array(ruleSchema),
});

export type RuleFile = z.infer<typeof ruleFileSchema>;
export type RuleEntry = z.infer<typeof ruleSchema>;
