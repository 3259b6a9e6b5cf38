import { type Token, tokensOf } from '../language/tokens.ts';
import type { StructureRule } from '../ruleset/rule.ts';
import type { Range } from '../text/range.ts';
import { type Hit, hitIn, type Sentence, type SplitBlock, type StructureCheck } from './check.ts';

/** A range of a block's text, with the values for the rule's message. */
export interface Place extends Range {
  values?: Hit['values'];
}

/** Makes a check from a search of one block. */
export function inBlocks(search: (block: SplitBlock, rule: StructureRule) => Place[]): StructureCheck {
  return (rule, { blocks }) => {
    const hits: Hit[] = [];
    const { scope } = rule;
    for (const block of blocks) {
      if (!scope.includes(block.role)) continue;
      const places = search(block, rule);
      if (places.length === 0) continue;
      for (const place of places) hits.push(hitIn(block, place, { values: place.values }));
    }
    return hits;
  };
}

/** Makes a check from a search of one sentence. */
export function inSentences(
  search: (sentence: Sentence, block: SplitBlock, rule: StructureRule) => Place[],
): StructureCheck {
  return inBlocks((block, rule) => {
    const places: Place[] = [];
    for (const sentence of block.sentences)
      for (const place of search(sentence, block, rule)) places.push(place);
    return places;
  });
}

/** Makes a check from a search of one sentence's tokens. */
export function inTokens(
  search: (tokens: Token[], rule: StructureRule, block: SplitBlock) => Place[],
): StructureCheck {
  return inSentences((sentence, block, rule) => search(tokensOf(block.prose, sentence), rule, block));
}

/** From the token at `first` through the one at `last`. */
export function across(tokens: readonly Token[], first: number, last: number): Place {
  return { start: (tokens[first] as Token).start, end: (tokens[last] as Token).end };
}

export function rangeOf({ 0: text, index }: RegExpExecArray): Range {
  return { start: index, end: index + text.length };
}
