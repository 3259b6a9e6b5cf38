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
  private readonly body: Block[];
  /** Uses with a capital in mid-sentence, by the word in lower case. */
  private readonly capitals = new Map<string, number>();
  private readonly pairs = new Set<string>();
  private lowerCase?: Map<string, number>;

  constructor(blocks: readonly Block[]) {
    // A line with no word in lower case is in title case itself.
    this.body = blocks.filter(({ role, prose }) => role !== 'heading' && /\b[a-z]{4}/.test(prose));
    for (const block of this.body) this.learnNames(block);
  }

  isName({ lower, pairs }: CasedWord): boolean {
    if (pairs.some((pair) => this.pairs.has(pair) || isKnownName(pair.toLowerCase()))) return true;
    const capitals = this.capitals.get(lower) ?? 0;
    return (
      !isFunctionWord(lower) && (isKnownName(lower) || (capitals > 0 && capitals > this.inLowerCase(lower)))
    );
  }

  isCommon(word: CasedWord): boolean {
    return !this.isName(word) && (isCommonWord(word.lower) || this.inLowerCase(word.lower) > 0);
  }

  private inLowerCase(word: string): number {
    if (!this.lowerCase) {
      this.lowerCase = new Map();
      for (const { prose } of this.body)
        for (const it of prose.match(/\b[a-z]{3,}\b/g) ?? []) count(this.lowerCase, it);
    }
    return this.lowerCase.get(word) ?? 0;
  }

  private learnNames({ prose, spans }: Block): void {
    if (!/.[A-Z]/.test(prose)) return;
    let labels: Range[] | undefined;
    for (const { 0: run, index: start } of prose.matchAll(CAPITALISED_RUN)) {
      const previous = prose.charAt(start - 2);
      const isInside = prose[start - 1] === ' ' && (previous === MASK || /[\w,]/.test(previous));
      if (!isInside && !run.includes(' ')) continue;
      // Labels and links are often in title case.
      labels ??= mergeRanges(spans.filter(({ kind }) => kind === 'strong' || kind === 'link'));
      const words = run.split(' ');
      if (overlapsAny(labels, { start, end: start + run.length })) continue;
      // The first word of a sentence has its capital anyway.
      if (!isInside && isCommonWord((words[0] as string).toLowerCase())) words.shift();
      if (words.length === 1) count(this.capitals, (words[0] as string).toLowerCase());
      for (const [at, word] of words.slice(1).entries()) this.pairs.add(`${words[at]} ${word}`);
    }
  }
}

const CAPITALISED_RUN = /\b[A-Z]\w*(?: [A-Z]\w*){0,5}/g;

function count(counts: Map<string, number>, word: string): void {
  counts.set(word, (counts.get(word) ?? 0) + 1);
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
