import { activeRules } from '@prosevet/core/config';
import { hasPassed, partAt } from '@prosevet/core/engine';
import { type Finding, isGating } from '@prosevet/core/findings';
import type { Rule } from '@prosevet/core/ruleset';
import { tally } from '@prosevet/core/scoring';
import { indexLines, type LineIndex } from '@prosevet/core/text';
import type { Scanned } from '../workspace/scanning/scanner.ts';
import { excerptAt } from './place.ts';
import type { DocumentReport, FindingReport } from './report.ts';

/** With a baseline, `fresh` holds the findings that it does not know. */
export type Reported = Scanned & { fresh?: Finding[] };

/** Lists at most `limit` findings. Counts and scores are those of all of them. */
export function documentReport({ input, settings, result, fresh }: Reported, limit: number): DocumentReport {
  const { verdict } = result;
  const lines = indexLines(input.source);
  const toList = fresh ?? result.findings;
  const listed = worstOf(toList, limit);
  const isExcused = fresh !== undefined && !fresh.some(isGating);
  const classOf = (finding: Finding): Rule['class'] =>
    finding.category === 'surface'
      ? activeRules(settings).checked.find(({ id }) => id === finding.ruleId)?.class
      : undefined;
  return {
    path: input.path,
    profile: result.profile,
    words: result.words,
    sentences: result.sentenceLengths.length,
    paragraphs: result.paragraphLengths.length,
    score: verdict.score,
    per_100_words: verdict.per100Words,
    gating_per_100_words: verdict.gatingPer100Words,
    errors: verdict.errors,
    warnings: verdict.warnings,
    suggestions: verdict.suggestions,
    suppressed: result.suppressed,
    passed: isExcused ? result.unchecked.length === 0 : hasPassed(result),
    failure_reasons: [
      ...(isExcused ? [] : verdict.failureReasons),
      ...result.unchecked.map(({ ruleId, reason }) => `incomplete: ${ruleId}: ${reason}`),
    ],
    cadence_cv: result.cadenceCv,
    not_english: result.notEnglish,
    categories: verdict.categories.map((it) => ({
      category: it.category,
      findings: it.findings,
      per_100_words: it.per100Words,
      gating_per_100_words: it.gatingPer100Words,
      weight: it.weight,
      budget: it.budget,
      score: it.score,
      over_budget: it.overBudget,
    })),
    findings: listed.map((finding) => {
      const report = findingReport(finding, input.source, lines, classOf(finding));
      return Object.assign(report, partAt(input.format, result, report));
    }),
    findings_not_listed: toList.length - listed.length,
    unused_directives: result.suppressions
      .filter(({ used }) => !used)
      .map(({ directive, ruleId }) => ({ ...lines.positionOf(directive.start), rule_id: ruleId })),
    ...(fresh && {
      baselined: result.findings.length - fresh.length,
      excused_reasons: isExcused ? verdict.failureReasons : [],
    }),
  };
}

/** The `limit` most severe, the earliest first among equals, still in their order. */
export function worstOf<T extends Pick<Finding, 'severity'>>(findings: T[], limit: number): T[] {
  if (findings.length <= limit) return findings;
  const { error, warning } = tally(findings);
  const room = { error: limit, warning: limit - error, suggestion: limit - error - warning };
  return findings.filter(({ severity }) => room[severity]-- > 0);
}

function findingReport(
  finding: Finding,
  source: string,
  lines: LineIndex,
  ruleClass: Rule['class'],
): FindingReport {
  return {
    rule_id: finding.ruleId,
    category: finding.category,
    severity: finding.severity,
    class: ruleClass,
    message: finding.message,
    ...excerptAt(finding, source, lines),
    replacement: finding.replacement,
    fix: finding.fix,
    fingerprint: finding.fingerprint,
  };
}
