export type Force = 'must' | 'should' | 'may' | 'can' | 'will';
type Marker = 'if' | 'unless' | 'before' | 'after' | 'until' | 'then';

/** `need` is a "must" that a negation lifts: "must not" forbids, and "do not have to" allows. */
type Operator = Force | Marker | 'need' | 'not' | 'only' | 'at-most' | 'at-least';

const BEFORE_AMOUNT =
  '(?= (?:an? |about )?(?:[$€£]?\\d|(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|thirty)\\b))';
const MORE = '(?:more|longer|larger|bigger|greater|higher|older|later)';
const LESS = '(?:less|fewer|shorter|smaller|lower|earlier)';

/**
 * The words that set a clause's polarity, force, condition or bound. The first pattern to match wins.
 * A weak one has other senses too, so it can stand in for a strong one but is never missed.
 */
export const OPERATORS: [Operator, 'strong' | 'weak', string][] = [
  [
    'at-most',
    'strong',
    `no ${MORE} than|at most|(?<!(?:bump|ramp|scal|mov|add|round|went|go|set|shot)\\w{0,3} (?:that |this |it )?)up to${BEFORE_AMOUNT}|maximum|or (?:less|fewer|earlier|older|lower|below)`,
  ],
  [
    'at-least',
    'strong',
    `no ${LESS} than|at least|minimum|(?:or|and) (?:more|later|newer|higher|above|greater)(?! \\w+s\\b)`,
  ],
  [
    'at-most',
    'weak',
    `${LESS} than|(?:under|below|within|before)${BEFORE_AMOUNT}|max|capped|caps?|limit(?:s|ed)?|as many as`,
  ],
  [
    'at-least',
    'weak',
    `${MORE} than|(?:over|above|beyond|past|after)${BEFORE_AMOUNT}|min|exceed(?:s|ed|ing)?`,
  ],
  ['only', 'weak', '(?:no one|nobody|nothing|none) (?:except|but|other than)'],
  ['then', 'weak', 'after which|at which point'],
  ['unless', 'strong', 'unless|except (?:when|if|where|while)'],
  [
    'if',
    'weak',
    'even (?:if|when)|as if|when(?:ever)?|(?<=(?:case|situation|instance|scenario)s? )where|while|during|in case of|(?:each|every|any) time(?= \\w)|depending on|(?<!unless (?:\\w+ )?)otherwise',
  ],
  [
    'if',
    'strong',
    '(?<!(?:check|see|verify|ask|know|determine|test|wonder|detect)s? )if|in the event (?:that|of)|in case|provided that|(?<=, )provided|(?:as|so) long as|on condition that|assuming|(?<=^|, )should(?= (?:you|the|an?|it|they|any)\\b)',
  ],
  ['before', 'strong', 'before(?:hand)?|prior to|ahead of|in advance of'],
  [
    'after',
    'strong',
    'after|as soon as|subsequent to|(?<=^|, )following(?= (?:the|an?|each)\\b)|once(?= \\w+ (?:is|are|has|have)\\b| (?:you|the|it|that|this|they|all|every(?! \\d| (?:day|week|month|year|hour|minute))|we|your|an? (?!day|week|month|year|hour|minute|second))\\b)',
  ],
  ['until', 'strong', 'until|till'],
  [
    'then',
    'weak',
    'then|afterwards?|subsequently|followed by|next(?=,)|finally|lastly|last of all|(?:finish|end) by',
  ],
  [
    'not',
    'strong',
    "no longer|not|n't|never|no(?!-)|none|neither|nor|nothing|no one|without|unable to|fails? to|lacks?(?! of)|(?<=^|please )(?:avoid|refrain from)",
  ],
  ['not', 'weak', 'nobody|instead of|rather than|except|with the exception of|other than'],
  ['only', 'strong', `only(?!${BEFORE_AMOUNT})|solely|exclusively`],
  ['must', 'strong', 'must|shall'],
  [
    'need',
    'strong',
    "(?:have|has|had|needs?|got) to|(?<=(?:is|are|be|not|n't|was|were|'re|'s|ly) )required|mandatory|compulsory|obligatory|obliged to",
  ],
  [
    'need',
    'weak',
    'needs?|needed|requir(?:es?|ed|ing|ements?)|prerequisites?|incumbent (?:up)?on|(?:responsibility|duty|obligation) (?:of|to)|necessary|(?:be|make) sure|ensure|(?:imperative|essential|vital|crucial|critical|important)(?= (?:that|to|for)\\b)',
  ],
  ['should', 'strong', 'should|ought to|recommend(?:s|ed)?|advis(?:e|ed|able)|encouraged?'],
  [
    'should',
    'weak',
    "suggest(?:s|ed)?|recommendation|prefer(?:ably|red)?|consider|good idea|best (?:to|practice)|expected to|(?:may|might|'ll|will) want to",
  ],
  [
    'may',
    'strong',
    'may|might|could|probably|likely|can(?= (?:\\w+ly )?(?:cause|lead|result|take|fail|break|slow|corrupt|crash)\\b)',
  ],
  ['may', 'weak', 'perhaps|maybe|possibly|potentially|possibility|chance|risks?|seems?|appears? to'],
  ['can', 'strong', "can(?=not)|ca(?=n't)|can|optional(?:ly)?|(?:allowed|permitted) to"],
  [
    'can',
    'weak',
    'able to|(?:ability|option|capability) to|(?:eliminat|remov|avoid)\\w+ the need|capable of|possible|lets|allows?|allowed|permits?|permitted|enables(?= \\w+ to)|welcome to|free to',
  ],
  ['will', 'weak', "will|wo(?=n't)|'ll"],
];
