import type { Hit } from '../checks/check.ts';
import { corrected, fixOffer } from '../checks/fix-offer.ts';
import type { Finding } from '../findings/finding.ts';
import { fingerprint } from '../findings/fingerprint.ts';
import { LIMITS } from '../limits.ts';
import { type CheckedRule, SEVERITIES } from '../ruleset/rule.ts';
import { cutPoint, printable } from '../text/excerpt.ts';
import { byPosition, mergeRanges, overlapsAny } from '../text/range.ts';

export interface RuleHits {
  rule: CheckedRule;
  hits: Hit[];
}

const MATCH_IN_MESSAGE = 80;

/** Findings in source order. Where rules that name one fault overlap, the more severe wins, then the earlier rule. */
export function findingsOf(source: string, found: readonly RuleHits[]): Finding[] {
  const charged = new Map<string, ReturnType<typeof mergeRanges>>();
  const rank = ({ rule }: RuleHits): number => SEVERITIES.indexOf(rule.severity);
  const findings = found
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap(({ rule, hits }) => {
      const taken = charged.get(rule.fault) ?? [];
      const fresh = hits.filter(({ range }) => !overlapsAny(taken, range));
      charged.set(rule.fault, mergeRanges([...taken, ...fresh.map(({ range }) => range)]));
      return fresh.map((hit) => findingOf(source, rule, corrected(rule, hit)));
    });
  return findings.sort(
    (a, b) => byPosition(a, b) || (a.ruleId < b.ruleId ? -1 : Number(a.ruleId > b.ruleId)),
  );
}

function findingOf(source: string, rule: CheckedRule, hit: Hit): Finding {
  const { start } = hit.range;
  // The range is cut, and not only the excerpt, so that a finding's range always holds its text.
  const end = Math.min(hit.range.end, cutPoint(source, start + LIMITS.excerptLength));
  const finding: Finding = {
    start,
    end,
    ruleId: rule.id,
    category: rule.category,
    severity: rule.severity,
    message: fillMessage(rule.message, hit),
    fingerprint: fingerprint(rule.id, hit.match, hit.context),
  };
  if (hit.replacement !== undefined) finding.replacement = hit.replacement;
  const fix = fixOffer(rule, hit);
  if (fix) finding.fix = fix;
  if (hit.penalty !== undefined) finding.penalty = hit.penalty;
  return finding;
}

function fillMessage(template: string, { match, replacement = '', values = {} }: Hit): string {
  const filled = template.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    if (Object.hasOwn(values, name)) return String(values[name]);
    if (name === 'replacement') return replacement;
    if (name !== 'match') return placeholder;
    return match.length > MATCH_IN_MESSAGE ? `${match.slice(0, cutPoint(match, MATCH_IN_MESSAGE))}…` : match;
  });
  return printable(filled);
}
