import type { Settings } from '@prosevet/core/config';
import type { JudgementRule } from '@prosevet/core/ruleset';
import type { CallKind } from '../prompts/row.ts';

export interface PackRule
  extends Pick<
      JudgementRule,
      'id' | 'category' | 'question' | 'notAFault' | 'examples' | 'exceptions' | 'removesNegation'
    >,
    Partial<Pick<JudgementRule, 'brief' | 'needsAuthor' | 'pack' | 'severity'>> {
  /** Of one confirm: its severity's weight times its category's. */
  weight: number;
}

export interface Pack {
  id: string;
  kind: CallKind;
  system: string;
  rules: PackRule[];
  guide?: StyleGuide;
}

/** A house style guide in plain prose. */
export interface StyleGuide {
  path: string;
  text: string;
}

/** All that the later stages need of a config. A run stores it, so that it outlives changes to the rules. */
export interface RuleSet {
  settings: Settings;
  packs: Pack[];
}
