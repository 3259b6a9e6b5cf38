import type { Hit, SplitDocument } from '../checks/check.ts';
import { checkLexical } from '../checks/lexical.ts';
import { wholeSource } from '../checks/pieces/as-written.ts';
import { pieceChecks } from '../checks/pieces/check-pieces.ts';
import { matchesOf } from '../checks/pieces/matches.ts';
import type { Lead } from '../checks/prefilter.ts';
import { subjectOf } from '../checks/regexes.ts';
import { eachWithin } from '../checks/time-limit.ts';
import { ignorePattern } from '../ruleset/ignore.ts';
import type { CheckedRule, LexicalRule } from '../ruleset/rule.ts';
import { mergeRanges, type Range } from '../text/range.ts';
import { toSource } from '../text/source-map.ts';

export interface UserChecks {
  found: Map<CheckedRule, Hit[] | 'runaway'>;
  /** The ordered source ranges that the config's `ignore` regexes match. */
  ignored: Range[] | 'runaway';
}

/** Runs all that holds a user's regex, under a time limit. */
export function runUserChecks(
  rules: readonly CheckedRule[],
  document: SplitDocument,
  leads: Map<LexicalRule, Lead[]>,
  ignore: readonly string[],
): UserChecks {
  const { source } = document;
  // A second, and two more for each megabyte: far above what any linear pattern needs.
  const limit = 1000 + source.length / 500;
  const [ignored = []] = ignore.length > 0 ? eachWithin(limit, [() => rangesOf(ignore, source)]) : [];
  const checks = pieceChecks(rules, document, ignored === 'runaway' ? [] : ignored);
  for (const [rule, ofRule] of leads)
    if (mayRunAway(rule)) checks.set(rule, () => checkLexical(rule, ofRule));
  const results = eachWithin(limit, [...checks.values()]);
  return {
    found: new Map(Array.from(checks.keys(), (rule, index) => [rule, results[index] ?? []])),
    ignored,
  };
}

function mayRunAway(rule: LexicalRule): boolean {
  return rule.origin === 'user' && (rule.kind === 'pattern' || rule.unless !== undefined);
}

function rangesOf(regexes: readonly string[], source: string): Range[] {
  // They are written for one kind of line end.
  const whole = wholeSource(source);
  return mergeRanges(
    regexes
      .flatMap((regex) => matchesOf(ignorePattern(regex), subjectOf(whole.text)))
      .map((range) => toSource(whole.map, range)),
  );
}
