import { blockIndexAt } from '../../document/document.ts';
import type { CheckedRule, LexicalRule } from '../../ruleset/rule.ts';
import type { Selection } from '../../ruleset/selection.ts';
import { contains, type Range } from '../../text/range.ts';
import type { Hit, SplitBlock, SplitDocument } from '../check.ts';
import { checkLexical } from '../lexical.ts';
import { buildPrefilter, type Lead, type Prefilter } from '../prefilter.ts';
import { asTyped, regexFor } from '../regexes.ts';
import { checkCapitalization } from './capitalization.ts';
import { checkConditional, checkConsistency, checkOccurrence, checkRepetition } from './counting.ts';
import { piecesOf } from './pieces.ts';
import { checkFormula } from './readability.ts';

/** Rules with the same selection share its pieces and one prefilter. */
interface Group {
  selection: Selection;
  rules: CheckedRule[];
  prefilter: Prefilter;
}

const groupsByRules = new WeakMap<readonly CheckedRule[], Group[]>();

/** For each rule with a selection that may hit, the check to run. It runs a user's regexes, so it may never end. */
export function pieceChecks(
  rules: readonly CheckedRule[],
  document: SplitDocument,
  ignored: readonly Range[],
): Map<CheckedRule, () => Hit[]> {
  const groups = groupsByRules.get(rules) ?? groupsOf(rules);
  groupsByRules.set(rules, groups);
  const select = piecesOf(document, ignored);
  const checks = new Map<CheckedRule, () => Hit[]>();
  for (const group of groups) {
    const pieces = select(group.selection).map(withSubject);
    const leads = group.prefilter(pieces);
    // A fix is made in prose, so it cannot reach markup or the text of an image.
    const fixable = (hit: Hit): Hit =>
      hit.replacement === undefined || (group.selection.unit !== 'source' && isInBody(document, hit))
        ? hit
        : { ...hit, block: undefined };
    for (const rule of group.rules) {
      if (isFiltered(rule) && !leads.has(rule)) continue;
      checks.set(rule, () => check(rule, pieces, document, leads).map(fixable));
    }
  }
  return checks;
}

/** Every field is named so that all pieces share one shape, which keeps each check's loop fast. */
function withSubject(piece: SplitBlock): SplitBlock {
  const { role, range, text, prose, map, spans, sentences, words } = piece;
  return { role, range, text, prose, map, spans, sentences, words, typed: asTyped(piece) };
}

function groupsOf(rules: readonly CheckedRule[]): Group[] {
  const groups = new Map<string, Omit<Group, 'prefilter'>>();
  for (const rule of rules) {
    if (!rule.selection) continue;
    const key = JSON.stringify(rule.selection);
    const group = groups.get(key) ?? { selection: rule.selection, rules: [] };
    group.rules.push(rule);
    groups.set(key, group);
  }
  return Array.from(groups.values(), (group) => ({
    ...group,
    prefilter: buildPrefilter(group.rules.filter(isFiltered)),
  }));
}

function isFiltered(rule: CheckedRule): rule is LexicalRule {
  return (
    'at' in rule && (rule.kind !== 'pattern' || rule.patterns.some(({ literals }) => literals.length > 0))
  );
}

/** For patterns with no literal to look for. Most pieces fail the trial, and then cost nothing more. */
function leadsByTrial(rule: LexicalRule, pieces: readonly SplitBlock[]): Lead[] {
  const patterns = rule.kind === 'pattern' ? rule.patterns : [];
  const leads: Lead[] = [];
  for (const block of pieces) {
    const { text, hasOtherLetters } = asTyped(block);
    if (patterns.some((pattern) => regexFor(pattern, hasOtherLetters).test(text)))
      leads.push({ block, phrases: [], patterns });
  }
  return leads;
}

function check(
  rule: CheckedRule,
  pieces: readonly SplitBlock[],
  document: SplitDocument,
  leads: Map<LexicalRule, Lead[]>,
): Hit[] {
  switch (rule.kind) {
    case 'capitalization':
      return checkCapitalization(rule, pieces);
    case 'occurrence':
      return checkOccurrence(rule, pieces, document.source);
    case 'repetition':
      return checkRepetition(rule, pieces);
    case 'consistency':
      return checkConsistency(rule, pieces);
    case 'conditional':
      return checkConditional(rule, pieces);
    case 'formula':
      return checkFormula(rule, pieces, document);
    default:
      return 'at' in rule ? checkLexical(rule, leads.get(rule) ?? leadsByTrial(rule, pieces)) : [];
  }
}

function isInBody({ blocks }: SplitDocument, { range }: Hit): boolean {
  const block = blocks[blockIndexAt(blocks, range.start)];
  return block !== undefined && contains(block.range, range);
}
