import type { Finding } from '../findings/finding.ts';
import type { ProfileName } from '../ruleset/rule.ts';
import type { Verdict } from '../scoring/verdict.ts';
import type { Suppression } from '../suppressions/apply.ts';

/** All that a scan knows of one document. It is plain JSON and holds no path. */
export interface ScanResult {
  profile: ProfileName;
  words: number;
  /** In words, for each sentence outside headings and tables. */
  sentenceLengths: number[];
  /** In sentences, for each block outside headings and tables. */
  paragraphLengths: number[];
  cadenceCv: number | null;
  /** The share of the prose that is in another language, where it is not small. */
  notEnglish?: number;
  /** In source order, without those that a directive suppressed. */
  findings: Finding[];
  suppressed: number;
  suppressions: Suppression[];
  /** Rules that should have run and did not. With any, the document has not passed. */
  unchecked: { ruleId: string; reason: string }[];
  verdict: Verdict;
  /** Of a notebook: where each cell starts in the source. */
  cells?: number[];
}

export function hasPassed(result: ScanResult): boolean {
  return result.unchecked.length === 0 && result.verdict.failureReasons.length === 0;
}
