import type { Block, Document } from '../document/document.ts';
import type { HeadingCase } from '../language/heading-case.ts';
import type { BlocklistEntry, Rule, StructureRule } from '../ruleset/rule.ts';
import { firstEndingAfter, type Range } from '../text/range.ts';
import { toSource } from '../text/source-map.ts';

/** A range of its block's text. */
export interface Sentence extends Range {
  /** As Simplified Technical English counts them. */
  words: number;
}

/** A text for a regex, and whether it has letters beyond ASCII. */
export interface Subject {
  text: string;
  hasOtherLetters: boolean;
}

export interface SplitBlock extends Block {
  sentences: Sentence[];
  words: number;
  /** Kept once it is known, since every regex of a user's rule asks for it. */
  typed?: Subject;
}

/** A document split into sentences once, for every check. */
export interface SplitDocument extends Document {
  blocks: SplitBlock[];
  /** The title and description. Only the rules that ask for them read them, and they add no words. */
  frontMatter: SplitBlock[];
  words: number;
}

/** What a check found. The engine makes a finding of it. */
export interface Hit {
  /** In the source. */
  range: Range;
  /** Unless the hit lies between blocks. */
  block?: SplitBlock;
  /** The words as prose. It fills `{match}`. */
  match: string;
  /** The prose that tells this hit from a like one elsewhere. It goes into the fingerprint. */
  context: string;
  /** For the other placeholders of the rule's message. */
  values?: Record<string, string | number>;
  replacement?: string;
  /** In the cadence profile, in place of the rule's own charge. */
  penalty?: number;
}

/** What a check may know besides its rule and the document. */
export interface CheckContext {
  allow: readonly string[];
  /** Regexes of source text that no rule flags. */
  ignore?: readonly string[];
  blocklist: readonly BlocklistEntry[];
  headingCase?: HeadingCase;
  /** Every rule that a suppression may name. */
  known: readonly Rule[];
}

export type StructureCheck = (rule: StructureRule, document: SplitDocument, context: CheckContext) => Hit[];

type HitDetails = Partial<Omit<Hit, 'range' | 'match'>>;

// Keeps the cost of a hit constant in a text that never ends a sentence.
const CONTEXT_REACH = 300;

/** A hit on a range of a block's text. */
export function hitIn(block: SplitBlock, range: Range, details: HitDetails = {}): Hit {
  const around = surroundings(block, range);
  return {
    range: toSource(block.map, range),
    block,
    match: block.text.slice(range.start, range.end),
    context: block.text.slice(around.start, around.end),
    ...details,
  };
}

/** The sentences that a range of a block's text stands in. */
export function surroundings(block: SplitBlock, { start, end }: Range): Range {
  const first = firstEndingAfter(block.sentences, start)?.start ?? start;
  const last = firstEndingAfter(block.sentences, end - 1)?.end ?? end;
  return {
    start: Math.max(Math.min(first, start), start - CONTEXT_REACH),
    end: Math.min(Math.max(last, end), end + CONTEXT_REACH),
  };
}
