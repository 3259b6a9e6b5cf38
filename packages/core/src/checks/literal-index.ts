import { likelihood } from '../text/frequency.ts';

const KEYS = 0x10000;
/** The part of a key that stands for its last three characters. */
const LAST_THREE = 0xfff;

/**
 * Finds thousands of literals in one pass. Each is filed under three or four of its characters, or under its
 * rarest one if it is shorter. Unlike an automaton, this costs almost nothing to build at start-up.
 */
export class LiteralIndex<T> {
  // A table holds, for each key, the number of the last entry filed there. Entries count from 1.
  private readonly byFour = new Uint32Array(KEYS);
  private readonly byThree = new Uint32Array(LAST_THREE + 1);
  private readonly byOne = new Uint32Array(KEYS);
  private readonly entries: Entry<T>[] = [];

  add(literal: string, value: T): void {
    const { length } = literal;
    const keyStart = length < 3 ? rarestCharacter(literal) : rareStretch(literal);
    const keyEnd = keyStart + (length < 3 ? 1 : Math.min(length, 4));
    let key = 0;
    for (let index = keyStart; index < keyEnd; index++) key = roll(key, literal.charCodeAt(index));
    const table = length < 3 ? this.byOne : length === 3 ? this.byThree : this.byFour;
    if (length === 3) key &= LAST_THREE;
    table[key] = this.entries.push({ literal, keyEnd, value, previous: table[key] as number });
  }

  /** Calls back for each place where a literal stands, in no fixed order. */
  search(text: string, found: Found<T>): void {
    const { byFour, byThree, byOne } = this;
    let key = 0;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      key = roll(key, code);
      const four = byFour[key];
      const three = byThree[key & LAST_THREE];
      const one = byOne[code];
      if (four) this.confirm(four, text, index + 1, found);
      if (three) this.confirm(three, text, index + 1, found);
      if (one) this.confirm(one, text, index + 1, found);
    }
  }

  private confirm(last: number, text: string, keyEnd: number, found: Found<T>): void {
    for (let number = last; number > 0; ) {
      const { literal, keyEnd: reach, value, previous } = this.entries[number - 1] as Entry<T>;
      const start = keyEnd - reach;
      // One comparison settles nearly every case, and is much cheaper than the call.
      if (start >= 0 && text.charCodeAt(start) === literal.charCodeAt(0) && text.startsWith(literal, start)) {
        found(value, start, literal);
      }
      number = previous;
    }
  }
}

type Found<T> = (value: T, start: number, literal: string) => void;

interface Entry<T> {
  literal: string;
  /** Where in the literal its key ends. */
  keyEnd: number;
  value: T;
  /** The entry filed before it under the same key, or 0. */
  previous: number;
}

/** Four shifts push a character out of the key, so it always stands for the last four. */
function roll(key: number, code: number): number {
  return ((key << 4) ^ code) & (KEYS - 1);
}

/** The start of the first long word, since long words are rare, or else where two short ones meet. */
function rareStretch(literal: string): number {
  const longWord = literal.search(/[^ ]{5}/);
  return longWord >= 0 ? longWord : Math.max(0, literal.search(/[^ ] [^ ]{2}/));
}

function rarestCharacter(literal: string): number {
  const chances = literal.split('').map(likelihood);
  return chances.indexOf(Math.min(...chances));
}
