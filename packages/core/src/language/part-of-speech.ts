import { MASK } from '../document/document.ts';
import type { Range } from '../text/range.ts';
import {
  ARTICLES,
  AUXILIARIES,
  BE,
  DETERMINERS,
  isFunctionWord,
  looksLikeAdjective,
  MODALS,
  OBJECT_PRONOUNS,
  PREPOSITIONS,
} from './lexicon.ts';
import { type Token, tokensOf, wordAt } from './tokens.ts';
import { isCommandVerb, isParticiple, isPlainVerb } from './verbs.ts';
import { wordSet } from './word-set.ts';

const BEFORE_VERB = wordSet(`i we they he she please don't doesn't didn't let's`);
const NOUN_DETERMINERS = wordSet('each another any no some his');
const DEGREES = wordSet('very more most less too so quite highly');
const COUNTS = wordSet('two three four five six seven eight nine ten many several few fewer these those');
/** Common adjectives that are seldom nouns. Their endings do not give them away. */
const PLAIN_ADJECTIVE =
  /^(?:(?:fast|slow|quick|small|larg|hug|short|long|clean|fresh|new|old|saf|simpl|lat|full|cheap|smooth|bigg?)(?:e|er|est)?|(?:eas|earl|risk)(?:y|ier|iest)|good|bad|better|best|worse|worst|last|next|previous|recent|single|whole|daily|nightly|weekly|manual|automatic|broken|first|second|third|final|.{3,}(?:ful|ous|less))$/;
const TAGS: Record<string, string> = {
  NOUN: 'noun',
  PROPN: 'noun',
  VERB: 'verb',
  AUX: 'verb',
  ADJ: 'adjective',
  ADV: 'adverb',
  ADP: 'preposition',
  CCONJ: 'conjunction',
  SCONJ: 'conjunction',
  PRON: 'pronoun',
  DET: 'determiner',
};
// The tagger is quadratic in the length of a token, and knows nothing of masks.
const UNTAGGABLE = new RegExp(`\\S{40,}|${MASK}+`, 'g');

