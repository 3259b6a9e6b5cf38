import { numberOption } from '../options.ts';
import { inSentences } from '../walk.ts';

const CLAUSE_JOINT =
  /(?:[,;] (?:and|but|so|or|yet)|;| and then| but| because) (?:then )?(?:I|we|you|he|she|it|they|this|there|(?:the|an?|our|your) \w+ (?:is|are|was|were|has|have|can|will|\w+(?:s|ed)))\b| and (?:then )?(?:I|we|you|it|they)\b| and then\b/g;

export const clauseChain = inSentences(({ start, end, words }, { prose }, rule) => {
  const max = numberOption(rule, 'max', 3);
  // Each clause needs a joint, a subject and a verb, and most sentences are too short for that many.
  if (words < 4 * (max + 1)) return [];
  const value = 1 + (prose.slice(start, end).match(CLAUSE_JOINT)?.length ?? 0);
  return value > max ? [{ start, end, values: { value } }] : [];
});
