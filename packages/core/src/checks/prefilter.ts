import { isWholeWords } from '../language/phrases.ts';
import type { LexicalRule, Pattern } from '../ruleset/rule.ts';
import { foldCase } from '../text/case.ts';
import type { Range } from '../text/range.ts';
import type { SplitBlock } from './check.ts';
import { LiteralIndex } from './literal-index.ts';

/** Where one rule may match in one block: its phrases found there, or its patterns worth running. */
export interface Lead {
  block: SplitBlock;
  phrases: Range[];
  patterns: Pattern[];
}

interface Trigger {
  rule: LexicalRule;
  pattern?: Pattern;
}

export type Prefilter = (blocks: readonly SplitBlock[]) => Map<LexicalRule, Lead[]>;

/** One pass over each block serves every word rule, so a rule that cannot match costs nothing. */
export function buildPrefilter(rules: readonly LexicalRule[]): Prefilter {
  const index = new LiteralIndex<Trigger>();
  const unfiltered: Trigger[] = [];
  for (const rule of rules) {
    if (rule.kind !== 'pattern') {
      const trigger = { rule, pattern: undefined };
      for (const phrase of rule.kind === 'tokens' ? rule.tokens : Object.keys(rule.swap))
        index.add(phrase, trigger);
      continue;
    }
    for (const pattern of rule.patterns) {
      const trigger = { rule, pattern };
      if (!pattern.literals[0]?.length) unfiltered.push(trigger);
      for (const literal of pattern.literals[0] ?? []) index.add(literal, trigger);
    }
  }

  return (blocks) => {
    const leads = new Map<LexicalRule, Lead[]>();
    if (rules.length === 0) return leads;
    const lastTried = new Map<Pattern, SplitBlock>();
    for (const block of blocks) {
      const lower = foldCase(block.prose);
      const note = ({ rule, pattern }: Trigger, start: number, literal: string): void => {
        const end = start + literal.length;
        if (!(pattern || isWholeWords(lower, start, end)) || !rule.scope.includes(block.role)) return;
        if (pattern) {
          if (lastTried.get(pattern) === block) return;
          lastTried.set(pattern, block);
          if (!holdsOtherLiterals(lower, pattern)) return;
        }
        const lead = leadFor(leads, rule, block);
        if (pattern) lead.patterns.push(pattern);
        else lead.phrases.push({ start, end });
      };
      index.search(lower, note);
      for (const trigger of unfiltered) note(trigger, 0, '');
    }
    return leads;
  };
}

/** To compile a regex costs far more than these searches. */
function holdsOtherLiterals(lower: string, { literals }: Pattern): boolean {
  return literals.every((set, rank) => rank === 0 || set.some((literal) => lower.includes(literal)));
}

function leadFor(leads: Map<LexicalRule, Lead[]>, rule: LexicalRule, block: SplitBlock): Lead {
  const ofRule = leads.get(rule) ?? [];
  const last = ofRule.at(-1);
  if (last?.block === block) return last;
  const lead = { block, phrases: [], patterns: [] };
  if (ofRule.push(lead) === 1) leads.set(rule, ofRule);
  return lead;
}
