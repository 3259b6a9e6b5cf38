import { type Clause, type Sentence, shared } from '../clauses.ts';
import { isContent, isValue, type Token } from '../tokens.ts';
import { clausesOf } from './view.ts';

const PREPOSITIONS = new Set([
  'from',
  'to',
  'into',
  'onto',
  'by',
  'for',
  'with',
  'than',
  'over',
  'in',
  'on',
  'at',
  'of',
  'as',
]);
const COMPARES = /^(?:over|than|instead of|rather than)$/;
const PARTICIPLE = /(?:ed|en|wn|[^s]t|un|ld|id|ad|nd)$/;
const BE = /^(?:is|are|was|were|be|been|being|gets?|got|'s|'re)$/;

/** For each key that stands once, the preposition before its phrase, or the empty string. */
function slotsOf({ clauses }: Sentence): Map<string, string> {
  const slots = new Map<string, string>();
  const repeated = new Set<string>();
  for (const { tokens } of clauses) {
    let slot = '';
    for (const token of tokens) {
      if (token.kind === 'empty' && PREPOSITIONS.has(token.key))
        slot = token.key.replace(/^(?:in|on)to$/, 'to');
      if (!isContent(token)) continue;
      if (slots.has(token.key)) repeated.add(token.key);
      slots.set(token.key, slot);
    }
  }
  for (const key of repeated) slots.delete(key);
  return slots;
}

/** "From a to b" became "from b to a", or "replace a with b" became "replace b with a". */
export function slotsTurned(before: Sentence, after: Sentence): boolean {
  if (before.tokens.length > 120 || after.tokens.length > 120) return false;
  const [old, fresh] = [slotsOf(before), slotsOf(after)];
  const moved = before.tokens.filter(
    ({ key }) => old.has(key) && fresh.has(key) && old.get(key) !== fresh.get(key),
  );
  return moved.some((a) =>
    moved.some((b) => {
      if (old.get(a.key) !== fresh.get(b.key) || old.get(b.key) !== fresh.get(a.key)) return false;
      const slots = [old.get(a.key), old.get(b.key)];
      if (slots.includes('from') && slots.includes('to')) return true;
      return (
        !slots.includes('of') &&
        isValue(a) &&
        a.kind === b.kind &&
        neighbourOf(before, a) === neighbourOf(after, b) &&
        neighbourOf(before, b) === neighbourOf(after, a)
      );
    }),
  );
}

function neighbourOf({ tokens }: Sentence, { key }: Token): string | undefined {
  return tokens[tokens.findIndex((it) => it.key === key) - 1]?.key;
}

interface Roles {
  doer: Set<string>;
  others: Set<string>;
  isPassive: boolean;
  /** A preposition follows the verb, as in "the app locks with a code". */
  isIntransitive?: boolean;
  /** It cannot be a noun in a compound, as "file" is in "config file name". */
  isSure: boolean;
}

/** Taking each word of a clause for its verb: who does it, and to what. */
function rolesOf({ tokens }: Clause, at: number): Roles | undefined {
  const verb = tokens[at] as Token;
  const keys = (from: number, to?: number) =>
    new Set(
      tokens
        .slice(from, to)
        .filter(isContent)
        .map(({ key }) => key),
    );
  const previous = tokens[at - 1];
  const isSure =
    COMPARES.test(verb.text) ||
    /(?:s|ed)$/.test(verb.text) ||
    previous?.kind === 'operator' ||
    (previous?.kind === 'word' && /[^s]s$/.test(previous.text));
  if (
    (verb.kind !== 'word' && !COMPARES.test(verb.text)) ||
    /^(?:the|an?|of|each|every|your|its|their)$/.test(tokens[at - 1]?.key ?? 'the')
  )
    return undefined;
  const isPassive =
    tokens.slice(Math.max(0, at - 3), at).some(({ key }) => BE.test(key)) && PARTICIPLE.test(verb.text);
  const by = tokens.findIndex(
    ({ key }, index) => index > at && key === 'by' && tokens[index + 1]?.kind !== 'number',
  );
  if (!isPassive && (by !== at + 1 || !PARTICIPLE.test(verb.text)))
    return {
      doer: keys(0, COMPARES.test(verb.text) ? at - 1 : at),
      others: keys(at + 1),
      isPassive,
      isSure,
      isIntransitive: PREPOSITIONS.has(tokens[at + 1]?.key ?? ''),
    };
  if (by < 0) return undefined;
  const next = tokens.findIndex(({ key }, index) => index > by && PREPOSITIONS.has(key));
  const end = next < 0 ? tokens.length : next;
  return {
    doer: keys(by, end),
    others: new Set([...keys(0, at), ...keys(at + 1, by), ...keys(end)]),
    isPassive: true,
    isSure,
  };
}

/** Who does a thing and to whom it is done changed places, in the active voice or the passive. */
export function rolesTurned(before: Sentence, after: Sentence): boolean {
  const verbsOf = (sentence: Sentence) =>
    clausesOf([sentence]).flatMap((clause) =>
      clause.tokens.flatMap(({ key }, at) => {
        const roles = rolesOf(clause, at);
        return roles ? [{ key, ...roles }] : [];
      }),
    );
  const [old, fresh] = [verbsOf(before), verbsOf(after)];
  const names = [...before.tokens, ...after.tokens].filter(
    ({ kind, key, weak }) => kind === 'name' && !weak && before.keys.has(key) && after.keys.has(key),
  );
  const isOtherName = (doer: Set<string>, other: Set<string>): boolean =>
    doer.size === 1 && names.some(({ key }) => doer.has(key) && !other.has(key));
  return old.some((a) => {
    const twins = fresh.filter(({ key }) => key === a.key);
    return (
      twins.length > 0 &&
      twins.every((b) => {
        if (!a.isPassive && !b.isPassive && !(a.isSure && b.isSure)) return false;
        if (a.isPassive !== b.isPassive && (a.isIntransitive || b.isIntransitive)) return false;
        const left = (p: Roles, q: Roles): string[] =>
          shared(p.doer, q.others).filter((key) => !q.doer.has(key) && !p.others.has(key));
        if (a.isPassive !== b.isPassive && isOtherName(a.doer, b.doer) && isOtherName(b.doer, a.doer))
          return true;
        const stayed = shared(a.doer, b.doer).filter((key) => !a.others.has(key));
        const whollyLeft =
          a.isPassive ||
          b.isPassive ||
          (a.doer.size <= 3 && b.doer.size <= 3 && Math.abs(a.doer.size - b.doer.size) <= 1);
        return whollyLeft && left(a, b).length > 0 && left(b, a).length > 0 && stayed.length === 0;
      })
    );
  });
}
