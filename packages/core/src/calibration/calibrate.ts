import { mergeLayers } from '../config/layers.ts';
import type { LayerFields } from '../config/schema.ts';
import type { Settings } from '../config/settings.ts';
import type { Document } from '../document/document.ts';
import type { ScanResult } from '../engine/result.ts';
import { scanDocument } from '../engine/scan.ts';
import type { ProfileName, Severity } from '../ruleset/rule.ts';
import { type Concession, concessionsOf } from './concessions.ts';
import { type Fit, fitTo, type Start, settingsOf } from './fit.ts';
import { auc, NO_FINDINGS, type RuleRate, ruleRates, type SetSummary, summarise } from './measures.ts';
import { oddOnes } from './odd-pages.ts';

export interface Sample {
  path: string;
  document: Document;
  /** The overrides of the starting config that match it. */
  layers?: LayerFields[];
}

/** How some settings treat the two sets. Without a bad set, `bad` and `auc` are null. */
export interface Standing {
  good: SetSummary;
  bad: SetSummary | null;
  auc: number | null;
}

export interface RuleRow {
  rule_id: string;
  severity: Severity;
  good: RuleRate;
  bad: RuleRate | null;
}

export interface Calibration extends Standing {
  profile: ProfileName;
  rules: RuleRow[];
  fit: Fit;
  /** By path, for each document that needs more than the common fit. */
  ownFits: Map<string, Fit>;
  gave_up: Concession[];
  /** From a fresh scan under the fit. */
  fitted: Standing;
  unchecked: { path: string; rule_id: string; reason: string }[];
}

export async function calibrate(
  start: Start,
  goodSamples: readonly Sample[],
  badSamples: readonly Sample[],
): Promise<Calibration> {
  const settings = settingsOf(start);
  const [good, bad] = [await scanAll(goodSamples, start), await scanAll(badSamples, start)];
  // A document that an override already covers has other limits, so it has no say in the common ones.
  const plain = goodSamples.filter(({ layers }) => !layers?.length);
  const isOdd = oddOnes(
    start,
    good.filter((_, index) => !goodSamples[index]?.layers?.length),
  );
  const fit = await fitOf(
    start,
    plain.filter((_, index) => !isOdd[index]),
    badSamples,
  );

  const gaveUp = concessionsOf(fit, settings);
  const ownFits = new Map<string, Fit>();
  const after = await scanAll(goodSamples, start, fit);
  for (const [index, { path, document, layers = [] }] of goodSamples.entries()) {
    if (!after[index]?.verdict.failureReasons.length) continue;
    const its = { ...start, layer: mergeLayers([start.layer, fit, ...layers]) };
    const own = await fitOf(its, [{ path, document }], []);
    ownFits.set(path, own);
    gaveUp.push(...concessionsOf(own, settingsOf(its)).map((it) => ({ ...it, path })));
    after[index] = await scanDocument(document, settingsOf(its, own));
  }
  const results = [...good, ...bad];
  return {
    profile: settings.profile,
    ...standingOf(good, bad),
    rules: ruleRows(good, bad, settings),
    fit,
    ownFits,
    gave_up: gaveUp,
    fitted: standingOf(after, await scanAll(badSamples, start, fit)),
    unchecked: [...goodSamples, ...badSamples].flatMap(({ path }, index) =>
      (results[index]?.unchecked ?? []).map(({ ruleId, reason }) => ({ path, rule_id: ruleId, reason })),
    ),
  };
}

async function fitOf(start: Start, good: readonly Sample[], bad: readonly Sample[]): Promise<Fit> {
  let fit: Fit = { thresholds: {}, categories: {}, rules: {} };
  // A lowered rule can uncover another that names the same fault. Severities only fall, so this ends.
  for (;;) {
    const results = await scanAll(good, start, fit);
    if (results.every(({ verdict }) => verdict.failureReasons.length === 0)) return fit;
    const next = fitTo(start, results, await scanAll(bad, start, fit), fit.rules);
    if (JSON.stringify(next) === JSON.stringify(fit)) return fit;
    fit = next;
  }
}

async function scanAll(
  samples: readonly Sample[],
  start: Start,
  fit: Partial<Fit> = {},
): Promise<ScanResult[]> {
  const common = settingsOf(start, fit);
  const results: ScanResult[] = [];
  for (const { document, layers = [] } of samples)
    results.push(
      await scanDocument(document, layers.length > 0 ? settingsOf(start, fit, ...layers) : common),
    );
  return results;
}

function standingOf(good: readonly ScanResult[], bad: readonly ScanResult[]): Standing {
  const compared = bad.length > 0;
  return {
    good: summarise(good),
    bad: compared ? summarise(bad) : null,
    auc: compared ? auc(good, bad) : null,
  };
}

/** Every rule that fires in either set, the most frequent in the good one first. */
function ruleRows(good: readonly ScanResult[], bad: readonly ScanResult[], settings: Settings): RuleRow[] {
  const [inGood, inBad] = [ruleRates(good), ruleRates(bad)];
  return Object.entries(settings.severities)
    .filter(([id]) => inGood.has(id) || inBad.has(id))
    .map(([id, severity]) => ({
      rule_id: id,
      severity,
      good: inGood.get(id) ?? NO_FINDINGS,
      bad: bad.length > 0 ? (inBad.get(id) ?? NO_FINDINGS) : null,
    }))
    .sort((a, b) => b.good.findings - a.good.findings || (b.bad?.findings ?? 0) - (a.bad?.findings ?? 0));
}
