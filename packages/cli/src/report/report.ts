import type { BlockRole } from '@prosevet/core/document';
import type { Part } from '@prosevet/core/engine';
import type { Rule, Severity } from '@prosevet/core/ruleset';

export const REPORT_VERSION = 1;

/** The JSON report, which every other format is rendered from. Its field names are a promise to users. */
export interface Report {
  version: number;
  summary: Summary;
  /** What a reader must know before any finding, such as a cap that was reached. */
  notes: string[];
  unchecked: { path?: string; rule_id?: string; reason: string }[];
  skipped: { path: string; reason: string }[];
  not_checked: { id: string; reason: string }[];
  documents: DocumentReport[];
  /** Each rule that fired, most findings first. */
  rules: RuleReport[];
  distributions: Record<'sentence_length' | 'sentences_per_paragraph' | 'words_per_document', Distribution>;
  /** With a baseline: its entries that no finding matches any more. */
  stale_baseline?: { path: string; rule_id: string; fingerprint: string; count: number }[];
}

export interface Summary {
  documents: number;
  failed: number;
  words: number;
  errors: number;
  warnings: number;
  suggestions: number;
  per_100_words: number;
  /** The mean of the documents' scores, weighted by their words. */
  score: number;
  passed: boolean;
  suppressed: number;
  /** The share of all findings that directives hid, from 0 to 1. */
  suppression_rate: number;
  unused_directives: number;
  /** With a baseline: the findings that it holds. They are counted above, and not listed. */
  baselined?: number;
}

export interface DocumentReport {
  path: string;
  profile: string;
  words: number;
  sentences: number;
  paragraphs: number;
  score: number;
  per_100_words: number;
  gating_per_100_words: number;
  errors: number;
  warnings: number;
  suggestions: number;
  suppressed: number;
  passed: boolean;
  failure_reasons: string[];
  cadence_cv: number | null;
  /** The share of the prose, from 0.2 to 1, that is in another language. The rules say little about that part. */
  not_english?: number;
  categories: CategoryReport[];
  findings: FindingReport[];
  /** Counted above, and past the cap on listing. */
  findings_not_listed: number;
  unused_directives: { line: number; column: number; rule_id: string | null }[];
  baselined?: number;
  /** With a baseline: the gates that are broken, and fail nothing because no fault is new. */
  excused_reasons?: string[];
  /** With `--judgement`. No count, score or gate above includes them. */
  confirms?: ConfirmReport[];
  /** With `--stats`: what was read as prose, and what was not. */
  blocks?: (Place & { role: BlockRole; words: number; sentences: number; text: string })[];
  blanked?: (Place & { kind: string })[];
}

export interface CategoryReport {
  category: string;
  findings: number;
  per_100_words: number;
  gating_per_100_words: number;
  weight: number;
  budget: number;
  score: number;
  over_budget: boolean;
}

export interface Place {
  line: number;
  column: number;
  end_line: number;
  end_column: number;
  start: number;
  end: number;
}

/** In a notebook it has a `cell`, and in a Word file a `paragraph`. */
export interface Excerpt extends Place, Part {
  matched_text: string;
  /** The rest of the source line on each side, up to 60 characters. */
  before: string;
  after: string;
}

export interface FindingReport extends Excerpt {
  rule_id: string;
  category: string;
  severity: Severity;
  class?: Rule['class'];
  message: string;
  replacement?: string;
  /** `--fix` offers to mend a safe one, and `--fix --unsafe-fixes` an unsafe one too. */
  fix?: 'safe' | 'unsafe';
  fingerprint: string;
}

/** A model's opinion. It has no severity, so that no format can show it as an error. */
export interface ConfirmReport extends Excerpt {
  rule_id: string;
  /** For `judgement accept` and `judgement dismiss`. */
  id?: string;
  explanation: string;
  rewrite?: string;
  /** The vetted rewrite, as edits of the source. */
  edits?: (Place & { text: string })[];
}

export interface RuleReport {
  rule_id: string;
  category: string;
  /** The highest among its findings. */
  severity: Severity;
  count: number;
  per_1000_words: number;
  /** The findings that no baseline holds. The next three count only these. */
  open: number;
  documents: number;
  safe_fixes: number;
  unsafe_fixes: number;
  why: string;
  fix: string;
}

export interface Distribution {
  count: number;
  mean: number;
  median: number;
  p90: number;
  p95: number;
  max: number;
}

/** What the HTML report shows and the JSON report does not hold. */
export interface DocumentText {
  source: string;
  sentenceLengths: number[];
}

export interface LintRun {
  report: Report;
  texts: Map<DocumentReport, DocumentText>;
}
