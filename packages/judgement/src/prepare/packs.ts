import { activeRules, type Settings } from '@prosevet/core/config';
import { SEVERITY_WEIGHTS } from '@prosevet/core/findings';
import type { JudgementRule, Rule } from '@prosevet/core/ruleset';
import { STYLE_GUIDE_RULE } from '@prosevet/core/ruleset';
import { digestOf } from '@prosevet/core/text';
import { KINDS } from '../kinds/kinds.ts';
import { isOpenToDoubt } from '../kinds/triage.ts';
import type { CallTemplate } from '../prompts/calls.ts';
import type { CallKind } from '../prompts/row.ts';
import type { Pack, PackRule, RuleSet, StyleGuide } from '../units/pack.ts';

const EVERY_PACK = 'all';
/** Its cost grows with the number of documents that are alike, so "all" does not hold it. */
const ACROSS_PACK = 'cross-document';

/** Every name that `--packs` takes, whether or not the settings switch its rules on. */
export function packNames(settings: Settings): string[] {
  const named = activeRules(settings).known.flatMap((rule) =>
    rule.kind === 'judgement' ? [rule.pack, rule.pack.replace(/(?<!^cross)-document$/, '')] : [],
  );
  return [...new Set([EVERY_PACK, ...named, 'triage'])];
}

/** The rules that are asked of a passage make one pack, so that it is sent once. `names` only filter them. */
export function ruleSetOf(
  settings: Settings,
  names: readonly string[] = [EVERY_PACK],
  guide?: StyleGuide,
): RuleSet {
  const { judgement, checked } = activeRules(settings);
  const isNamed = (name: string): boolean => names.includes(EVERY_PACK) || names.includes(name);
  const isAsked = ({ id, pack }: JudgementRule): boolean => {
    if (id === STYLE_GUIDE_RULE) return guide !== undefined;
    return pack !== ACROSS_PACK && (isNamed(pack) || isNamed(pack.replace(/-document$/, '')));
  };
  const packOf = (id: string, kind: CallKind, members: readonly Rule[]): Pack[] => {
    const rules = members.map((rule) => packRule(rule, settings));
    const shown = members.some((rule) => rule.id === STYLE_GUIDE_RULE) ? guide : undefined;
    return rules.length > 0
      ? [{ id, kind, system: KINDS[kind].system(rules, shown), rules, guide: shown }]
      : [];
  };
  const filters = names.filter((name) => name !== 'triage' && name !== ACROSS_PACK).sort();
  const id =
    filters.length === 0 || names.includes(EVERY_PACK) ? EVERY_PACK : [...new Set(filters)].join('+');
  const packs = [
    ...packOf(id, 'passage', judgement.filter(isAsked)),
    ...packOf('triage', 'triage', isNamed('triage') ? checked.filter(isOpenToDoubt) : []),
    ...packOf(
      ACROSS_PACK,
      'across',
      judgement.filter(({ pack }) => pack === ACROSS_PACK && names.includes(pack)),
    ),
  ];
  return { settings, packs };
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
  const { id, category, exceptions, severity } = rule;
  const base = {
    id,
    category,
    exceptions,
    severity,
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
  const { question, notAFault, examples, removesNegation, brief, needsAuthor, pack } = rule;
  return { ...base, question, notAFault, examples, removesNegation, brief, needsAuthor, pack };
}
