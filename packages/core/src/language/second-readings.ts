import { isCommandVerb } from './verbs.ts';

/** Takes the rest of the sentence on each side, in lower case. True where the phrase has only its usual sense. */
type IsPlain = (before: string, after: string) => boolean;

const opensClause = (before: string): boolean => /(?:^|[,;:(] ?)(?:(?:and|but|so) )?$/.test(before);
const never: IsPlain = () => false;

/** Things that can be put in order. */
const SEVERAL =
  /\b(?:\w+[^su'\W]s|them|these|those|each|all|both|every\w*|data|list|queue|children|people|and)\b/;
const WORD_IN_S = /\b(?:this|is|was|has|does|its|as|always|needs|requires)\b/g;
const ORDERING =
  /\b(?:sen[dt]|deliver|process|sort|arriv|appl|execut|call|read|writ|plac|arrang|kep|keep|put|tr[iy])/;

const STATISTICS = /\b(?:prior|posterior|bayes|distribution|likelihood|gaussian|regulari[sz])/;
/** A verb whose object goes "to" something, or a word that opens a noun phrase. */
const PRIOR_AS_NOUN =
  /\b(?:set|assign|add|appl|attach|chang|giv|pass|fit|compar|convert|updat|switch|tun|map)|\b(?:an?|no|its|our|your|this|that) (?:\S+ )?$/;
const POINT_IN_TIME =
  /^ (?:(?:the|this|that|each|an?|any|its|your|our) )?(?:\w+ )?(?:\w{3,}(?:ing|tion|ment)|v\d\S*|\d{4}|version|release|upgrade|update|launch|install|start|use|merge|commit|build|run|noon|midnight|date|deadline|\w+day)\b/;
const PLURAL = /\b(?!this|its|was|has)\w{2,}[^su'\W]s $/;

/** A clause can end on a preposition or on "is", and the next can open on the same word. */
const CLAUSE_BEFORE =
  /\b(?:wh\w+|how|that|i|you|we|they|it|he|she|thing|problem|point|all)\b|\w(?:s|ed) \w+ $/;
const unlessAfterClause: IsPlain = (before) => !CLAUSE_BEFORE.test(before);

const TESTS: Record<string, IsPlain> = {
  // "It delivers messages in order to each subscriber."
  'in order to': (before, after) =>
    opensClause(before) ||
    (!SEVERAL.test(before.replace(WORD_IN_S, '')) &&
      !ORDERING.test(before) &&
      isCommandVerb(/^ (\w+)/.exec(after)?.[1] ?? '')),
  // "Set the Dirichlet prior to 0.1."
  'prior to': (before, after) =>
    opensClause(before) ||
    ((POINT_IN_TIME.test(after) || PLURAL.test(before)) &&
      !PRIOR_AS_NOUN.test(before) &&
      !STATISTICS.test(before + after)),
  // "It reads the id in the event that the queue delivers."
  'in the event that': (before, after) =>
    opensClause(before) && /^ (?:the|an?|you|your|we|it|they|there|no)\b[^,]*,(?!.*\bevent)/.test(after),
  // "It has the ability to add users and to remove them."
  'has the ability to': (_, after) =>
    /^ \w/.test(after) && !/(?:,|\b(?:and|or|but|not|as|also)) to\b/.test(after),
  // "It raises the question as to whether it works."
  'the question as to whether': opensClause,
  // "It ends during the course of study."
  'during the course of': (_, after) => /^ (?:the|an?|this|its|your|our)\b/.test(after),
  // "A failure due to the fact that it ran twice."
  'due to the fact that': (before) => !/\b(?:an?|any) \w+ $/.test(before),
  // "Use each and every to walk a list."
  'each and every': (_, after) => /^ (?!to\b|are\b|for\b|in\b|methods\b|functions\b)\w/.test(after),
  // "Restore the data as it was at this point in time."
  'at this point in time': never,
  'at this moment in time': never,
  // "The gateway, henceforth the server."
  henceforth: never,
  // "The remuneration committee."
  remuneration: never,
  // "With" and "allot" are as near as "which" and "a lot".
  wich: never,
  alot: never,
  // "Set the folder that you copy to to a local path."
  'to to': (before) => /\b(?:needs?|wants?|ha(?:ve|s)|how|able|easy|possible|order|try|you) $/.test(before),
  // "Join them with and and or."
  'and and': (before, after) => !/\b(?:or|not|operators?|keywords?|words?)\b/.test(before + after),
  'or or': (before, after) => !/\b(?:and|xor|not|operators?|keywords?|words?)\b/.test(before + after),
  // "Give a a value."
  'a a': (before) => !/\b(?:give|make|call|assign|pass|variable|option|plan)\w* $/.test(before),
  'which which': never,
  ...Object.fromEntries(
    'is are was were be of by at into'.split(' ').map((word) => [`${word} ${word}`, unlessAfterClause]),
  ),
};

/** Whether a swap that is right for a phrase's usual sense could be wrong in this sentence. All in lower case. */
export function hasSecondReading(phrase: string, before: string, after: string): boolean {
  return Object.hasOwn(TESTS, phrase) && !TESTS[phrase]?.(before, after);
}
