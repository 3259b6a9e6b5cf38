import { activeRules, type Settings } from '@prosevet/core/config';
import { INVALID_SUPPRESSION_RULE, SEVERITY_WEIGHTS } from '@prosevet/core/findings';
import type { Rule } from '@prosevet/core/ruleset';
import { digestOf } from '@prosevet/core/text';
import { KINDS } from '../kinds/kinds.ts';
import type { CallTemplate } from '../prompts/calls.ts';
import type { CallKind } from '../prompts/row.ts';
import type { Pack, PackRule, RuleSet } from '../units/pack.ts';

/** Every name that `--packs` takes, whether or not the settings switch its rules on. */
export function packNames(settings: Settings): string[] {
  const named = activeRules(settings).known.flatMap((rule) => (rule.kind === 'judgement' ? rule.pack : []));
  return [...new Set([...named, 'triage'])];
}

/** With no `selection`, every pack. A name that has rules of both levels gives one pack of each kind. */
export function ruleSetOf(settings: Settings, selection?: readonly string[]): RuleSet {
  const { judgement, checked } = activeRules(settings);
  const packOf = (id: string, kind: CallKind, members: readonly Rule[]): Pack[] => {
    if (members.length === 0 || (selection && !selection.includes(id))) return [];
    const rules = members.map((rule) => packRule(rule, settings));
    return [{ id, kind, system: KINDS[kind].system(rules), rules }];
  };
  const judged = (['passage', 'document'] as const).flatMap((level) => {
    const rules = judgement.filter((rule) => rule.level === level);
    const names = [...new Set(rules.map(({ pack }) => pack))].sort();
    return names.flatMap((name) =>
      packOf(
        name,
        level,
        rules.filter(({ pack }) => pack === name),
      ),
    );
  });
  const gating = checked.filter(
    ({ id, severity }) => severity !== 'suggestion' && id !== INVALID_SUPPRESSION_RULE,
  );
  return { settings, packs: [...judged, ...packOf('triage', 'triage', gating)] };
}

export interface PackTemplate extends CallTemplate {
  /** Of all that a model is told besides the passages. */
  digest: string;
}

/** Gives equal packs one template, so that documents under different configs can still share a call. */
export function templateFinder(): (pack: Pack) => PackTemplate {
  const byDigest = new Map<string, PackTemplate>();
  const byPack = new WeakMap<Pack, PackTemplate>();
  return (pack) => {
    let template = byPack.get(pack);
    if (template) return template;
    const shared = {
      pack_id: pack.id,
      kind: pack.kind,
      system: pack.system,
      response_schema: KINDS[pack.kind].schema,
    };
    const digest = digestOf(shared);
    template = byDigest.get(digest) ?? { ...shared, digest };
    byDigest.set(digest, template);
    byPack.set(pack, template);
    return template;
  };
}

function packRule(rule: Rule, { categories }: Settings): PackRule {
  const { id, category, exceptions } = rule;
  const base = {
    id,
    category,
    exceptions,
    weight: SEVERITY_WEIGHTS[rule.severity] * (categories[category]?.weight ?? 1),
  };
  if (rule.kind !== 'judgement') {
    return {
      ...base,
      question: rule.why || rule.message,
      notAFault: '',
      examples: [],
      removesNegation: false,
    };
  }
  const { question, notAFault, examples, removesNegation } = rule;
  return { ...base, question, notAFault, examples, removesNegation };
}
