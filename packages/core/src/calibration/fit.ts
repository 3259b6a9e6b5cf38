import { mergeLayers, resolveSettings } from '../config/layers.ts';
import type { LayerFields } from '../config/schema.ts';
import type { Gates, Settings } from '../config/settings.ts';
import type { ScanResult } from '../engine/result.ts';
import { DASH_RULE } from '../findings/finding.ts';
import type { BlocklistEntry, Category, Severity } from '../ruleset/rule.ts';
import { MIN_WORDS_FOR_DENSITY } from '../scoring/formula.ts';
import { type Verdict, verdictOf } from '../scoring/verdict.ts';
import { ruleRates } from './measures.ts';

/** What a config must loosen. Its keys are those of the config file. */
export interface Fit {
  thresholds: Partial<Record<keyof Gates, number>>;
  categories: Record<string, { max_per_100_words: number }>;
  rules: Record<string, Severity>;
}

/** What a fit starts from. */
export interface Start {
  layer: LayerFields;
  userCategories: Category[];
  /** By `vocabulary.path`. */
  blocklists?: ReadonlyMap<string, BlocklistEntry[]>;
}

// A rule that fires in this share of the liked documents objects to the team's style, and not to a slip.
const HABIT_SHARE = 1 / 3;

export function settingsOf({ layer, userCategories, blocklists }: Start, ...more: LayerFields[]): Settings {
  const layers = [layer, ...more];
  const blocklist = blocklists?.get(mergeLayers(layers).vocabulary.path ?? '');
  return resolveSettings(layers, { userCategories, blocklist });
}

/**
 * Loosens the start until every good result passes. A rule becomes a suggestion only where that lets
 * a limit stay tighter. With bad results, that must also make more of them fail. Without, the rule must be a habit.
 */
export function fitTo(
  start: Start,
  good: readonly ScanResult[],
  bad: readonly ScanResult[],
  lowered: Fit['rules'] = {},
): Fit {
  const rules = { ...lowered };
  for (const { ruleId, severity } of good.flatMap(({ findings }) => findings)) {
    if (severity === 'error') rules[ruleId] = 'warning';
  }
  const caught = (fit: Fit): number =>
    verdictsOf(bad, settingsOf(start, fit)).filter(({ failureReasons }) => failureReasons.length > 0).length;
  let best = withLimits(start, good, rules);
  const noisiestFirst = [...ruleRates(good)].sort(([, a], [, b]) => b.findings - a.findings);
  for (const [ruleId, { documents }] of noisiestFirst) {
    const isHabit = documents >= Math.max(2, HABIT_SHARE * good.length);
    if (settingsOf(start, best).severities[ruleId] === 'suggestion' || !(isHabit || bad.length > 0)) continue;
    const trial = withLimits(start, good, { ...best.rules, [ruleId]: 'suggestion' });
    const movesLimit = limitsOf(trial) !== limitsOf(best);
    if (movesLimit && (bad.length === 0 || caught(trial) > caught(best))) best = trial;
  }
  return best;
}

function limitsOf({ thresholds, categories }: Fit): string {
  return JSON.stringify([thresholds, categories]);
}

/** Moves each broken limit just past the worst document. The score comes last, as the budgets shape it. */
function withLimits(start: Start, good: readonly ScanResult[], rules: Fit['rules']): Fit {
  const fit: Fit = { thresholds: {}, categories: {}, rules };
  const settings = settingsOf(start, fit);
  const { max_total_per_100_words: budget, max_unicode_dashes: dashLimit, min_score: floor } = settings.gates;
  const verdicts = verdictsOf(good, settings);
  for (const { category, gatingPer100Words, overBudget } of verdicts.flatMap((it) => it.categories)) {
    if (!overBudget) continue;
    const needed = Math.max(justAbove(gatingPer100Words), fit.categories[category]?.max_per_100_words ?? 0);
    fit.categories[category] = { max_per_100_words: needed };
  }
  const density = largest(
    verdicts.map((it, index) =>
      (good[index]?.words ?? 0) < MIN_WORDS_FOR_DENSITY ? 0 : it.gatingPer100Words,
    ),
  );
  if (budget !== null && density >= budget) fit.thresholds.max_total_per_100_words = justAbove(density);
  const dashes = largest(good.map((it) => it.findings.filter(({ ruleId }) => ruleId === DASH_RULE).length));
  if (dashLimit !== null && dashes > dashLimit) fit.thresholds.max_unicode_dashes = dashes;

  const loosened = settingsOf(start, fit);
  const stillFailing = verdictsOf(good, loosened, 'without suggestions').filter(
    ({ failureReasons }) => failureReasons.length > 0,
  );
  if (floor !== null && stillFailing.length > 0) {
    const lowest = 100 - largest(stillFailing.map(({ score }) => 100 - score));
    fit.thresholds.min_score = Math.max(0, Math.floor(lowest - ROUNDING));
  }
  return fit;
}

// A verdict's figures have two decimals, so the true one may lie this far off.
const ROUNDING = 0.005;

function justAbove(density: number): number {
  return Math.ceil(10 * (density + ROUNDING)) / 10;
}

function largest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

/** Scores the same findings again, at the severities that some settings give them. */
function verdictsOf(
  results: readonly ScanResult[],
  settings: Settings,
  only?: 'without suggestions',
): Verdict[] {
  return results.map(({ findings, words }) => {
    const regraded = findings.map((it) => ({
      ...it,
      severity: settings.minorAlone?.includes(it.ruleId)
        ? it.severity
        : (settings.severities[it.ruleId] ?? it.severity),
    }));
    return verdictOf(
      only ? regraded.filter((it) => it.severity !== 'suggestion') : regraded,
      words,
      settings,
    );
  });
}
