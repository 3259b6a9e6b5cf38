import type { Side } from '../alignment.ts';
import type { Sentence } from '../clauses.ts';
import { isPeriod } from '../english/quantities.ts';
import { stem } from '../english/stem.ts';
import type { FactChange } from '../fact.ts';
import { isContent, isValue, type Token, type ValueKind } from '../tokens.ts';
import { changeOf, type View } from './view.ts';

// In a longer sentence, values must match exactly, and are reported as lost and added without pairing them.
const MOST_TOKENS = 1000;

type Value = Token & { kind: ValueKind };

/** A value that is not where its sentence went. */
interface Stray {
  token: Value;
  text: string;
  sentence: Sentence;
  view: View;
  /** The other text has it somewhere else. */
  isElsewhere: boolean;
}

/** Numbers, units, versions, dates, code, link targets and names. One that takes another's place is a change. */
export function checkValues(before: readonly View[], after: readonly View[]): FactChange[] {
  const arrivals = new Map(after.map((view) => [view.sentence, straysOf(view)]));
  const taken = new Set<Stray>();
  const changes = before.flatMap(straysOf).flatMap((lost) => {
    const rivals = (lost.sentence.tokens.length > MOST_TOKENS ? [] : lost.view.around)
      .flatMap((it) => arrivals.get(it) ?? [])
      .filter((it) => !taken.has(it) && replaces(it, lost));
    const rival = rivals.find((it) => sameNeighbour(it, lost)) ?? rivals[0];
    if (!rival) return isMissed(lost) ? [changeOf(lost.view, lost.token.kind, lost)] : [];
    taken.add(rival);
    const sameFigure = lost.token.quantity && lost.token.quantity.value === rival.token.quantity?.value;
    return [changeOf(lost.view, sameFigure ? 'unit' : lost.token.kind, lost, rival)];
  });
  const added = [...arrivals.values()].flat().filter((it) => !taken.has(it) && isMissed(it));
  return [...changes, ...added.map((it) => changeOf(it.view, it.token.kind, it))];
}

function straysOf(view: View): Stray[] {
  const { sentence, counterparts, around, other } = view;
  const near = [...counterparts, ...counterparts.flatMap(({ lead }) => lead ?? [])];
  const values = new Map(sentence.tokens.filter(isValue).map((token) => [token.key, token]));
  return [...values.values()]
    .filter((token) => !near.some((it) => holds(it, token, sentence)))
    .map((token) => {
      const isElsewhere =
        around.some((it) => holds(it, token, sentence)) || standsElsewhere(token, sentence, other);
      return { token, text: token.text, sentence, view, isElsewhere };
    });
}

/** Whether a sentence has a value that comes from `own`. */
function holds(sentence: Sentence, value: Value, own: Sentence): boolean {
  if (sentence.keys.has(value.key) || sentence.allKeys.has(value.key)) return true;
  if (sentence.tokens.length > MOST_TOKENS) return false;
  if (value.kind === 'code' || value.kind === 'link') return spells(sentence.text, value.key);
  if (value.kind === 'name') return spells(sentence.text.toLowerCase(), value.text.toLowerCase());
  if (value.key === '1' && saysOne(sentence, wordAfter(value, own))) return true;
  return sentence.tokens.some((token) => {
    if (token.kind === 'code') return spells(token.key, value.text);
    if (value.quantity?.value === 0) return token.key === 'not';
    const [mine, theirs] = [value.quantity, token.quantity];
    // A range or a table's header may carry the unit for a bare figure.
    if (!mine || !theirs || mine.value !== theirs.value || Boolean(mine.unit) === Boolean(theirs.unit))
      return false;
    const [noun, other] = mine.unit ? [wordAfter(token, sentence), own] : [wordAfter(value, own), sentence];
    const countsOther = noun?.kind === 'word' && /[^s]s$/.test(noun.text) && !other.allKeys.has(noun.key);
    return !token.weak && !value.weak && !countsOther;
  });
}

function wordAfter(token: Token, { tokens }: Sentence): Token | undefined {
  return tokens[tokens.indexOf(token) + 1];
}

/** "A key" is "1 key", and "one of" is "1 of". */
function saysOne({ text }: Sentence, counted: Token | undefined): boolean {
  const lower = text.toLowerCase();
  return ['a', 'an', 'one'].some((one) => spells(lower, `${one} ${counted?.text.toLowerCase()}`));
}

