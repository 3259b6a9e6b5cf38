import { MASK } from '../document/document.ts';
import { letterRegex } from '../text/letters.ts';

const MASK_CODE = MASK.charCodeAt(0);
const [SPACE, QUOTE, APOSTROPHE, OPEN, CLOSE, HYPHEN] = [32, 34, 39, 40, 41, 45];
const [EN_DASH, EM_DASH] = [0x2013, 0x2014];
const LETTER_OR_DIGIT = letterRegex('^[\\p{L}\\p{N}]');

/** "1.", "2)", "(a)", "3.1 Title" or the number in "Step 4:", at the start of a sentence. */
const LABEL =
  /^(?:[•⁃◦] ?)?(?:(?:\d{1,3}(?:\.\d{1,3}){0,4}|[a-zA-Z])(?:\.\)|[.)]) |\((?:\d{1,3}|[a-z])\) |\d{1,2}(?:\.\d{1,2}){1,4} (?=[A-Z][a-z])|Step \d{1,3}(?:[.:)]|$))/;
const UNIT = new RegExp(
  ` (?:${[
    '[kKMGTP]i?[Bb](?:ps|it|/s)?|B|bps|[kMG]?Hz|[nµμum]s|s|secs?|mins?|h|hrs?|[kcmµμn]?m|[kmµμ]?g|m?[lL]',
    '[kmM]?[VW]|m?Ah?|k?Wh|[kM]?Pa|k?N|N[·.]?m|[kM]?Ω|dBm?|°[CF]?|K|psi|bar|rpm|fps|dpi|px|pt|r?em|ft|lbs?|oz',
    'mph|km/h|m/s|[ap]\\.m|[AP]\\.?M|[ap]m|USD|EUR|GBP|percent|degrees?(?: Celsius| Fahrenheit)?|inch(?:es)?|feet|foot',
    '(?:nano|micro|milli|centi|kilo|mega|giga|tera)?(?:second|byte|bit|met(?:er|re)|gram|lit(?:er|re)|volt|watt|ohm)s?',
    '(?:minute|hour|day|week|month|year|pixel|mile|pound|ounce|gallon|amp|ampere|newton|knot)s?',
  ].join('|')})(?![\\w-])`,
  'y',
);

/** Words as a reader counts them. Densities use this count. A masked span is one word. */
export function countWords(prose: string): number {
  let words = 0;
  let counted = false;
  for (let index = 0; index < prose.length; index++) {
    const code = prose.charCodeAt(index);
    if (separates(prose, index, code)) counted = false;
    else if (!counted && makesWord(prose, index, code)) {
      counted = true;
      words++;
    }
  }
  return words;
}

/** Words of one sentence as Simplified Technical English counts them. Length limits use this count. */
export function countSteWords(sentence: string): number {
  const label = LABEL.exec(sentence)?.[0] ?? '';
  let words = label.startsWith('Step') ? 1 : 0;
  let counted = false;
  // After one search to the end has failed, no more are made, which keeps the count linear.
  let mayClose = true;
  for (let index = label.length; index < sentence.length; index++) {
    const code = sentence.charCodeAt(index);
    if (separates(sentence, index, code)) {
      const afterUnit = counted && isDigit(sentence.charCodeAt(index - 1)) ? unitEnd(sentence, index) : 0;
      if (afterUnit > 0) index = afterUnit - 1;
      else counted = false;
    } else if (counted) {
      // The rest of a word changes nothing.
    } else if (makesWord(sentence, index, code)) {
      counted = true;
      words++;
    } else if (mayClose && (code === OPEN || code === QUOTE || code === APOSTROPHE)) {
      const close = code === OPEN ? closingBracket(sentence, index) : closingQuote(sentence, index, code);
      mayClose = close >= 0;
      if (mayClose) {
        index = close;
        counted = true;
        words++;
      }
    }
  }
  return words;
}

function unitEnd(sentence: string, offset: number): number {
  UNIT.lastIndex = offset;
  return UNIT.test(sentence) ? UNIT.lastIndex : 0;
}

/** The offset of the bracket that closes the one at `open`, or -1. */
function closingBracket(sentence: string, open: number): number {
  let depth = 0;
  for (let index = open; index < sentence.length; index++) {
    const code = sentence.charCodeAt(index);
    if (code === OPEN) depth++;
    else if (code === CLOSE && --depth === 0) return index;
  }
  return -1;
}

/** A quote that closes has no space before it and no letter after it, unlike an apostrophe. */
function closingQuote(sentence: string, open: number, quote: number): number {
  for (let index = open + 1; index < sentence.length; index++) {
    if (sentence.charCodeAt(index) !== quote) continue;
    if (quote === QUOTE) return index;
    const joinsWord = makesWord(sentence, index + 1, sentence.charCodeAt(index + 1));
    if (!joinsWord && sentence.charCodeAt(index - 1) !== SPACE) return index;
  }
  return -1;
}

/** A space, or a dash between words. An en dash between digits makes one range. */
function separates(text: string, index: number, code: number): boolean {
  if (code > HYPHEN) return code === EM_DASH || (code === EN_DASH && !isDigit(text.charCodeAt(index + 1)));
  if (code === HYPHEN) return text.charCodeAt(index + 1) === HYPHEN;
  return code <= SPACE && code !== MASK_CODE;
}

function makesWord(text: string, index: number, code: number): boolean {
  if (code < 128) return ((code | 32) >= 97 && (code | 32) <= 122) || isDigit(code) || code === MASK_CODE;
  const rest = text.slice(index, index + 2);
  return LETTER_OR_DIGIT(rest).test(rest);
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

const RUN = letterRegex(`[\\p{L}\\p{N}\\p{M}${MASK}]+(?:['-][\\p{L}\\p{N}\\p{M}${MASK}]+){0,40}`, 'g');
const DIGITS_ALONE = letterRegex("^[\\p{N}'-]+$");

/** Runs of letters and digits that hold a letter, as the surface profile counts. A masked span is one word. */
export function countLetterWords(sentence: string): number {
  return sentence.match(RUN(sentence))?.filter((run) => !DIGITS_ALONE(run).test(run)).length ?? 0;
}
