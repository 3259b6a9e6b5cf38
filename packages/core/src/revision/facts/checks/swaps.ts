import { type Clause, type Sentence, shared } from '../clauses.ts';
import type { FactChange } from '../fact.ts';
import { isContent, isValue, type Token } from '../tokens.ts';
import { rolesTurned, slotsTurned } from './roles.ts';
import { changeOf, clausesOf, type Quote, quoteOf, type View, whole } from './view.ts';

/** Every word is still there, but two of them changed places. Run it from one side only. */
export function checkSwaps(view: View): FactChange[] {
  const mine = clausesOf(view.siblings).map(withLabels).map(withBareFigures);
  const theirs = clausesOf([...new Set(view.siblings.flatMap((it) => view.own.counterparts.get(it) ?? []))])
    .map(withLabels)
    .map(withBareFigures);
  for (const clause of mine.filter(({ sentence }) => sentence === view.sentence)) {
    const crossed = crossing(clause, mine, theirs) ?? subjectTraded(clause, mine, theirs);
    if (crossed) return [changeOf(view, 'swap', ...crossed)];
  }
  const turned = view.counterparts.find(
    (it) =>
      rolesTurned(view.sentence, it) || slotsTurned(view.sentence, it) || linksTraded(view.sentence, it),
  );
  return turned ? [changeOf(view, 'swap', whole(view.sentence), whole(turned))] : [];
}

/** The "hard" of "hard limit" and an "otherwise" claim nothing, but they tell two clauses apart. */
function withLabels(clause: Clause): Clause {
  const isLabel = ({ kind, text }: Token): boolean => kind === 'hype' || /^otherwise$/i.test(text);
  if (!clause.tokens.some(isLabel)) return clause;
  const said = clause.tokens.filter((token) => isLabel(token) || isContent(token));
  return { ...clause, keys: new Set([...said.map(({ key }) => key), ...clause.keys]) };
}

/** In "4 minutes on Linux and 9 on macOS" one unit serves both figures, so either may turn up without it. */
function withBareFigures(clause: Clause): Clause {
  const figures = ({ tokens }: Pick<Clause, 'tokens'>) =>
    tokens.flatMap(({ quantity, weak }) => (quantity && !weak ? quantity : []));
  if (figures(clause.sentence).every(({ unit }) => unit)) return clause;
  return { ...clause, keys: new Set([...clause.keys, ...figures(clause).map(({ value }) => `${value}`)]) };
}

/** Two clauses traded words: "a x, b y" became "a y, b x", and neither old pair is left. */
function crossing(first: Clause, mine: Clause[], theirs: Clause[]): [Quote, Quote] | undefined {
  const together = (clauses: Clause[], a: string, b: string): boolean =>
    clauses.some(({ keys }) => keys.has(a) && keys.has(b));
  const touching = theirs.filter(({ keys }) => shared(keys, first.keys).length > 0).slice(0, 12);
  for (const one of touching) {
    for (const two of touching) {
      if (one === two) continue;
      const part = (a: Clause, notA: Clause, b: Clause, notB: Clause): string[] =>
        shared(a.keys, b.keys).filter((key) => !notA.keys.has(key) && !notB.keys.has(key));
      for (const second of mine) {
        const parts =
          second === first
            ? [[]]
            : [
                part(first, second, one, two),
                part(first, second, two, one),
                part(second, first, two, one),
                part(second, first, one, two),
              ];
        if (parts.some((keys) => keys.length === 0)) continue;
        const [a = [], x = [], b = [], y = []] = parts;
        const parted = (p: string[], q: string[], clauses: Clause[]): boolean =>
          p.some((i) => q.some((j) => !together(clauses, i, j)));
        if (!parted(a, x, theirs) || !parted(b, y, theirs) || !parted(a, y, mine) || !parted(b, x, mine))
          continue;
        const isParallel = sameSort(first, a, second, b) || sameSort(first, x, second, y);
        if (!isParallel && !isFigure(first, a) && !isFigure(first, x)) continue;
        if (isListed(first, second) && isListed(one, two) && !holdsFigures(first, second)) continue;
        const quote = (p: Clause, q: Clause): Quote => ({
          text: `${quoteOf(p).text} … ${quoteOf(q).text}`,
          sentence: p.sentence,
        });
        return [quote(first, second), quote(one, two)];
      }
    }
  }
  return undefined;
}

/** A figure took a neighbouring clause's subject, and its own subject is now said of something else. */
function subjectTraded(clause: Clause, mine: Clause[], theirs: Clause[]): [Quote, Quote] | undefined {
  const subjectOf = ({ keys }: Clause): string => [...keys][0] ?? '';
  const verbOf = (it: Clause) => it.tokens[it.tokens.findIndex(({ key }) => key === subjectOf(it)) + 1]?.key;
  for (const { key } of clause.tokens.filter(({ kind, weak }) => kind === 'number' && !weak)) {
    const [match, ...others] = theirs.filter(({ keys }) => keys.has(key));
    if (!match || others.length > 0 || verbOf(clause) !== verbOf(match)) continue;
    const cameFrom = (to: Clause, from: Clause, side: Clause[]): boolean =>
      !from.keys.has(subjectOf(to)) && side.some(({ keys }) => keys.has(subjectOf(to)));
    if (cameFrom(match, clause, mine) && cameFrom(clause, match, theirs))
      return [quoteOf(clause), quoteOf(match)];
  }
  return undefined;
}

/** The two clauses are parallel: each part holds a value of one kind, or both stand at the same end. */
function sameSort(first: Clause, a: string[], second: Clause, b: string[]): boolean {
  const kinds = ({ tokens }: Clause, keys: string[]) =>
    new Set(tokens.filter((it) => keys.includes(it.key) && isValue(it)).map(({ kind }) => kind));
  if (shared(kinds(first, a), kinds(second, b)).length > 0) return true;
  const opens = ({ keys }: Clause, part: string[]): boolean => part.includes([...keys][0] ?? '');
  return opens(first, a) && opens(second, b) && Math.abs(first.keys.size - second.keys.size) <= 2;
}

/** A figure belongs to its subject, whatever the shape of the clause that took its place. */
function isFigure({ tokens }: Clause, part: string[]): boolean {
  return tokens.some(({ kind, key, weak }) => kind === 'number' && !weak && part.includes(key));
}

/** One of them is a bare item of a series, whose order is free. */
function isListed(...clauses: Clause[]): boolean {
  return clauses.some(({ keys }) => keys.size < 2);
}

function holdsFigures(...clauses: Clause[]): boolean {
  return clauses.every(({ tokens }) => tokens.some(({ kind }) => kind === 'number'));
}

/** A link kept its text, and took the target of another link. */
function linksTraded(before: Sentence, after: Sentence): boolean {
  const targetsOf = ({ tokens, text }: Sentence) =>
    new Map(tokens.filter(({ kind }) => kind === 'link').map((it) => [text.slice(it.start, it.end), it.key]));
  const old = targetsOf(before);
  return [...targetsOf(after)].some(
    ([text, target]) =>
      (old.get(text) ?? target) !== target && before.keys.has(target) && after.keys.has(old.get(text) ?? ''),
  );
}
