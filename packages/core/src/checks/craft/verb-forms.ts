import {
  AUXILIARIES,
  BE,
  isAdverb,
  isFunctionWord,
  PREPOSITIONS,
  SUBORDINATORS,
} from '../../language/lexicon.ts';
import { type Token, tokensOf, wordAt } from '../../language/tokens.ts';
import { isIngForm, isParticiple, isStateWord } from '../../language/verbs.ts';
import { wordSet } from '../../language/word-set.ts';
import { numberOption } from '../options.ts';
import { across, inBlocks, inTokens, type Place } from '../walk.ts';

const MAY_NAME_ACTOR = /[dntek] by (?!\w+ing\b|default)[a-z]/;
/** With these, "by" brings in no actor, or the active verb would read worse. */
const NOT_ACTS =
  wordSet(`accompanied affected backed bounded caused characterized claimed configured covered delimited determined
  divided followed governed guarded identified indexed indicated inspired keyed licensed limited motivated multiplied ordered owned powered
  preceded prefixed replaced represented required separated sorted sponsored superseded supported surrounded`);
const BEFORE_ACTOR = wordSet('the a an our your their its each every');
const NOT_ACTORS =
  wordSet(`default hand design time end way name number value reference amount factor fact use
  following need same`);

/** The index of the form of "be" before a verb, with two adverbs between at most, or -1. */
function beBefore(tokens: readonly Token[], verb: number): number {
  let index = verb - 1;
  while (index > verb - 3 && isAdverb(wordAt(tokens, index))) index--;
  return BE.has(wordAt(tokens, index)) ? index : -1;
}

function passivesIn(tokens: readonly Token[]): [be: number, participle: number][] {
  return tokens.flatMap(({ word }, index): [number, number][] => {
    const be = isParticiple(word) ? beBefore(tokens, index) : -1;
    return be < 0 ? [] : [[be, index]];
  });
}

export const passive = inTokens((tokens) =>
  passivesIn(tokens)
    .filter(([, participle]) => !isStateWord(wordAt(tokens, participle)))
    .map(([be, participle]) => across(tokens, be, participle)),
);

/** A main clause in the passive that names a short actor, so that it can simply be turned round. */
export const passiveWithActor = inBlocks(({ prose, sentences }, rule) => {
  if (!MAY_NAME_ACTOR.test(prose)) return [];
  const longestSubject = numberOption(rule, 'subject_words', 5);
  return sentences.flatMap((sentence): Place[] => {
    if (!MAY_NAME_ACTOR.test(prose.slice(sentence.start, sentence.end))) return [];
    const tokens = tokensOf(prose, sentence);
    const [be = -1, participle = -1] = passivesIn(tokens)[0] ?? [];
    if (be < 1 || wordAt(tokens, participle + 1) !== 'by' || NOT_ACTS.has(wordAt(tokens, participle)))
      return [];
    // "It must be signed by a trusted CA" states a property of its subject.
    if (wordAt(tokens, be) === 'be') return [];
    const subject = tokens.slice(0, be).filter(({ word }) => !AUXILIARIES.has(word));
    const isMainClause = subject.length <= longestSubject && subject.every(continuesSubject);
    const actorEnd = isMainClause ? endOfActor(tokens, participle + 2, prose) : -1;
    return actorEnd < 0 ? [] : [across(tokens, be, actorEnd)];
  });
});

function continuesSubject({ kind, word }: Token): boolean {
  // A passive that keeps "it" or "this" in front carries the topic on, which is its proper use.
  return kind !== 'mark' && !SUBORDINATORS.has(word) && !['that', 'it', 'this', 'they', 'to'].includes(word);
}

/** The last token of a short noun phrase that nothing but a phrase of place or time follows, or -1. */
function endOfActor(tokens: readonly Token[], first: number, prose: string): number {
  const opener = tokens[first];
  if (!opener || isIngForm(opener.word)) return -1;
  // "It was written by Ada" gives credit, and the name is best left at the end.
  if (/[A-Z]/.test(prose.charAt(opener.start))) return -1;
  if (!BEFORE_ACTOR.has(opener.word) && !/^(?:us|me|you|them|\w+[eo]rs)$/.test(opener.word)) return -1;
  let last = first;
  while (tokens[last + 1]?.kind === 'word' && !isFunctionWord(wordAt(tokens, last + 1))) last++;
  const next = wordAt(tokens, last + 1);
  const ends =
    last === tokens.length - 1 ||
    next === '.' ||
    ['every', 'each', 'when', 'and'].includes(next) ||
    (PREPOSITIONS.has(next) && next !== 'of');
  const head = wordAt(tokens, last);
  return ends && last - first < 4 && !NOT_ACTORS.has(head) && !isParticiple(head) ? last : -1;
}

export const ingForm = inTokens((tokens) => {
  const opener = tokens.findIndex(({ kind }) => kind === 'word' || kind === 'name');
  return tokens.filter(({ word }, index) => index > opener && isIngForm(word) && beBefore(tokens, index) < 0);
});

export const progressive = inTokens((tokens) =>
  tokens.flatMap(({ word }, index) => {
    const be = isIngForm(word) ? beBefore(tokens, index) : -1;
    return be < 0 ? [] : [across(tokens, be, index)];
  }),
);

export const perfectTense = inTokens((tokens) =>
  tokens.flatMap(({ word }, index) => {
    if (word !== 'been' && !(isParticiple(word) && !isStateWord(word))) return [];
    const have = isAdverb(wordAt(tokens, index - 1)) ? index - 2 : index - 1;
    // In "has nested lists", the participle describes a noun.
    const hasObject =
      word === 'been' || tokens[index + 1]?.kind !== 'word' || isFunctionWord(wordAt(tokens, index + 1));
    return hasObject && /^ha(?:s|ve|d)$/.test(wordAt(tokens, have)) ? [across(tokens, have, index)] : [];
  }),
);
