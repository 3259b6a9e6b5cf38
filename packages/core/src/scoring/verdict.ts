import { activeRules } from '../config/active-rules.ts';
import type { CategorySettings, Settings } from '../config/settings.ts';
import { DASH_RULE, type Finding } from '../findings/finding.ts';
import { counted } from '../text/excerpt.ts';
import { penaltyScore } from './cadence.ts';
import {
  baseScore,
  fullScore,
  gatingWeight,
  MIN_WORDS_FOR_DENSITY,
  per100,
  round2,
  type Tally,
  tally,
} from './formula.ts';

/** Scores and densities are rounded to two decimals. */
export interface Verdict {
  score: number;
  /** Each broken gate, with its number. Empty when every gate holds. */
  failureReasons: string[];
  errors: number;
  warnings: number;
  suggestions: number;
  per100Words: number;
  gatingPer100Words: number;
  categories: CategoryVerdict[];
}

export interface CategoryVerdict {
  category: string;
  findings: number;
  per100Words: number;
  gatingPer100Words: number;
  weight: number;
  budget: number;
  score: number;
  overBudget: boolean;
}

interface CategoryTally extends CategorySettings {
  category: string;
  counts: Tally;
}

// Keeps a density that equals its budget from breaking the gate through rounding in floating point.
const TOLERANCE = 1e-9;

export function verdictOf(findings: readonly Finding[], words: number, settings: Settings): Verdict {
  const categories = tallyCategories(findings, settings);
  // A category of weight 0 only informs: its findings are listed and counted, and never scored or gated.
  const scored = findings.filter(({ category }) => settings.categories[category]?.weight !== 0);
  const counts = tally(scored);
  const all = tally(findings);
  const density = per100(gatingWeight(counts), words);
  const categoryVerdicts = categories.map((category) => categoryVerdict(category, words));

  const scoreWith = (formula: typeof baseScore, charged: readonly Finding[]): number =>
    settings.scoring === 'penalty'
      ? penaltyScore(charged, activeRules(settings).checked)
      : Math.min(formula(counts, words, settings.budget), weightedMean(categories, words, formula));
  const gatedScore = scoreWith(
    baseScore,
    scored.filter(({ severity }) => severity !== 'suggestion'),
  );
  const dashes = findings.filter(({ ruleId }) => ruleId === DASH_RULE).length;

  const { max_errors, max_total_per_100_words, min_score, max_unicode_dashes } = settings.gates;
  const reasons: string[] = [];
  if (max_errors !== null && counts.error > max_errors) {
    reasons.push(`max_errors: ${counted(counts.error, 'error')}, and the limit is ${max_errors}`);
  }
  if (max_total_per_100_words !== null && isOver(density, max_total_per_100_words, words)) {
    reasons.push(`max_total_per_100_words: ${overBudget(density, max_total_per_100_words)}`);
  }
  for (const { category, gatingPer100Words, budget } of categoryVerdicts.filter((it) => it.overBudget)) {
    reasons.push(`max_per_100_words of ${category}: ${overBudget(gatingPer100Words, budget)}`);
  }
  if (min_score !== null && gatedScore < min_score - TOLERANCE) {
    reasons.push(`min_score: ${round2(gatedScore)} before suggestions, and the minimum is ${min_score}`);
  }
  if (max_unicode_dashes !== null && dashes > max_unicode_dashes) {
    const found = counted(dashes, 'em or en dash', 'em or en dashes');
    reasons.push(`max_unicode_dashes: ${found}, and the limit is ${max_unicode_dashes}`);
  }
  return {
    score: round2(scoreWith(fullScore, scored)),
    failureReasons: reasons,
    errors: all.error,
    warnings: all.warning,
    suggestions: all.suggestion,
    per100Words: round2(per100(findings.length, words)),
    gatingPer100Words: round2(density),
    categories: categoryVerdicts,
  };
}

function tallyCategories(findings: readonly Finding[], settings: Settings): CategoryTally[] {
  const tallies = new Map<string, CategoryTally>();
  for (const [category, { weight, budget, gated }] of Object.entries(settings.categories)) {
    tallies.set(category, { category, weight, budget, gated, counts: tally([]) });
  }
  for (const { category, severity } of findings) {
    const counts = tallies.get(category)?.counts;
    if (counts) counts[severity]++;
  }
  return [...tallies.values()];
}

function categoryVerdict(
  { category, counts, weight, budget, gated }: CategoryTally,
  words: number,
): CategoryVerdict {
  const gating = counts.error + counts.warning;
  const density = per100(gatingWeight(counts), words);
  const over = budget === 0 ? gating > 0 : gating >= 2 && isOver(density, budget, words);
  return {
    category,
    findings: gating + counts.suggestion,
    per100Words: round2(per100(gating + counts.suggestion, words)),
    gatingPer100Words: round2(density),
    weight,
    budget,
    score: round2(fullScore(counts, words, budget)),
    overBudget: gated && weight > 0 && over,
  };
}

function weightedMean(
  categories: readonly CategoryTally[],
  words: number,
  formula: typeof baseScore,
): number {
  let sum = 0;
  let weights = 0;
  for (const { counts, budget, weight } of categories) {
    sum += weight * formula(counts, words, budget);
    weights += weight;
  }
  return weights === 0 ? 100 : sum / weights;
}

function isOver(density: number, budget: number, words: number): boolean {
  return words >= MIN_WORDS_FOR_DENSITY && density > budget + TOLERANCE;
}

function overBudget(density: number, budget: number): string {
  return `${round2(density)} weighted findings per 100 words, and the budget is ${budget}`;
}
