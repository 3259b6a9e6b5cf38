import { catalogue } from '../ruleset/catalogue.ts';
import type { CheckedRule, JudgementRule, Rule } from '../ruleset/rule.ts';
import type { Settings } from './settings.ts';

/** The rules that some settings switch on, each at the severity that they give it. */
export interface ActiveRules {
  checked: CheckedRule[];
  judgement: JudgementRule[];
  /** Every rule, on or off, as its file has it. */
  known: Rule[];
}

const resolved = new WeakMap<Settings, ActiveRules>();

export function activeRules(settings: Settings): ActiveRules {
  const cached = resolved.get(settings);
  if (cached) return cached;
  const known = catalogue(settings.userCategories).flatMap(({ rules }) => rules);
  const active = known.flatMap((rule): Rule[] => {
    const severity = settings.severities[rule.id];
    return severity ? [{ ...rule, severity }] : [];
  });
  const rules = {
    checked: active.filter((rule) => rule.kind !== 'judgement'),
    judgement: active.filter((rule) => rule.kind === 'judgement'),
    known,
  };
  resolved.set(settings, rules);
  return rules;
}
