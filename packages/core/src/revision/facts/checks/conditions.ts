import { type Clause, isNegative, operatorIn, type Sentence, shared, wording } from '../clauses.ts';
import type { FactChange } from '../fact.ts';
import { isContent } from '../tokens.ts';
import { changeOf, clausesOf, closestTo, keepsFigure, keysIn, quoteOf, type View, whole } from './view.ts';

const MARKERS = ['if', 'unless', 'before', 'after', 'until'];

/** A condition that was dropped, turned round or moved to the other clause, and a lost "only". */
export function checkConditions(view: View): FactChange[] {
  const { sentence, counterparts } = view;
  const theirs = clausesOf(counterparts);
  if (theirs.length === 0 || sentence.role === 'heading') return [];
  const changes = clausesOf([sentence]).flatMap((clause) => {
    if (!clause.marker || clause.marker.key === 'then' || clause.keys.size === 0) return [];
    const matches = closestTo(clause, theirs).filter(
      (it) => shared(it.keys, clause.keys).length * 2 >= Math.min(clause.keys.size, it.keys.size),
    );
    const [match] = matches;
    if (match && matches.every((it) => contradicts(clause, it) || isTurned(clause, it, theirs))) {
      return [changeOf(view, 'condition', quoteOf(clause), quoteOf(match))];
    }
    return isDropped(clause, view) ? [changeOf(view, 'condition', quoteOf(clause))] : [];
  });
  return changes.length > 0 ? changes : [...lostOnly(view), ...lostException(view)];
}

function contradicts(mine: Clause, theirs: Clause): boolean {
  const pair = [mine.marker?.key, theirs.marker?.key].sort().join(' ');
  if (!['if unless', 'after until', 'if until', 'after unless', 'before if'].includes(pair)) return false;
  if (isNegative(mine) !== isNegative(theirs)) return false;
  // "Do not start until it ends" is "start after it ends".
  const mainDenies = ({ sentence, marker }: Clause): boolean =>
    sentence.clauses.some((it) => it.marker !== marker && (isNegative(it) || /\bwait/i.test(wording(it))));
  return mainDenies(mine) === mainDenies(theirs);
}

/** "If A, B" became "if B, A". */
function isTurned(clause: Clause, match: Clause, theirs: Clause[]): boolean {
  if (clause.marker?.key !== 'if' || match.marker) return false;
  return match.sentence.clauses.some((it) => {
    if (
      it.marker?.key !== 'if' ||
      !theirs.includes(it) ||
      shared(it.keys, clause.keys).length * 2 > it.keys.size
    )
      return false;
    return closestTo(it, clause.sentence.clauses).some(
      (main) => !main.marker && shared(main.keys, it.keys).length * 2 > it.keys.size,
    );
  });
}

function isDropped(clause: Clause, view: View): boolean {
  const { sentence, counterparts, around, siblings } = view;
  const kept = keysIn(around);
  const main = sentence.clauses.filter((it) => it !== clause).flatMap(({ keys }) => [...keys]);
  if (main.filter((key) => kept.has(key)).length * 2 < main.length || main.length === 0) return false;
  const markers = (sentences: Sentence[]): number =>
    clausesOf(sentences).filter(({ marker }) => marker).length;
  if (markers(counterparts) >= markers(siblings)) return false;
  if (
    /\byou(?:['’]d|['’]re| are)? (?:want|wish|like|looking|curious|wondering|ever|new|ready|interested)/i.test(
      wording(clause),
    )
  )
    return false;
  const words = [...clause.keys].filter((key) => !main.includes(key));
  const isGone = words.length > 0 && words.filter((key) => kept.has(key)).length * 2 <= words.length;
  if (isGone && clause.marker?.weak && keepsFigure(clause, kept.has)) return false;
  if (isGone) return !clause.marker?.weak || words.filter((key) => !kept.has(key)).length > 1;
  return (
    clause.marker?.key === 'unless' && !counterparts.some((it) => operatorIn(it, 'not', 'only', ...MARKERS))
  );
}

/** "All users except admins" became "all users". */
function lostException(view: View): FactChange[] {
  const { sentence, counterparts, around } = view;
  const at = sentence.tokens.findIndex(({ key, text }) => key === 'not' && /except/i.test(text));
  const excepted = at < 0 ? undefined : sentence.tokens.slice(at).find(isContent);
  if (!excepted || keysIn(around).has(excepted.key)) return [];
  if (counterparts.some((it) => operatorIn(it, 'not', 'only', 'unless'))) return [];
  const text = sentence.text.slice(sentence.tokens[at]?.start, excepted.end);
  return [changeOf(view, 'condition', { text, sentence })];
}

const RESTRICTS =
  /\b(?:just|alone|sole|single|limited|restricted|reserved|exclusive|nothing but|no other|else|one)\b/i;

function lostOnly(view: View): FactChange[] {
  const { sentence, counterparts } = view;
  const clause = sentence.clauses.find((it) => operatorIn(it, 'only'));
  if (!clause) return [];
  const theirs = clausesOf(counterparts);
  const isAlike = (it: Clause): boolean => shared(clause.keys, it.keys).length * 2 >= clause.keys.size;
  const match =
    closestTo(clause, theirs).find(isAlike) ??
    theirs.find(({ marker }) => marker?.key === 'if' && clause.marker?.key === 'if');
  if (!match) return [];
  if (/\bonly (?:takes?|needs?|a few|have to)/i.test(sentence.text)) return [];
  if (/\bexcept\b/i.test(wording(match)) && operatorIn(match, 'not')?.weak)
    return [changeOf(view, 'condition', quoteOf(clause), quoteOf(match))];
  const standsIn = ['only', 'unless', 'until', 'not', 'need', 'must', 'at-most'].filter(
    (key) => key === 'only' || !operatorIn(sentence, key),
  );
  const restricts =
    view.around.some((it) => operatorIn(it, 'only')) ||
    counterparts.some((it) => operatorIn(it, ...standsIn) || RESTRICTS.test(it.text));
  return restricts ? [] : [changeOf(view, 'condition', whole(sentence), whole(match.sentence))];
}
