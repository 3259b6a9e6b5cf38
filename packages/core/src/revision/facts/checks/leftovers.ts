import { type Ledger, whole } from '../ledger.ts';
import { auxiliaryOf, isContent, isLoose, lowerText, type Sentence, type Term } from '../sentences.ts';
import { isReordered } from './order.ts';

/** The grammar words of one row differ in sense, so one in the place of another needs a look. */
const CONTRASTS = [
  [/^(?:i|we|us|our|my)$/, /^(?:you|your)$/, /^(?:they|them|their)$/, /^(?:he|him|his)$/, /^(?:she|her)$/],
  [/^(?:will|'ll)$/, /^(?:have|has|had|'ve|was|were|did)$/],
];
const RELATIVE = /^(?:that|which|who)$/;

/** Lists all that no check has settled: as a cut if it may go, and else as unexplained. */
export function listLeftovers(changed: readonly Sentence[], ledger: Ledger): void {
  for (const group of groupsOf(changed)) {
    const [before, after] = [group.filter((it) => it.side.isOld), group.filter((it) => !it.side.isOld)];
    const loose = (sentences: Sentence[]): Term[] =>
      sentences.flatMap((sentence) => {
        const kept = new Set(sentence.facing.flatMap(({ terms }) => terms.map(({ key }) => key)));
        return sentence.terms.filter(
          (it) => isLoose(it) && (it.kind === 'filler' ? !kept.has(it.key) : isTelling(it)),
        );
      });
    const [gone, came] = [loose(before), loose(after)];
    const isCut = (term: Term): boolean => term.kind === 'filler' || term.mayGo === true;
    if (came.length > 0 || !gone.every(isCut) || group.some((it) => isReordered(it) || changesGrammar(it))) {
      ledger.add('unexplained', 'wording', whole(...before), whole(...after));
    } else if (gone.length > 0) ledger.add('cuts', 'filler', whole(...before), whole(...after));
  }
}

/** "Then" says no more than the order of the words does, and that is checked. */
function isTelling(term: Term): boolean {
  return isContent(term) || (term.kind === 'operator' && term.key !== 'and-then');
}

/** "We" became "you", "will add" became "have added", or "is notified" became "notifies". */
function changesGrammar({ content }: Sentence): boolean {
  return content.some((term) => {
    const twin = term.partner;
    if (!twin) return false;
    const [own, other] = [glueBefore(term), glueBefore(twin)];
    const isTurned =
      auxiliaryOf(term) >= 0 &&
      /[^ds]s$/.test(twin.text) &&
      !!term.previous &&
      term.previous.at < term.at &&
      term.previous.partner === twin.previous;
    const differs = (row: RegExp[]): boolean => {
      const [one = -1, another = -1] = [own, other].map((words) =>
        row.findIndex((it) => words.some((word) => it.test(word))),
      );
      return one >= 0 && another >= 0 && one !== another;
    };
    // "Jobs that fail are kept" speaks of some jobs, and "jobs fail and are kept" of all.
    const isWidened =
      RELATIVE.test(own[0] ?? '') && !other.some((it) => RELATIVE.test(it)) && ands(twin) > ands(term);
    return isTurned || isWidened || CONTRASTS.some(differs);
  });
}

/** The words between a term and the content word before it. */
function glueBefore({ sentence, at }: Term): string[] {
  const earlier = sentence.terms.slice(Math.max(0, at - 4), at);
  return earlier.slice(earlier.findLastIndex(isContent) + 1).map(lowerText);
}

function ands({ sentence }: Term): number {
  return sentence.terms.filter(({ key }) => key === 'and').length;
}

/** Each sentence goes with its best counterpart. One that has none goes with one like it in the same gap. */
function groupsOf(changed: readonly Sentence[]): Sentence[][] {
  const groups = new Map(changed.map((it) => [it, [it]]));
  const isOpen = (it: Sentence): boolean =>
    it.counterparts.length === 0 && groups.get(it)?.length === 1 && !it.terms.every((term) => term.isSettled);
  for (const sentence of changed) {
    const isAlike = (it: Sentence): boolean =>
      isOpen(it) && (it.role === 'heading') === (sentence.role === 'heading');
    const other =
      sentence.counterparts[0] ??
      (isOpen(sentence) && sentence.side.isOld ? sentence.facing.find(isAlike) : undefined);
    const [own, joined] = [groups.get(sentence), other && groups.get(other)];
    if (!own || !joined || own === joined) continue;
    for (const member of own) {
      joined.push(member);
      groups.set(member, joined);
    }
  }
  return [...new Set(groups.values())];
}
