import { createHash } from 'node:crypto';
import { resolveSettings } from '@prosevet/core/config';
import { catalogue, type ProfileName, type Rule } from '@prosevet/core/ruleset';
import type { Range } from '@prosevet/core/text';
import { type CorpusDocument, scanCorpus } from './corpus.ts';

export interface CorpusFinding extends Range {
  /** It lasts while the rule's reason and the marked words do, so a label never outlives what was judged. */
  id: string;
  entry: CorpusDocument;
}

export interface RuleEvidence {
  rule: Rule;
  findings: CorpusFinding[];
}

// Each rule is measured in the first of these that runs it, as its users would meet it.
const PROFILES: ProfileName[] = ['normal', 'strict', 'surface', 'cadence'];

/** For every checked rule that some profile runs. */
export async function gatherEvidence(corpus: readonly CorpusDocument[]): Promise<RuleEvidence[]> {
  const rules = catalogue().flatMap((category) => category.rules.filter(({ kind }) => kind !== 'judgement'));
  const evidence: RuleEvidence[] = [];
  for (const profile of PROFILES) {
    const scanned = await scanCorpus(corpus, resolveSettings([{ profile }]));
    for (const rule of rules) {
      if (PROFILES.find((name) => rule.tiers[name] !== 'excluded') !== profile) continue;
      const findings = scanned.flatMap((entry) =>
        entry.result.findings
          .filter(({ ruleId }) => ruleId === rule.id)
          .map(({ start, end }) => ({
            id: hash([rule.id, rule.why, entry.file, start, end]),
            entry,
            start,
            end,
          })),
      );
      evidence.push({
        rule,
        findings,
      });
    }
  }
  return evidence;
}

/** Held-out documents first, and one finding from each document before a second from any. The ids are the shuffle. */
export function sample(findings: readonly CorpusFinding[], size: number): CorpusFinding[] {
  const taken = new Map<string, number>();
  return findings
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map((finding) => {
      const round = taken.get(finding.entry.file) ?? 0;
      taken.set(finding.entry.file, round + 1);
      return { finding, round };
    })
    .sort((a, b) => Number(b.finding.entry.heldOut) - Number(a.finding.entry.heldOut) || a.round - b.round)
    .slice(0, size)
    .map(({ finding }) => finding);
}

export function hash(parts: readonly (string | number)[]): string {
  return createHash('sha256').update(parts.join('\0')).digest('hex').slice(0, 10);
}
