import { type Clause, operatorIn, type Sentence, shared, soundsNegative } from '../clauses.ts';
import type { FactChange } from '../fact.ts';
import { isContent, type Token } from '../tokens.ts';
import { changeOf, clausesOf, closestTo, quoteOf, type View } from './view.ts';

/** A "not" that the other side lacks, where the other side still says the thing that was denied. */
export function checkNegation(view: View): FactChange[] {
  const mine = clausesOf(view.siblings);
  const theirs = clausesOf(view.counterparts);
  const kept = new Set(clausesOf(view.around).map(signatureOf));
  if (becameOnly(view)) return [];
  return clausesOf([view.sentence]).flatMap((clause) => {
    const denied = deniedIn(clause);
    if (denied.length === 0) return [];
    if (kept.has(signatureOf(clause)) && clause.keys.size > 1) return [];

    const affirming =
      lacksOnlyNot(clause, theirs) ??
      affirms(clause, denied, theirs, mine) ??
      (clause.isStrawMan ? undefined : rewordsWithoutDenial(clause, theirs, mine));
    if (!affirming) return [];
    return [changeOf(view, 'negation', quoteOf(clause), quoteOf(affirming))];
  });
}

/** "Only if" and "must ... before" say with no "not" what "not ... unless" says with two. */
function becameOnly({ sentence, counterparts }: View): boolean {
  const restricts = (it: Sentence): boolean => operatorIn(it, 'only', 'need', 'must') !== undefined;
  const hasException =
    operatorIn(sentence, 'unless', 'until', 'before') || /\bwithout\b/i.test(sentence.text);
  return Boolean(hasException) && !restricts(sentence) && counterparts.some(restricts);
}

function signatureOf({ tokens }: Clause): string {
  return tokens
    .flatMap(({ kind, key, denies }) => (kind === 'mark' || kind === 'empty' ? [] : `${denies ?? ''}${key}`))
    .join(' ');
}

function negatorsOf(clause: Clause): Token[] {
  const all = clause.tokens.filter(
    ({ kind, key, denies }) => denies || (kind === 'operator' && key === 'not'),
  );
  // "Need not" is a matter of force, and "not more than" is a bound.
  const lifts = (token: Token): boolean => {
    const need = operatorIn(clause, 'need');
    const rest = { tokens: clause.tokens.filter(({ start }) => start > token.start) };
    return (
      token.kind === 'operator' &&
      token.text !== 'without' &&
      Boolean(
        (need && token.start <= need.end + 1) || /than|exceed/.exec(operatorIn(rest, 'at-least')?.text ?? ''),
      )
    );
  };
  const negators = all.filter((token) => token.text !== 'nor' && !lifts(token));
  // "Not uncommon" and "do not disable" deny nothing.
  const [first, second] = negators;
  const cancel =
    first &&
    second?.denies &&
    !first.denies &&
    !clause.tokens.some((it) => it.start > first.start && it.start < second.start && isContent(it));
  return cancel ? negators.slice(2) : negators;
}

/** The keys that a clause denies, the nearest to its "not" first. Empty if it denies nothing. */
function deniedIn(clause: Clause): string[] {
  const first = negatorsOf(clause).find(({ weak }) => !weak);
  if (!first) return [];
  if (first.denies) return [first.key];
  const scope = clause.tokens.filter((token) => token.start > first.start && isContent(token));
  const isBare = clause.tokens.every(({ kind, start }) => start <= first.start || kind !== 'hype');
  return scope.length > 0 || !isBare ? scope.map(({ key }) => key) : [...clause.keys].slice(0, 1);
}

