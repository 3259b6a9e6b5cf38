import * as z from 'zod';
import { EXTRA_FORMATS } from '../formats/formats.ts';
import { compiles } from '../ruleset/ignore.ts';
import { GENRES, PROFILE_NAMES, SEVERITIES } from '../ruleset/rule.ts';
import { blocklistEntrySchema } from '../ruleset/schema.ts';

export const CONFIG_VERSION = 1;

const amount = z.number().nonnegative();
const level = z.enum([...SEVERITIES, 'off']);
const categoryLevel = z.enum([...level.options, 'on']);
const gate = (limit: z.ZodNumber | z.ZodInt, description: string) =>
  z
    .union([limit, z.literal('off')])
    .optional()
    .describe(description);
const globs = z.array(z.string().min(1));

const categorySchema = z.strictObject({
  severity: categoryLevel
    .optional()
    .describe('Sets every rule of the category. With "on", each has its own severity.'),
  minimum_severity: z.enum(SEVERITIES).optional().describe('Raises each rule that runs to at least this.'),
  weight: amount.optional().describe('Its share of the score. At 0 the category only informs.'),
  max_per_100_words: amount.optional().describe('Its budget of weighted errors and warnings.'),
});

const layer = {
  profile: z.enum(PROFILE_NAMES).optional().describe('The rule tiers, budgets and gates to start from.'),
  genre: z
    .enum(GENRES)
    .optional()
    .describe('What the documents are. It picks a profile unless one is named.'),
  heading_case: z
    .enum(['consistent', 'sentence', 'title'])
    .optional()
    .describe('The case of headings. With "consistent", the default, only a mix is flagged.'),
  thresholds: z
    .strictObject({
      max_errors: gate(z.int().nonnegative(), 'The most errors that a document may have.'),
      max_total_per_100_words: gate(amount, 'The budget of weighted errors and warnings.'),
      min_score: gate(amount.max(100), 'The lowest score that passes, before suggestions.'),
      max_unicode_dashes: gate(z.int().nonnegative(), 'The most em and en dashes that a document may have.'),
    })
    .optional(),
  categories: z.record(z.string(), z.union([categoryLevel, categorySchema])).optional(),
  rules: z.record(z.string(), z.union([level, z.strictObject({ severity: level.optional() })])).optional(),
  vocabulary: z
    .strictObject({
      path: z
        .string()
        .min(1)
        .optional()
        .describe('A blocklist in TOML, YAML or JSON, relative to this file.'),
      allow: z.array(z.string().trim().min(1)).optional().describe('Terms that no rule flags.'),
      ignore: z
        .array(z.string().min(1).refine(compiles, 'it is not a JavaScript regex'))
        .optional()
        .describe('Regexes of source text that no rule flags. An override adds to them.'),
    })
    .optional(),
};

const layerSchema = z.strictObject(layer);

export const configSchema = z.strictObject({
  version: z.literal(CONFIG_VERSION).optional().describe('The version of this format.'),
  ...layer,
  mode: z
    .enum(['prose', 'code-comments'])
    .optional()
    .describe('Whether to read documents or source comments.'),
  extra_formats: z
    .array(z.enum(EXTRA_FORMATS))
    .optional()
    .describe('Whether a folder scan also reads notebooks (.ipynb) and Word files (.docx).'),
  exclude: globs.optional().describe('Globs of files to leave out, relative to this file.'),
  rules_dirs: globs.optional().describe('Folders of your own rule files, relative to this file.'),
  overrides: z
    .array(z.strictObject({ files: globs.min(1), ...layer }))
    .optional()
    .describe('Settings for the files that match. Each one that matches applies, in order.'),
  edit: z
    .strictObject({
      max_ai_words: z.int().nonnegative().optional(),
      max_ai_percent: amount.max(100).optional(),
    })
    .optional()
    .describe('How much model-written text `edit apply` lets in.'),
  judgement: z
    .strictObject({
      style_guide: z
        .string()
        .min(1)
        .optional()
        .describe('A house style guide in plain prose, relative to this file.'),
    })
    .optional()
    .describe('What a model is asked.'),
  // A hook must never break its host, so the agent commands read this table themselves and only warn.
  agent: z.unknown().optional().describe('Switches for writing agents: check, remind and remind_percent.'),
});

export const blocklistSchema = z.strictObject({
  version: z.literal(1).optional(),
  entries: z.array(blocklistEntrySchema),
});

export type Config = z.infer<typeof configSchema>;
export type LayerFields = z.infer<typeof layerSchema>;
