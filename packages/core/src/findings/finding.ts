import type { Severity } from '../ruleset/rule.ts';
import type { Range } from '../text/range.ts';

/** A fault at a range of the source. */
export interface Finding extends Range {
  ruleId: string;
  category: string;
  severity: Severity;
  message: string;
  /** For the whole range. An empty string cuts it. */
  replacement?: string;
  /** `--fix` offers to mend a safe one, and `--fix --unsafe-fixes` an unsafe one too. */
  fix?: 'safe' | 'unsafe';
  /** Of the rule, the words and their sentence: never of a path, a position or line wrapping. */
  fingerprint: string;
  /** What the cadence profile charges for it, before the rule's cap. */
  penalty?: number;
}

export const SEVERITY_WEIGHTS: Record<Severity, number> = { error: 1, warning: 0.5, suggestion: 0.25 };

export const DASH_RULE = 'prose-format.no-unicode-dash';
export const INVALID_SUPPRESSION_RULE = 'meta.invalid-suppression';
