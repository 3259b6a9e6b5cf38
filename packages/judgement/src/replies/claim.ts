import { lenient } from '@prosevet/core/data/lenient';
import * as z from 'zod';
import { FIXES, VERDICTS } from '../prompts/response-schema.ts';

const digits = z.string().regex(/^\d+$/).transform(Number);
const offset = lenient(z.union([z.int(), digits]));
const word = z.string().trim().toLowerCase();
const text = z.string().catch('');

const claimSchema = z.object({
  rule_id: z.string().trim(),
  verdict: word.transform((it) => it.replace(/(?:ed|s)?\.?$/, '')).pipe(z.enum(VERDICTS)),
  quote: z.string(),
  start: offset,
  end: offset,
  through: text,
  against: text,
  minor: z.union([z.boolean(), z.stringbool()]).catch(false),
  explanation: text,
  fix: word.pipe(z.enum(FIXES)).catch('none'),
  rewrite: text,
});

/** One finding as a model states it, before anything of it is believed. */
export type Claim = z.infer<typeof claimSchema>;

/** Undefined for a finding with no rule, verdict or quote. */
export function readClaim(finding: unknown): Claim | undefined {
  return claimSchema.safeParse(finding).data;
}

/** Why one of a unit's findings cannot be read. It may have been a confirm, so such a unit is not judged. */
export function flawIn(findings: readonly unknown[]): string | undefined {
  for (const finding of findings) {
    const issue = claimSchema.safeParse(finding).error?.issues[0];
    if (!issue) continue;
    const [field] = issue.path;
    if (field === 'verdict') return 'a finding has no verdict of confirm, reject or abstain';
    return field ? `a finding has no ${String(field)}` : 'a finding is not an object';
  }
  return undefined;
}
