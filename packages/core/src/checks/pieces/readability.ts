import { type Counts, evaluate } from '../../ruleset/formula.ts';
import type { PieceRule } from '../../ruleset/rule.ts';
import { letterRegex } from '../../text/letters.ts';
import type { Hit, SplitBlock, SplitDocument } from '../check.ts';
import { hitOnDocument } from './matches.ts';

const WORD = letterRegex("(?:[A-Z]\\.){2,}|[\\p{L}\\p{N}']+", 'g');

const counted = new WeakMap<readonly SplitBlock[], Counts>();

export function checkFormula(
  rule: PieceRule<'formula'>,
  pieces: readonly SplitBlock[],
  document: SplitDocument,
): Hit[] {
  const counts = counted.get(pieces) ?? countsOf(pieces, document);
  counted.set(pieces, counts);
  const value = evaluate(rule.formula, counts);
  if (counts.words === 0 || !Number.isFinite(value) || !evaluate(rule.when, { ...counts, value })) return [];
  return [hitOnDocument(document.source, { value: value.toFixed(2) })];
}

function countsOf(pieces: readonly SplitBlock[], { blocks, omitted }: SplitDocument): Counts {
  const words = pieces.flatMap(({ prose }) => prose.match(WORD(prose)) ?? []);
  const syllables = words.map(syllablesOf);
  const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
  const headings = (level: number): number => blocks.filter((block) => block.level === level).length;
  return {
    words: words.length,
    sentences: sum(pieces.map(({ sentences }) => sentences.length)),
    paragraphs: pieces.length,
    characters: words.join('').replace(/['.]/g, '').length,
    syllables: sum(syllables),
    long_words: words.filter((word) => word.length > 6).length,
    polysyllabic_words: syllables.filter((count) => count > 2).length,
    complex_words: words.filter((word, at) => (syllables[at] ?? 0) > (/(?:es|ed|ing)$/.test(word) ? 3 : 2))
      .length,
    list: new Set(blocks.flatMap(({ list }) => list?.item ?? [])).size,
    blockquote: blocks.filter(({ role }) => role === 'quote').length,
    pre: omitted.filter(({ kind }) => kind === 'code').length,
    'heading.h1': headings(1),
    'heading.h2': headings(2),
    'heading.h3': headings(3),
    'heading.h4': headings(4),
    'heading.h5': headings(5),
    'heading.h6': headings(6),
  };
}

// An "e" that is not spoken, as in "make", "used", "files" and "lately", but not in "table", "needed" or "pages".
const SILENT_E =
  /(?<=[aeiouy][^aeiouy]+)(?<![^aeiouylr]l|[^aeiouyr]r(?=ed))(?:e|(?<![td])ed|(?<![scgxz]|[cs]h)es|e(?=ly$|ments?$|ful|less))(?=$|ly$|ments?$|ful|less)|[gq]ues?$/g;
// Two vowels that are spoken apart, as in "via", "video" and "being".
const SPLIT_VOWELS =
  /[^cst]i[ao]|[ct]iat|[^gq]u[ao]|[aeiouy]ing|[^gp]eo|[^c]ie[rt]|[^ct]ien[ct]|creat[ei]|sms?$/g;

/** An estimate from the spelling. */
function syllablesOf(word: string): number {
  const lower = word.slice(0, 50).toLowerCase().replace(/'.*/, '');
  const count = (regex: RegExp): number => lower.match(regex)?.length ?? 0;
  return Math.max(1, count(/[aeiouy]+/g) - count(SILENT_E) + count(SPLIT_VOWELS));
}
