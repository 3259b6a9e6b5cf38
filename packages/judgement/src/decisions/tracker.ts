import { type Edit, firstIndex, type Range } from '@prosevet/core/text';
import type { Change } from './changes.ts';

/** How far on each side the surroundings are compared. */
const REACH = 2000;
/** Shorter words are too common to be known again unless something beside them is the same too. */
const TELLING_LENGTH = 24;
const LEAST_AGREEMENT = 6;
const WORD_CHARACTER = /[\p{L}\p{N}\p{M}]/u;

/** A text in which each run of white space is one character, so that wrapping and line ends do not count. */
class Folded {
  readonly text: string;
  /** Where each character starts in the source, and then the source's length. */
  private readonly origins: number[] = [];

  constructor(source: string) {
    let copied = 0;
    const copyTo = (end: number): void => {
      for (; copied < end; copied++) this.origins.push(copied);
    };
    this.text = source.replace(/[ \t\r\n]+/g, (run, at: number) => {
      copyTo(at + 1);
      copied = at + run.length;
      return (run.match(/\r\n?|\n/g)?.length ?? 0) > 1 ? '\n' : ' ';
    });
    copyTo(source.length + 1);
  }

  /** Of the character that holds a source offset. */
  indexOf(offset: number): number {
    return firstIndex(this.origins.length, (at) => this.originOf(at) > offset) - 1;
  }

  originOf(index: number): number {
    return this.origins[index] ?? (this.origins.at(-1) as number);
  }
}

export interface Tracked extends Range {
  /** How many characters are the same there, those of the range included. */
  agreement: number;
  /** Where an offset inside the old range is now. */
  moved(offset: number): number;
}

/** Finds the words of an earlier text in today's, wherever they have moved. It never guesses. */
export class Tracker {
  private readonly before: Folded;
  private readonly after: Folded;

  constructor(
    earlier: string,
    private readonly now: string,
  ) {
    this.before = new Folded(earlier);
    this.after = earlier === now ? this.before : new Folded(now);
  }

  /** Undefined if the words have changed, or if several places could be theirs. */
  find(range: Range): Tracked | undefined {
    const { before, after } = this;
    if (before === after)
      return { start: range.start, end: range.end, agreement: Infinity, moved: (it) => it };
    const from = before.indexOf(range.start);
    const words = before.text.slice(from, before.indexOf(range.end - 1) + 1);
    if (words === '') return undefined;
    const [olds, news] = [
      placesOf(words, before.text, before.text, from),
      placesOf(words, after.text, before.text, from),
    ];
    const agreement = (old: number, place: number): number =>
      sameRun(before.text, old - 1, after.text, place - 1, -1) +
      sameRun(before.text, old + words.length, after.text, place + words.length, 1);
    const best = bestOf(news, (place) => agreement(from, place));
    const inTurn = olds.length === news.length ? news[olds.indexOf(from)] : undefined;
    const place = best.length === 1 ? best[0] : best.find((it) => it === inTurn);
    if (place === undefined) return undefined;
    // The same words may have stood twice. Then the place must suit ours better than it suits the other.
    const owners = bestOf(olds, (old) => agreement(old, place));
    if (!owners.includes(from) || (owners.length > 1 && place !== inTurn)) return undefined;
    if (
      words.length < TELLING_LENGTH &&
      agreement(from, place) < LEAST_AGREEMENT &&
      !isParagraph(before.text, from, words)
    ) {
      return undefined;
    }
    const moved = (offset: number): number => {
      const index = before.indexOf(offset);
      const at = place + index - from;
      return Math.min(after.originOf(at) + offset - before.originOf(index), after.originOf(at + 1));
    };
    const whole = this.wholeLineEnds(moved);
    return {
      start: whole(range.start),
      end: whole(range.end),
      agreement: words.length + agreement(from, place),
      moved: whole,
    };
  }

  /** A rewrite's edits in today's text, with that text's line ends. */
  editsOf(change: Change, found: Tracked): Edit[] {
    if (this.before === this.after) return change.edits;
    const lineEnd = /\r\n?|\n/.exec(this.now.slice(found.start))?.[0] ?? /\r\n?|\n/.exec(this.now)?.[0];
    return change.edits.map(({ start, end, text }) => ({
      start: found.moved(start),
      end: found.moved(end),
      text: lineEnd ? text.replace(/\r\n?|\n/g, lineEnd) : text,
    }));
  }

  private wholeLineEnds(moved: (offset: number) => number): (offset: number) => number {
    return (offset) => {
      const at = moved(offset);
      return this.now.startsWith('\r\n', at - 1) && at > 0 ? at + 1 : at;
    };
  }
}

/** Where the words stand in a text, and not as part of a longer word unless they were so at `from` in `model`. */
function placesOf(words: string, text: string, model: string, from: number): number[] {
  const isInWord = (it: string, at: number): boolean =>
    WORD_CHARACTER.test(it[at - 1] ?? '') && WORD_CHARACTER.test(it[at] ?? '');
  const places: number[] = [];
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
    if ([0, words.length].every((edge) => isInWord(text, at + edge) === isInWord(model, from + edge)))
      places.push(at);
  }
  return places;
}

function sameRun(a: string, inA: number, b: string, inB: number, step: 1 | -1): number {
  let length = 0;
  while (
    length < REACH &&
    a[inA + length * step] !== undefined &&
    a[inA + length * step] === b[inB + length * step]
  )
    length++;
  // Two texts that end together agree as far as they can.
  const isAtEdge = (a[inA + length * step] ?? b[inB + length * step]) === undefined;
  return isAtEdge ? length + LEAST_AGREEMENT : length;
}

function bestOf(places: readonly number[], scoreOf: (place: number) => number): number[] {
  const scores = places.map(scoreOf);
  const best = scores.reduce((most, it) => Math.max(most, it), 0);
  return places.filter((_, at) => scores[at] === best);
}

/** Such words have no neighbour that would move with them. */
function isParagraph(text: string, from: number, words: string): boolean {
  const opening = text.slice(text.lastIndexOf('\n', from) + 1, from);
  const closing = words.endsWith('\n') ? '' : (text.slice(from + words.length).split('\n', 1)[0] ?? '');
  return !WORD_CHARACTER.test(opening + closing);
}
