import type { CheckContext, Hit, SplitDocument } from '../checks/check.ts';
import { isSpecimen } from '../checks/fix-offer.ts';
import { checkLexical } from '../checks/lexical.ts';
import { checkMetric } from '../checks/metric.ts';
import { buildPrefilter, type Lead, type Prefilter } from '../checks/prefilter.ts';
import { STRUCTURE_CHECKS } from '../checks/structure.ts';
import { INVALID_SUPPRESSION_RULE } from '../findings/finding.ts';
import { findPhrases } from '../language/phrases.ts';
import type { CheckedRule, LexicalRule } from '../ruleset/rule.ts';
import { contains, firstEndingAfter, mergeRanges, type Range } from '../text/range.ts';
import { toSource } from '../text/source-map.ts';

export type CheckOutcome =
  | { kind: 'checked'; rule: CheckedRule; hits: Hit[] }
  | { kind: 'unchecked'; rule: CheckedRule; reason: string };

const prefilters = new WeakMap<readonly CheckedRule[], Prefilter>();

/** An outcome for each rule that hit or could not run. Pass the same array again, and its prefilter is reused. */
export async function runChecks(
  rules: readonly CheckedRule[],
  document: SplitDocument,
  context: CheckContext,
): Promise<CheckOutcome[]> {
  const prefilter = prefilters.get(rules) ?? buildPrefilter(rules.filter(isLexical));
  prefilters.set(rules, prefilter);
  const { frontMatter } = document;
  const withFrontMatter = { ...document, blocks: [...frontMatter, ...document.blocks] };
  const leads = prefilter(withFrontMatter.blocks);
  for (const [rule, all] of frontMatter.length > 0 ? leads : []) {
    if (!rule.frontMatter)
      leads.set(
        rule,
        all.filter(({ block }) => !frontMatter.includes(block)),
      );
  }
  const { ignore = [] } = context;
  const user =
    ignore.length > 0 || rules.some(({ origin, selection }) => origin === 'user' || selection)
      ? (await import('./user-checks.ts')).runUserChecks(rules, document, leads, ignore)
      : undefined;
  const allowedEverywhere = allowedRanges(withFrontMatter, context.allow);
  const outcomes: CheckOutcome[] = [];
  const isSourceCode = document.blocks[0]?.role === 'comment';
  for (const rule of rules) {
    if (isSourceCode && !appliesToComments(rule)) continue;
    const pending =
      user?.found.get(rule) ?? check(rule, rule.frontMatter ? withFrontMatter : document, context, leads);
    const found = pending instanceof Promise ? await pending : pending;
    if (found === 'runaway') {
      outcomes.push({ kind: 'unchecked', rule, reason: 'its regex ran past the time limit and was stopped' });
    } else if (found.length > 0 && user?.ignored === 'runaway') {
      outcomes.push({
        kind: 'unchecked',
        rule,
        reason: 'a regex under "ignore" ran past the time limit and was stopped',
      });
    } else if (found.length > 0) {
      const ignored = Array.isArray(user?.ignored) && !rule.selection ? user.ignored : [];
      const allowed = mergeRanges([
        ...allowedEverywhere,
        ...ignored,
        ...allowedRanges(withFrontMatter, rule.allow),
      ]);
      const hits = found.filter((hit) => !isInside(allowed, hit.range) && !isSpecimen(rule, hit));
      if (hits.length >= rule.minHits)
        outcomes.push({ kind: 'checked', rule, hits: hits.slice(0, rule.maxHits) });
    }
  }
  return outcomes;
}

function check(
  rule: CheckedRule,
  document: SplitDocument,
  context: CheckContext,
  leads: Map<LexicalRule, Lead[]>,
): Hit[] | Promise<Hit[]> {
  switch (rule.kind) {
    case 'metric':
      return checkMetric(rule, document);
    case 'structure':
      return STRUCTURE_CHECKS[rule.check]?.(rule, document, context) ?? [];
    case 'vocabulary': {
      const entries = rule.entries.length > 0 ? rule.entries : context.blocklist;
      if (entries.length === 0) return [];
      return import('../checks/vocabulary.ts').then((module) =>
        module.checkVocabulary(rule, entries, document),
      );
    }
    default: {
      const ofRule = isLexical(rule) && leads.get(rule);
      return ofRule ? checkLexical(rule, ofRule) : [];
    }
  }
}

const SPELLING_CHECKS = ['typo', 'verb-form', 'agreement'];

/** A file's comments are scattered notes, so the rules about the shape of a text say nothing of them. */
function appliesToComments(rule: CheckedRule): boolean {
  if (rule.kind === 'structure')
    return SPELLING_CHECKS.includes(rule.check) || rule.id === INVALID_SUPPRESSION_RULE;
  return rule.kind !== 'metric';
}

/** A word rule with a selection has a prefilter of its own. */
function isLexical(rule: CheckedRule): rule is LexicalRule {
  return 'at' in rule && !rule.selection;
}

/** Where the allowed phrases stand in the source. */
function allowedRanges({ blocks }: SplitDocument, phrases: readonly string[]): Range[] {
  if (phrases.length === 0) return [];
  return blocks.flatMap((block) =>
    findPhrases(block.prose, phrases).map((range) => toSource(block.map, range)),
  );
}

function isInside(ordered: readonly Range[], range: Range): boolean {
  const candidate = firstEndingAfter(ordered, range.start);
  return candidate !== undefined && contains(candidate, range);
}
