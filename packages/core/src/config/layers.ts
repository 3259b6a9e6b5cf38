import { asProse } from '../language/phrases.ts';
import { catalogue } from '../ruleset/catalogue.ts';
import {
  type BlocklistEntry,
  type Category,
  type ProfileName,
  type Rule,
  SEVERITIES,
  type Severity,
  STYLE_GUIDE_RULE,
} from '../ruleset/rule.ts';
import { PROFILE_FOR_GENRE, PROFILES } from './profiles.ts';
import type { LayerFields } from './schema.ts';
import type { CategorySettings, Gates, Settings } from './settings.ts';

type CategoryFields = Exclude<NonNullable<LayerFields['categories']>[string], string>;

/** What the user set, once every layer has patched it. */
export interface Choices extends Pick<LayerFields, 'profile' | 'genre' | 'heading_case'> {
  thresholds: NonNullable<LayerFields['thresholds']>;
  categories: Record<string, CategoryFields>;
  rules: Record<string, { severity?: Severity | 'off' }>;
  vocabulary: NonNullable<LayerFields['vocabulary']>;
}

/** Patches field by field. The last layer to set a field owns it. */
export function mergeLayers(layers: readonly LayerFields[]): Choices {
  const merged: Choices = { thresholds: {}, categories: {}, rules: {}, vocabulary: {} };
  for (const layer of layers) {
    if (layer.profile) merged.profile = layer.profile;
    if (layer.genre) merged.genre = layer.genre;
    if (layer.heading_case) merged.heading_case = layer.heading_case;
    Object.assign(merged.thresholds, layer.thresholds);
    const ignore = [...(merged.vocabulary.ignore ?? []), ...(layer.vocabulary?.ignore ?? [])];
    Object.assign(merged.vocabulary, layer.vocabulary, ignore.length > 0 && { ignore });
    for (const table of ['categories', 'rules'] as const) {
      for (const [id, fields] of Object.entries(layer[table] ?? {})) {
        merged[table][id] = {
          ...merged[table][id],
          ...(typeof fields === 'string' ? { severity: fields } : fields),
        };
      }
    }
  }
  return merged;
}

export interface UserData {
  userCategories?: Category[];
  blocklist?: BlocklistEntry[];
}

/** With no arguments, the normal profile as it ships. */
export function resolveSettings(
  layers: readonly LayerFields[] = [],
  { userCategories = [], blocklist = [] }: UserData = {},
): Settings {
  const choices = mergeLayers(layers);
  const { genre, thresholds, heading_case: headingCase } = choices;
  const name = choices.profile ?? (genre ? PROFILE_FOR_GENRE[genre] : 'normal');
  const profile = PROFILES[name];
  const gate = (key: keyof Gates): number | null => {
    const limit = thresholds[key] ?? profile.gates[key];
    return limit === 'off' ? null : limit;
  };
  const budget = gate('max_total_per_100_words') ?? profile.budget;
  const severities: Record<string, Severity> = {};
  const categories: Record<string, CategorySettings> = {};
  const minorAlone: string[] = [];
  for (const category of catalogue(userCategories)) {
    const fields = choices.categories[category.id] ?? {};
    for (const rule of category.rules) {
      const severity = choices.rules[rule.id]?.severity ?? categorySeverity(rule, name, fields);
      const outsideGenre = rule.kind === 'judgement' && genre && !category.recommendedFor.includes(genre);
      if (severity === 'off' || outsideGenre) continue;
      severities[rule.id] = severity;
      const chosen = choices.rules[rule.id]?.severity ?? fields.minimum_severity ?? fields.severity ?? 'on';
      const isTasteWarning = category.taste && severity === 'warning' && rule.kind !== 'judgement';
      if (profile.sparesLoneFindings && isTasteWarning && chosen === 'on') minorAlone.push(rule.id);
      // No scan can find a fault of this category, so it must not lift the mean of the others.
      if (rule.id === STYLE_GUIDE_RULE && fields.weight === undefined) continue;
      const ownBudget = fields.max_per_100_words ?? category.budgets[name];
      categories[category.id] ??= {
        weight: fields.weight ?? category.weight,
        budget: ownBudget ?? budget,
        gated: fields.max_per_100_words !== undefined || (profile.gatesCategories && ownBudget !== undefined),
        taste: category.taste,
      };
    }
  }
  return {
    profile: name,
    genre: genre ?? null,
    scoring: profile.scoring,
    budget,
    gates: {
      max_errors: gate('max_errors'),
      max_total_per_100_words: gate('max_total_per_100_words'),
      min_score: gate('min_score'),
      max_unicode_dashes: gate('max_unicode_dashes'),
    },
    categories,
    severities,
    minorAlone,
    allow: (choices.vocabulary.allow ?? []).map(asProse),
    ...(headingCase && headingCase !== 'consistent' && { headingCase }),
    ...(choices.vocabulary.ignore && { ignore: choices.vocabulary.ignore }),
    blocklist,
    userCategories,
  };
}

function categorySeverity(rule: Rule, profile: ProfileName, fields: CategoryFields): Severity | 'off' {
  const severity =
    !fields.severity || fields.severity === 'on' ? tierSeverity(rule, profile) : fields.severity;
  const floor = fields.minimum_severity;
  if (severity === 'off' || !floor) return severity;
  return SEVERITIES.indexOf(floor) < SEVERITIES.indexOf(severity) ? floor : severity;
}

function tierSeverity(rule: Rule, profile: ProfileName): Severity | 'off' {
  const tier = rule.tiers[profile];
  if (tier !== 'enforced') return tier === 'advisory' ? 'suggestion' : 'off';
  if (PROFILES[profile].scoring !== 'penalty' || !rule.penalty) return rule.severity;
  return rule.penalty.flag === 'hard' ? 'error' : 'warning';
}
