import { type Block, MASK } from '../document/document.ts';
import { mergeRanges, overlapsAny, type Range } from '../text/range.ts';
import { isCommonWord, isKnownName, isMinorWord } from './heading-words.ts';
import { isFunctionWord } from './lexicon.ts';

export type HeadingCase = 'sentence' | 'title';

/** A plain word of a heading, whose first letter the heading's case decides. */
export interface CasedWord extends Range {
  lower: string;
  isCapital: boolean;
  /** With the word before it, and with the word after it. */
  pairs: string[];
}

// A word that opens the heading, or a part of it, has a capital in either case.
const OPENS = /^[^A-Za-z\p{Cc}]*$|^[A-Z]?[\d.]+[a-z]?\)? $|(?:[:.?!|—–(→]| -{1,2})[^\w\p{Cc}]*$/u;
const PLAIN_WORD = /(?<=^|[ (]|[A-Za-z][-/])[A-Za-z][a-z]+(?:'[a-z]+)?(?=$|[ ,:;?!)]|[-/][A-Za-z]|\.$)/g;
const LONGEST_HEADING = 200;

/** Code, links, quoted words, acronyms and names in mixed case are not among them. */
export function casedWords({ prose, spans }: Block): CasedWord[] {
  if (prose.length > LONGEST_HEADING || !/[ -]/.test(prose)) return [];
  const quoted = Array.from(prose.matchAll(/"[^"]*"|\{[^}]*\}|\S*\w[._]\w\S*/g), (it) => ({
    start: it.index,
    end: it.index + it[0].length,
  }));
  const fixed = mergeRanges([...quoted, ...spans.filter(({ kind }) => kind === 'link')]);
  return Array.from(prose.matchAll(PLAIN_WORD)).flatMap(({ 0: word, index: start }) => {
    const end = start + word.length;
    const before = prose.slice(0, start);
    if (OPENS.test(before) || overlapsAny(fixed, { start, end })) return [];
    const pairs = [
      /\w+[ -]$/.exec(before)?.[0].concat(word),
      /^ \w+/.exec(prose.slice(end))?.[0].replace(/^/, word),
    ];
    const lower = word.toLowerCase();
    return { start, end, lower, isCapital: word !== lower, pairs: pairs.filter((it) => it !== undefined) };
  });
}

/** What a document's running text shows of its words. */
export class Usage {
  /** Uses with a capital in mid-sentence, less uses in lower case. */
  private readonly capitals = new Map<string, number>();
  private readonly pairs = new Set<string>();

  constructor(blocks: readonly Block[]) {
    for (const block of blocks) if (block.role !== 'heading') this.learn(block);
  }

  isName({ lower, pairs }: CasedWord): boolean {
    if (pairs.some((pair) => this.pairs.has(pair) || isKnownName(pair.toLowerCase()))) return true;
    return !isFunctionWord(lower) && (isKnownName(lower) || (this.capitals.get(lower) ?? 0) > 0);
  }

  isCommon(word: CasedWord): boolean {
    return !this.isName(word) && (this.capitals.has(word.lower) || isCommonWord(word.lower));
  }

  private learn({ prose, spans }: Block): void {
    // Labels and links are often in title case themselves, and so is a line with no word in lower case.
    const labels = mergeRanges(spans.filter(({ kind }) => kind === 'strong' || kind === 'link'));
    if (!/\b[a-z]{4}/.test(prose)) return;
    let previous = { word: '', end: -2, isInside: false };
    for (const { 0: word, index: start } of prose.matchAll(/[A-Za-z][A-Za-z\d]*/g)) {
      const end = start + word.length;
      const lower = word.toLowerCase();
      const isJoined = previous.end === start - 1 && /[ -]/.test(prose.charAt(start - 1));
      const isInside =
        isJoined || prose.startsWith(', ', start - 2) || prose.startsWith(`${MASK} `, start - 2);
      if (word === lower) this.count(lower, -1);
      else if (isInside && !overlapsAny(labels, { start, end })) {
        const isPair = isJoined && previous.word < 'a' && !isFunctionWord(previous.word.toLowerCase());
        if (!isPair) this.count(lower, 1);
        else if (previous.isInside || !isCommonWord(previous.word.toLowerCase())) {
          this.pairs.add(prose.slice(previous.end - previous.word.length, end));
        }
      }
      previous = { word, end, isInside };
    }
  }

  private count(word: string, by: number): void {
    this.capitals.set(word, (this.capitals.get(word) ?? 0) + by);
  }
}

/** Whether a common word stands in lower case. A heading of one word, or of names, is in neither case. */
export function isSentenceCase(block: Block, words: readonly CasedWord[]): boolean {
  return telling(block, words).some((it) => !it.isCapital && isCommonWord(it.lower));
}

/** Whether every word that counts has a capital, and one of them is no name. */
export function isTitleCase(block: Block, words: readonly CasedWord[], usage: () => Usage): boolean {
  return !isSentenceCase(block, words) && words.some((it) => it.isCapital && usage().isCommon(it));
}

function telling({ prose }: Block, words: readonly CasedWord[]): CasedWord[] {
  const isInBrackets = (start: number): boolean =>
    prose.lastIndexOf('(', start) > prose.lastIndexOf(')', start);
  return words.filter(
    ({ lower, start }) =>
      !isMinorWord(lower) && !isFunctionWord(lower) && prose[start - 1] === ' ' && !isInBrackets(start),
  );
}
