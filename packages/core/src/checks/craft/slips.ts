import { wordSet } from '../../language/word-set.ts';
import { overlapsAny, type Range } from '../../text/range.ts';
import type { StructureCheck } from '../check.ts';
import { quotedRanges } from '../lexical.ts';
import { inBlocks } from '../walk.ts';

// As patterns, these lists would be compiled for nearly every document, which costs more than to check it.
/** Verbs that are never nouns or adjectives. */
const VERBS = wordSet(`accept add allow appear become configure consist contain create define depend describe
  disable enable ensure execute exist generate happen include install make occur perform prevent provide receive
  remove replace represent require send take`);
const NOUNS = wordSet(`argument command component container error example feature field file function instance
  item method module node object option package parameter plugin resource server service step task type user
  value variable way`);
const OTHER_THIRD_PERSONS = wordSet('has is does returns uses works runs needs supports');
const OTHER_PARTICIPLES = wordSet('written given shown done seen taken chosen known');
/** What follows a passive, and does not follow an adjective before its noun. */
const AFTER_PASSIVE = wordSet('by in on to with from as for at via using when if');
/** After these, "can" and "will" are nouns, or open a question: "how will nested jobs end?" */
const NOT_SUBJECTS = wordSet('the a an trash tin free at good of nor how what when where why which');

const isThirdPerson = (word: string): boolean => word.endsWith('s') && VERBS.has(word.slice(0, -1));
const isPlural = (word: string): boolean => word.endsWith('s') && NOUNS.has(word.slice(0, -1));

/** A check from a pattern, and a test that gives the faulty words of a match. Quotations are left alone. */
function slips(pattern: RegExp, faultIn: (match: RegExpExecArray) => Range | undefined): StructureCheck {
  return inBlocks(({ prose }) => {
    const found: Range[] = [];
    for (let match = pattern.exec(prose); match; match = pattern.exec(prose)) {
      const range = faultIn(match);
      if (range) found.push(range);
    }
    const quoted = found.length > 0 ? quotedRanges(prose) : [];
    return found.filter((range) => !overlapsAny(quoted, range));
  });
}

export const verbForm = slips(
  / (can|cannot|[cw]ould|will|should|must|might|may|d(?:oes|o|id)(?: not|n't)) (?:not |also |only |then |now )?(be )?([a-z]+)(?![\w/'-])/g,
  ({ 0: all, 1: helper = '', 2: be, 3: verb = '', index, input }) => {
    const end = index + all.length;
    const isParticiple =
      (verb.endsWith('ed') && !/(?:eed|^embed|^shed|^shred|^.ed)$/.test(verb)) || OTHER_PARTICIPLES.has(verb);
    const isWrong = be
      ? VERBS.has(verb) || verb === 'use'
      : isThirdPerson(verb) || OTHER_THIRD_PERSONS.has(verb) || (isParticiple && !helper.startsWith('d'));
    if (!isWrong) return undefined;
    const [second, previous = ''] = input
      .slice(Math.max(0, index - 30), index)
      .toLowerCase()
      .split(' ')
      .slice(-2);
    // "As fast as you can", and "the best that it can is".
    if (NOT_SUBJECTS.has(previous) || second === 'as' || /[.,:;"]$/.test(previous)) return undefined;
    if (
      verb === 'is' &&
      /\b(?:what|all|that|best|thing)\b/i.test(input.slice(Math.max(0, index - 40), index))
    )
      return undefined;
    const next = /^(?: (\w+)|[.,:]|$)/.exec(input.slice(end, end + 12));
    const endsPhrase =
      next && (next[1] === undefined || AFTER_PASSIVE.has(next[1]) || (!be && /^(?:the|an?)$/.test(next[1])));
    return (be || isParticiple) && !endsPhrase ? undefined : { start: end - verb.length, end };
  },
);

const TELLS_NUMBER = wordSet("don't have are is has was doesn't many several multiple two three");
const PLURAL_VERB = /^(?:don't|have|are)$/;
const SINGULAR_VERB = /^(?:is|has|was|doesn't)$/;
const ANY_VERB = /^(?:are|is|have|has|will|can|must|should)$/;

export const agreement = slips(
  /\b([Ii]t|[Tt]h(?:is|ey|ese|ere is)|[Ww]e|[Yy]ou|Each|Every) ([a-z']+)(?![\w/-])(?= ([a-z]+)|)/g,
  ({ 0: all, 1: first = '', 2: second = '', 3: third = '', index: start, input }) => {
    const stem = second.endsWith('s') ? second.slice(0, -1) : second;
    if (!VERBS.has(stem) && !NOUNS.has(stem) && !TELLS_NUMBER.has(second)) return undefined;
    const opener = first.toLowerCase();
    const isSingular = opener === 'it' || opener === 'this';
    const mixesWords =
      opener === 'there is'
        ? /^(?:many|several|multiple|two|three)$/.test(second) && isPlural(third)
        : (opener === 'these'
            ? NOUNS.has(second)
            : /^(?:each|every|this)$/.test(opener) && isPlural(second)) && ANY_VERB.test(third);
    const mixesVerb = isSingular
      ? PLURAL_VERB.test(second) || (VERBS.has(second) && /^(?:the|an?|you|us|that)$/.test(third))
      : /^(?:they|we|you|these)$/.test(opener) && (SINGULAR_VERB.test(second) || isThirdPerson(second));
    if (!mixesWords && !mixesVerb) return undefined;
    // Elsewhere the pronoun may be an object, as in "let it have one".
    const opensClause = /(?:^|[.!?] |\b(?:because|if|when|since|but|although|unless) )$/i.test(
      input.slice(Math.max(0, start - 12), start),
    );
    if (!opensClause && !(mixesWords && /^the/.test(opener))) return undefined;
    return { start, end: start + all.length + (mixesWords ? third.length + 1 : 0) };
  },
);
