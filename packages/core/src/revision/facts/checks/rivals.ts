import { type Clause, isNegative, operatorIn, type Sentence, shared } from '../clauses.ts';
import { LABELLED_NOUNS } from '../english/openers.ts';
import { rivalriesOf } from '../english/rivalries.ts';
import type { FactChange, FactKind } from '../fact.ts';
import { isContent, type Token } from '../tokens.ts';
import { changeOf, clausesOf, closestTo, quoteOf, type View } from './view.ts';

/** A word that gave way to its opposite, a bound that flipped, or "and" for "or". Run it from one side only. */
export function checkRivals(view: View): FactChange[] {
  const theirs = clausesOf(view.counterparts);
  return clausesOf([view.sentence]).flatMap((clause) => {
    const [match] = closestTo(clause, theirs);
    const kind = match && kindOfChange(clause, match, view);
    return kind ? [changeOf(view, kind, quoteOf(clause), quoteOf(match))] : [];
  });
}

function kindOfChange(clause: Clause, match: Clause, view: View): FactKind | undefined {
  if (boundFlipped(clause, match) || stepBecameLevel(clause, match)) return 'number';
  if (perChanged(clause, match) || countChanged(clause, match)) return 'unit';
  if (relabelled(clause, match)) return 'name';
  if (opposed(clause, match, view)) return 'opposite';
  return joinChanged(clause, view.counterparts) ? 'condition' : undefined;
}

/** "The security team" became "the finance team". */
function relabelled(clause: Clause, match: Clause): boolean {
  const labels = ({ tokens }: Clause, other: Clause) =>
    tokens.flatMap((noun, at) => {
      const label = tokens[at - 1];
      const isLabel = label?.kind === 'word' && /^(?:the|our|your|an?)$/.test(tokens[at - 2]?.key ?? '');
      return isLabel && LABELLED_NOUNS.has(noun.text) && !other.sentence.keys.has(label.key) ? noun.key : [];
    });
  return labels(clause, match).some((noun) => labels(match, clause).includes(noun));
}

function isDenied(clause: Clause): boolean {
  return isNegative(clause) || clause.marker?.key === 'unless';
}

function isPastLimit(clause: Clause): boolean {
  return operatorIn(clause, 'at-least')?.text === 'after';
}

function opposed(clause: Clause, match: Clause, { siblings, counterparts }: View): boolean {
  if (clause.isStrawMan || isDenied(clause) !== isDenied(match)) return false;
  // "Kept for 14 days" is "deleted after 14 days".
  if (isPastLimit(clause) !== isPastLimit(match)) return false;
  const sidesIn = (tokens: Token[]) => tokens.flatMap(rivalriesOf);
  if (sidesIn(clause.tokens).length === 0) return false;
  const only = (it: Clause, elsewhere: Sentence[]) => {
    const there = sidesIn(elsewhere.flatMap(({ tokens }) => tokens));
    return sidesIn(it.tokens).filter((a) => !there.some((b) => a.line === b.line && a.side === b.side));
  };
  const gone = only(clause, counterparts);
  return (
    gone.length > 0 &&
    only(match, siblings).some((a) => gone.some((b) => a.line === b.line && a.side !== b.side))
  );
}

function boundFlipped(clause: Clause, match: Clause): boolean {
  const [mine, theirs] = [clause, match].map((it) => operatorIn(it, 'at-most', 'at-least'));
  const figures = ({ tokens }: Clause) =>
    new Set(tokens.filter(({ kind }) => ['number', 'version', 'date'].includes(kind)).map(({ key }) => key));
  if (shared(figures(clause), figures(match)).length === 0 || isDenied(clause) !== isDenied(match))
    return false;
  if (mine && theirs) {
    // A limit and what happens past it are one bound, seen from its two sides.
    const both = `${mine.text} ${theirs.text}`;
    const isOneBound = /limit|cap|max|up to/i.test(both) && /exceed|above|beyond|after/i.test(both);
    return mine.key !== theirs.key && !isOneBound;
  }
  if (!mine || mine.weak) return false;
  const nearby = [match.sentence, match.sentence.lead].flatMap((it) => it ?? []);
  return !nearby.some(
    (it) => operatorIn(it, 'at-most', 'at-least', 'can', 'need') || /\+|[<>≤≥]/.test(it.text),
  );
}

/** "Rose by 10%" became "rose to 10%", or the other way round. */
function stepBecameLevel(clause: Clause, match: Clause): boolean {
  const phrases = ({ tokens }: Clause) =>
    tokens.flatMap(({ quantity, key }, at) => {
      const preposition = /\b(?:by|to)$/.exec(tokens[at - 1]?.text ?? '')?.[0];
      return quantity && preposition ? { key, preposition } : [];
    });
  const [mine, theirs] = [phrases(clause), phrases(match)];
  const [a, b] = [mine[0], theirs[0]];
  return mine.length === 1 && theirs.length === 1 && a?.key === b?.key && a?.preposition !== b?.preposition;
}

/** "Per user" became "per team". */
function perChanged(clause: Clause, match: Clause): boolean {
  const per = ({ tokens }: Clause): string[] =>
    tokens.flatMap((token, at) => (tokens[at - 1]?.key === 'per' && isContent(token) ? token.key : []));
  return (
    per(clause).some((key) => !match.sentence.keys.has(key)) &&
    per(match).some((key) => !clause.sentence.keys.has(key))
  );
}

/** "4 cores" became "4 threads". Where more words changed, the new noun may be a paraphrase. */
function countChanged(clause: Clause, match: Clause): boolean {
  const counts = ({ tokens }: Clause, { sentence }: Clause): string[] => {
    const [noun, ...others] = tokens.filter((it) => isContent(it) && !sentence.allKeys.has(it.key));
    const figure = noun && tokens[tokens.indexOf(noun) - 1];
    const isCount = figure?.quantity && !figure.weak && !figure.quantity.unit && noun?.text.endsWith('s');
    return isCount && others.length === 0 ? [figure.key] : [];
  };
  return counts(clause, match).some((figure) => counts(match, clause).includes(figure));
}

/** The same two words, joined by "and" on one side and "or" on the other. */
function joinChanged({ sentence, tokens }: Clause, counterparts: readonly Sentence[]): boolean {
  const joins = (it: Sentence) =>
    it.tokens.flatMap((token, at) => {
      if (token.key !== 'and' && token.key !== 'or') return [];
      const ends = [
        it.tokens.slice(Math.max(0, at - 4), at).findLast(isContent),
        it.tokens.slice(at, at + 5).find(isContent),
      ];
      return ends.every(Boolean) ? [{ token, ends: ends.map((end) => end?.key).join(' ') }] : [];
    });
  const binds = (it: Sentence): boolean =>
    !operatorIn(it, 'not', 'can') && operatorIn(it, 'if', 'unless', 'until', 'must', 'need') !== undefined;
  if (!binds(sentence) || !tokens.some(({ key }) => key === 'and' || key === 'or')) return false;
  const mine = joins(sentence).filter(({ token }) => tokens.includes(token));
  return counterparts
    .filter(binds)
    .flatMap(joins)
    .some((a) => mine.some((b) => a.ends === b.ends && a.token.key !== b.token.key));
}
