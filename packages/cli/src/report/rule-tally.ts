import { activeRules } from '@prosevet/core/config';
import { SEVERITIES } from '@prosevet/core/ruleset';
import { per100, round2 } from '@prosevet/core/scoring';
import type { Reported } from './document-report.ts';
import type { RuleReport } from './report.ts';

/** Counts every finding of a run by its rule, also those past the cap on listing. */
export class RuleTally {
  private readonly rules = new Map<string, RuleReport>();

  add({ result, settings, fresh = result.findings }: Reported): void {
    for (const { ruleId, category, severity } of result.findings) {
      let rule = this.rules.get(ruleId);
      if (!rule) {
        const { why = '', fix = '' } = activeRules(settings).known.find(({ id }) => id === ruleId) ?? {};
        const counts = { count: 0, per_1000_words: 0, open: 0, documents: 0, safe_fixes: 0, unsafe_fixes: 0 };
        rule = { rule_id: ruleId, category, severity, ...counts, why, fix };
        this.rules.set(ruleId, rule);
      }
      rule.count++;
      if (SEVERITIES.indexOf(severity) < SEVERITIES.indexOf(rule.severity)) rule.severity = severity;
    }
    const met = new Set<RuleReport>();
    for (const { ruleId, fix } of fresh) {
      const rule = this.rules.get(ruleId) as RuleReport;
      met.add(rule);
      rule.open++;
      if (fix) rule[`${fix}_fixes`]++;
    }
    for (const rule of met) rule.documents++;
  }

  /** The most frequent first. */
  finish(words: number): RuleReport[] {
    return [...this.rules.values()]
      .map((rule) => ({ ...rule, per_1000_words: round2(10 * per100(rule.count, words)) }))
      .sort((a, b) => b.count - a.count || (a.rule_id < b.rule_id ? -1 : 1));
  }
}