/** Whether a text has some characters as a whole word, path or flag. */
function spells(text: string, piece: string): boolean {
  if (piece === '') return true;
  for (let at = text.indexOf(piece); at >= 0; at = text.indexOf(piece, at + 1)) {
    const follows = text.slice(at + piece.length, at + piece.length + 2);
    if (!/[\w/.-]/.test(text[at - 1] ?? '') && !/^(?:\w|[./#-]\w)/.test(follows)) return true;
  }
  return false;
}

/** A figure counts only beside a word that it stood with, since the same figure may measure anything. */
function standsElsewhere(token: Value, sentence: Sentence, other: Side): boolean {
  const holders = other.holders.get(token.key) ?? [];
  if (token.kind === 'number') {
    const subjects = [...sentence.keys].filter((key) => key !== token.key).slice(0, 50);
    return holders
      .slice(0, 50)
      .some(
        ({ keys }) =>
          subjects.filter((key) => keys.has(key)).length >= Math.min(2, Math.max(1, subjects.length)),
      );
  }
  if (holders.length > 0) return true;
  const word = /\w+/.exec(token.text)?.[0] ?? '';
  const spelled = [word, stem(word.toLowerCase())].flatMap(
    (key) => other.holders.get(key)?.slice(0, 50) ?? [],
  );
  return spelled.some((it) => holds(it, token, sentence));
}

/** "OS" may give way to "operating system", and the other way round. */
function isSpelledOut({ text }: Value, around: readonly Sentence[]): boolean {
  if (!/^[A-Z]{2,6}$/.test(text)) return false;
  const words = new RegExp(`\\b${[...text].join('[a-z]+[ -]')}[a-z]`, 'i');
  return text.length === 2 || around.some((it) => words.test(it.text));
}

function isMissed({ token, sentence, view, isElsewhere }: Stray): boolean {
  if (token.weak || isElsewhere || (token.kind === 'name' && isSpelledOut(token, view.around))) return false;
  if (token.kind === 'name')
    return !sentence.clauses.some((it) => it.isStrawMan && it.tokens.includes(token));
  return token.kind !== 'number' || !onlyCounts(token, sentence);
}

/** "Step 2", a heading's number, or the "three" of "There are three steps": the layout shows as much. */
function onlyCounts(token: Value, { text, role }: Sentence): boolean {
  if (token.quantity?.unit) return false;
  const before = text.slice(Math.max(0, token.start - 20), token.start);
  const after = text.slice(token.end, token.end + 200);
  if (/\b(?:step|phase|part|option) $/i.test(before)) return true;
  if (!/\w/.test(before) && (role === 'heading' || /^(?:[.):]|\ufe0f)/.test(after))) return true;
  const counted = /^ (?:\w+ ){0,2}(?:steps|things|ways|reasons|points|parts|options)\b|^[^:.]*:/.test(after);
  return /^[a-z]/i.test(token.text) && (counted || /\b(?:the|these|those|all) $/i.test(before));
}

function replaces(added: Stray, lost: Stray): boolean {
  const family = ({ kind }: Value): string => (kind === 'version' ? 'number' : kind);
  const [a, b] = [added.token, lost.token];
  if (family(a) !== family(b)) return false;
  if (isMissed(added) && isMissed(lost)) return true;
  if (!lost.view.counterparts.includes(added.sentence)) return false;
  if (isPeriod(a.quantity?.unit) && isPeriod(b.quantity?.unit) && !added.isElsewhere) return true;
  if (a.kind === 'name' && !added.isElsewhere && !lost.isElsewhere) {
    return (
      [added, lost].every(({ sentence }) => sentence.role !== 'heading' && sentence.role !== 'header-row') &&
      (!a.weak || !b.weak || opensBoth(added, lost))
    );
  }
  const areOrdinals = [a, b].every(({ text }) => /(?:st|nd|rd|th)$/.test(text));
  if (
    areOrdinals &&
    [added, lost].every(({ token, sentence }) =>
      /\b(?:the|a|every) $/i.test(sentence.text.slice(0, token.start)),
    )
  )
    return true;
  return !(a.weak && b.weak) && sameNeighbour(added, lost);
}

function opensBoth(...strays: Stray[]): boolean {
  return strays.every(
    ({ token, sentence }) =>
      sentence.tokens[sentence.tokens.indexOf(token) + 1]?.key !== ':' &&
      !sentence.spans.some(
        ({ kind, start, end }) => kind !== 'code' && start <= token.start && token.end <= end,
      ),
  );
}

function sameNeighbour(a: Stray, b: Stray): boolean {
  const neighbours = ({ token, sentence: { tokens } }: Stray) => {
    const at = tokens.indexOf(token);
    return [
      tokens.slice(Math.max(0, at - 3), at).findLast(isContent),
      tokens.slice(at + 1, at + 4).find(isContent),
    ];
  };
  const theirs = neighbours(b);
  return neighbours(a).some((token, side) => token && token.key === theirs[side]?.key);
}
