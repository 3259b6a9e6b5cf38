/** Operators of one family are rivals: one in the place of another changes a fact of this kind. */
export const FAMILIES = {
  not: 'negation',
  must: 'modal',
  need: 'modal',
  should: 'modal',
  may: 'modal',
  can: 'modal',
  if: 'condition',
  unless: 'condition',
  before: 'condition',
  after: 'condition',
  until: 'condition',
  'and-then': 'condition',
  only: 'condition',
  'at-most': 'number',
  under: 'number',
  'at-least': 'number',
  over: 'number',
} as const;

/** `need` is a "must" that a denial lifts: "must not" forbids, and "do not have to" allows. */
export type Operator = keyof typeof FAMILIES;

const AMOUNT = '(?= (?:an? |about )?(?:[$€£]?\\d|(?:one|two|three|four|five|six|seven|eight|nine|ten)\\b))';
const MORE = '(?:more|longer|larger|greater|higher|older|later)';
const LESS = '(?:less|fewer|shorter|smaller|lower|earlier)';

/**
 * The words that set a clause's polarity, force, condition or bound. The first pattern to match wins.
 * A weak one has other senses too, so it can stand in for a strong one, but its loss is no sure fact.
 */
export const OPERATORS: [Operator, 'strong' | 'weak', string][] = [
  ['at-most', 'strong', `no ${MORE} than|at most|up to${AMOUNT}|maximum|or (?:less|fewer|earlier|older)`],
  ['at-least', 'strong', `no ${LESS} than|at least|minimum|or (?:more|later|newer|higher|above)`],
  ['at-most', 'weak', `within${AMOUNT}|max`],
  ['under', 'weak', `${LESS} than|(?:under|below)${AMOUNT}`],
  ['over', 'weak', `${MORE} than|(?:over|above)${AMOUNT}`],
  ['and-then', 'weak', 'after which|then|afterwards?|subsequently'],
  ['unless', 'strong', 'unless|except (?:when|if|where)'],
  [
    'if',
    'weak',
    'when(?:ever)?|in (?:cases|situations) where|(?<=^|, )should(?= you\\b)|(?<=(?:check|see|determine|even|as)s? )if',
  ],
  ['if', 'strong', 'if|in the event (?:that|of)|provided that|(?:as|so) long as'],
  ['before', 'strong', 'before|prior to'],
  ['after', 'strong', 'after|subsequent to'],
  ['after', 'weak', 'as soon as|once(?= (?:you|the|it|that|this|they|we|your)\\b)'],
  ['until', 'strong', 'until|till'],
  [
    'not',
    'strong',
    "no longer|not|n't|never|no(?= [\\w`])|none|neither|nothing|without|unable to|lacks|(?<=^)avoid",
  ],
  [
    'not',
    'weak',
    'nor|nobody|zero(?= [a-z]+s\\b)|instead of|rather than|except|fails? to|avoid(?:s|ing)?|lacks?',
  ],
  ['only', 'strong', `only(?!${AMOUNT})|solely|exclusively`],
  ['must', 'strong', 'must|shall'],
  [
    'need',
    'strong',
    "(?:have|has|had|needs?) to|need(?= not|n't)|(?<=(?:is|are|be|not|n't|'s) )required|mandatory",
  ],
  ['need', 'weak', 'needs?|needed|requir(?:es?|ed|ing)|necessary|make sure|ensure'],
  ['should', 'strong', 'should|ought to|recommend(?:s|ed)?|encouraged'],
  ['should', 'weak', 'prefer(?:ably)?|consider(?= \\w+ing)'],
  ['may', 'strong', 'may|might|could(?!n| not)|probably|likely'],
  ['may', 'weak', 'could|perhaps|maybe|possibly|potentially'],
  ['can', 'strong', "can(?=not)|ca(?=n't)|can|(?:allowed|permitted) to|optionally"],
  ['can', 'weak', 'able to|(?:has|have) the ability to|feel free to'],
];