function mayDeny(clause: Clause): boolean {
  if (negatorsOf(clause).length > 0 || operatorIn(clause, 'unless', 'until')) return true;
  if (operatorIn(clause, 'not')) return !clause.tokens.some(({ denies }) => denies);
  if (clause.tokens.some(({ quantity }) => quantity?.value === 0)) return true;
  const { previous, sentence, tokens } = clause;
  if (!previous) return false;
  const continues =
    previous.sentence !== sentence ||
    (/^(?:,|and)$/.test(tokens[0]?.key ?? '') &&
      tokens.length <= 4 &&
      !operatorIn(clause, 'can', 'must', 'will') &&
      tokens[1]?.key !== 'but');
  return continues && mayDeny(previous);
}

/** A word such as "unused" makes both sides sound like denials, which would hide a "not" that only one has. */
function lacksOnlyNot(clause: Clause, theirs: Clause[]): Clause | undefined {
  const prefixed = ({ tokens }: Clause): string =>
    tokens.flatMap(({ denies, key }) => (denies ? key : [])).join(' ');
  const hasNot = (it: Clause): boolean => negatorsOf(it).some(({ denies, weak }) => !denies && !weak);
  if (prefixed(clause) === '' || !hasNot(clause) || theirs.some(hasNot)) return undefined;
  return closestTo(clause, theirs).find(
    (it) =>
      prefixed(it) === prefixed(clause) &&
      shared(it.keys, clause.keys).length * 2 > clause.keys.size &&
      !operatorIn(it, 'only', 'unless', 'until') &&
      !addsNegativeSense(it, clause),
  );
}

/** The other side's clause that asserts what this one denies. */
function affirms(clause: Clause, denied: string[], theirs: Clause[], mine: Clause[]): Clause | undefined {
  const denying = theirs.filter((it) => mayDeny(it) && denied.some((key) => it.keys.has(key)));
  const positive = theirs.filter((it) => !mayDeny(it));
  const assertedHere = (key: string): boolean =>
    mine.some((it) => it !== clause && it.keys.has(key) && !mayDeny(it));
  if (denying.length > 0) {
    const loose = denied.filter((key) => !denying.some(({ keys }) => keys.has(key)) && !assertedHere(key));
    return positive.find(
      (it) =>
        it.keys.has(denied[0] ?? '') &&
        loose.some((key) => it.keys.has(key)) &&
        shared(it.keys, clause.keys).length >= it.keys.size - 1,
    );
  }
  const withHead = positive.filter(({ keys }) => keys.has(denied[0] ?? ''));
  return closestTo(clause, withHead.length > 0 ? withHead : positive).find((it) => {
    const said = denied.filter((key) => it.keys.has(key));
    // "It does not extend to labour" is undone by "it covers labour".
    const takesObject =
      !clause.isStrawMan && it.keys.has(denied.at(-1) ?? '') && !assertedHere(denied.at(-1) ?? '');
    if (!it.keys.has(denied[0] ?? '') && said.length * 2 < denied.length + (takesObject ? 0 : 1))
      return false;
    if (!it.keys.has(denied[0] ?? '') && soundsNegative(it)) return false;
    const isOwn = closestTo(it, mine).every((back) => back === clause || mayDeny(back));
    return (isOwn || (takesObject && !theirs.some(mayDeny))) && !addsNegativeSense(it, clause);
  });
}

function addsNegativeSense(theirs: Clause, mine: Clause): boolean {
  return soundsNegative({ ...theirs, tokens: theirs.tokens.filter(({ key }) => !mine.keys.has(key)) });
}

/** The other side's clause on the same subject in other words, when nothing there sounds like a denial. */
function rewordsWithoutDenial(clause: Clause, theirs: Clause[], mine: Clause[]): Clause | undefined {
  if (!operatorIn(clause, 'not') || theirs.some((it) => addsNegativeSense(it, clause) || mayDeny(it)))
    return undefined;
  return closestTo(clause, theirs).find(
    (it) =>
      shared(it.keys, clause.keys).length >= Math.max(2, clause.keys.size - 1) &&
      closestTo(it, mine).includes(clause) &&
      !operatorIn(it, 'only'),
  );
}
