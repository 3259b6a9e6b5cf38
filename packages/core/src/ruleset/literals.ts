import { type AST, RegExpParser } from '@eslint-community/regexpp';
import { straightenQuotes } from '../document/masks.ts';
import { foldCase } from '../text/case.ts';
import { likelihood } from '../text/frequency.ts';

/** Each match holds one string from every set. The rarest set comes first. */
type Needs = string[][];

/** `exact` lists all that a piece of regex can match. */
type Knowledge = { kind: 'exact'; strings: string[] } | { kind: 'needs'; needs: Needs };

const UNKNOWN: Knowledge = { kind: 'needs', needs: [] };
const MOST_COMBINATIONS = 48;
const MOST_IN_CLASS = 12;
const MOST_SETS = 3;

/** What a block must hold for a pattern to match in it, so that any other block can skip the regex. */
export function requiredLiterals(source: string, flags: string): Needs {
  // A word list has thousands of these, and they need no parser.
  const phrase = /^\\b\(\?:([\w' -]+)\)\\b$/.exec(source)?.[1];
  if (phrase) return [[foldCase(phrase)]];
  const pattern = new RegExpParser().parsePattern(source, 0, source.length, { unicode: flags.includes('u') });
  return needsOf(ofAlternatives(pattern.alternatives))
    .slice(0, MOST_SETS)
    .map((set) => [...new Set(set)].filter((it) => !set.some((other) => other !== it && it.includes(other))));
}

function needsOf(known: Knowledge): Needs {
  if (known.kind === 'needs') return known.needs;
  return known.strings.includes('') ? [] : [known.strings];
}

function ofAlternatives(alternatives: AST.Alternative[]): Knowledge {
  const branches = alternatives.map(({ elements }) => ofSequence(elements));
  if (branches.every((branch) => branch.kind === 'exact')) {
    return { kind: 'exact', strings: branches.flatMap(({ strings }) => strings) };
  }
  const needs = branches.map(needsOf);
  const shared = Math.min(...needs.map((sets) => sets.length));
  return {
    kind: 'needs',
    needs: Array.from({ length: shared }, (_, rank) => needs.flatMap((sets) => sets[rank] ?? [])),
  };
}

function ofSequence(elements: AST.Element[]): Knowledge {
  const pieces: Knowledge[] = [];
  let run = [''];
  for (const known of elements.map(ofElement)) {
    const tails = known.kind === 'exact' ? known.strings : undefined;
    if (tails && run.length * tails.length <= Math.max(MOST_COMBINATIONS, run.length, tails.length)) {
      run = run.flatMap((head) => tails.map((tail) => head + tail));
      continue;
    }
    pieces.push({ kind: 'exact', strings: run });
    if (!tails) pieces.push(known);
    run = tails ?? [''];
  }
  const last: Knowledge = { kind: 'exact', strings: run };
  if (pieces.length === 0) return last;
  return { kind: 'needs', needs: [...pieces, last].flatMap(needsOf).sort((a, b) => cost(a) - cost(b)) };
}

function ofElement(element: AST.Element): Knowledge {
  switch (element.type) {
    case 'Assertion':
      return { kind: 'exact', strings: [''] };
    case 'Character':
      return { kind: 'exact', strings: [folded(element)] };
    case 'CharacterClass':
      return element.negate ? UNKNOWN : ofClass(element.elements);
    case 'Group':
    case 'CapturingGroup':
      return ofAlternatives(element.alternatives);
    case 'Quantifier': {
      const inner = ofElement(element.element);
      if (element.min > 0) return element.max === 1 ? inner : { kind: 'needs', needs: needsOf(inner) };
      const optional = element.max === 1 && inner.kind === 'exact';
      return optional ? { kind: 'exact', strings: ['', ...inner.strings] } : UNKNOWN;
    }
    default:
      return UNKNOWN;
  }
}

function ofClass(members: AST.Node[]): Knowledge {
  const characters = members.filter((member) => member.type === 'Character');
  const astral = members
    .filter((member) => member.type === 'CharacterClassRange')
    .filter(({ min }) => min.value > 0xffff);
  const strings = [...new Set([...characters.map(folded), ...astral.flatMap(leadingUnits)])];
  if (characters.length + astral.length < members.length || strings.length > MOST_IN_CLASS) return UNKNOWN;
  return astral.length === 0 ? { kind: 'exact', strings } : { kind: 'needs', needs: [strings] };
}

/** A range of emoji is long, but its members start with only a few different units. */
function leadingUnits({ min, max }: AST.CharacterClassRange): string[] {
  const unitOf = ({ value }: AST.Character): number => String.fromCodePoint(value).charCodeAt(0);
  return Array.from({ length: unitOf(max) - unitOf(min) + 1 }, (_, step) =>
    String.fromCharCode(unitOf(min) + step),
  );
}

function folded(character: AST.Character): string {
  return foldCase(straightenQuotes(String.fromCodePoint(character.value)));
}

function cost(strings: string[]): number {
  return strings.reduce((sum, string) => sum + likelihood(string), 0);
}