/** Whether the words at `range` of a sentence are used as `pos`. The tagger loads only if the neighbours leave doubt. */
export async function isUsedAs(pos: string, sentence: string, range: Range): Promise<boolean> {
  const before = sentence.slice(0, range.start).replace(UNTAGGABLE, 'it');
  const after = sentence.slice(range.end).replace(UNTAGGABLE, 'it');
  const phrase = sentence.slice(range.start, range.end);
  const decided = byNeighbours(pos, before, phrase.toLowerCase(), after);
  if (decided !== undefined) return decided;
  // A tagger knows plain words. A phrase, "etc." or "and/or" is seldom more than one part of speech.
  if (/[ -&(-/:-@]/.test(phrase)) return true;
  tagger ??= loadTagger();
  return (await tagger)(before + phrase + after, before.length) === pos;
}

function byNeighbours(pos: string, before: string, phrase: string, after: string): boolean | undefined {
  if (pos !== 'noun' && pos !== 'verb' && pos !== 'adjective') return undefined;
  const earlier = tokensOf(before, { start: 0, end: before.length });
  const later = tokensOf(after, { start: 0, end: after.length });
  const previous = wordAt(earlier, earlier.length - 1);
  const next = wordAt(later, 0);
  const endsPhrase = later[0]?.kind !== 'word' || isFunctionWord(next);

  if (ARTICLES.has(previous) || NOUN_DETERMINERS.has(previous)) {
    if (pos === 'verb') return false;
    if (pos === 'adjective' && !endsPhrase && looksLikeAdjective(phrase)) return true;
    // Before another word, it may be the noun ("the deploy failed") or describe one ("a simple plan").
    return pos === 'noun' || endsPhrase ? pos === 'noun' : undefined;
  }
  const negated = previous === 'not' && /^(?:do|does|did)$/.test(wordAt(earlier, earlier.length - 2));
  if (MODALS.has(previous) || BEFORE_VERB.has(previous) || negated) return pos === 'verb';
  if (pos === 'adjective') {
    // The tagger takes an adjective that it has never met for a noun.
    const isGraded = BE.has(previous) || DEGREES.has(previous);
    const describesObject = isCommandVerb(previous) && !endsPhrase;
    return (isGraded || describesObject) && looksLikeAdjective(phrase) ? true : undefined;
  }
  const opens = earlier.length === 0 || previous === ',' || previous === 'to' || previous === 'then';
  if (opens && (OBJECT_PRONOUNS.has(next) || (DETERMINERS.has(next) && next !== 'that')))
    return pos === 'verb';
  if (/(?:ed|ing)$/.test(phrase)) return undefined;
  const isPlural = /[^s]s$/.test(phrase);
  if (closesNounPhrase(earlier, isPlural)) return pos === 'noun';
  if (isPlural && earlier.length === 0 && isPlainVerb(next)) return pos === 'noun';
  const hasObject = ARTICLES.has(next) || OBJECT_PRONOUNS.has(next) || COUNTS.has(next);
  if (isPlural && hasObject && previous !== '' && !isFunctionWord(previous)) return pos === 'verb';
  const afterPreposition = PREPOSITIONS.has(previous) && previous !== 'to';
  const isSubject = AUXILIARIES.has(next) && (earlier.length === 0 || !isFunctionWord(previous));
  const afterPointer = DETERMINERS.has(previous) && (AUXILIARIES.has(next) || isParticiple(next));
  const inNounPhrase = ARTICLES.has(wordAt(earlier, earlier.length - 2)) && /[^s]$/.test(previous);
  const isHead = inNounPhrase && next.endsWith('ed') && !phrase.endsWith('s');
  return afterPreposition || isSubject || afterPointer || isHead ? pos === 'noun' : undefined;
}

/** Whether the tokens end in the start of a noun phrase that still lacks its noun, such as "a faster" or "two". */
function closesNounPhrase(tokens: readonly Token[], isPlural: boolean): boolean {
  let at = tokens.length - 1;
  const isModifier = (word: string): boolean =>
    PLAIN_ADJECTIVE.test(word) || DEGREES.has(word) || (word.endsWith('ed') && isParticiple(word));
  while (isModifier(wordAt(tokens, at))) at--;
  const opener = wordAt(tokens, at);
  const opensPhrase = (index: number): boolean => index === 0 || PREPOSITIONS.has(wordAt(tokens, index - 1));
  if (opener.endsWith("'s")) return !isFunctionWord(opener);
  if (COUNTS.has(opener)) return isPlural;
  // "Version 2 deploys" has a name before its number.
  if (tokens[at]?.kind === 'number') return isPlural && (opensPhrase(at) || at < tokens.length - 1);
  if (at < tokens.length - 1) {
    return (
      ARTICLES.has(opener) || NOUN_DETERMINERS.has(opener) || (PREPOSITIONS.has(opener) && opener !== 'to')
    );
  }
  // As a subject, either would take a verb in "s".
  return !isPlural && (opener === 'this' || (opener === 'that' && opensPhrase(at)));
}

/** The part of speech of the token at an offset. */
type Tagger = (sentence: string, offset: number) => string | undefined;

let tagger: Promise<Tagger> | undefined;

async function loadTagger(): Promise<Tagger> {
  const [wink, model] = await Promise.all([import('wink-nlp'), import('wink-eng-lite-web-model')]);
  const nlp = wink.default(model.default, ['pos']);
  return (sentence, offset) => {
    const tokens = nlp.readDoc(sentence).tokens();
    let end = 0;
    const index = tokens.out().findIndex((token) => {
      end = Math.max(end, sentence.indexOf(token, end)) + token.length;
      return end > offset;
    });
    return TAGS[tokens.out(nlp.its.pos)[index] ?? ''];
  };
}
