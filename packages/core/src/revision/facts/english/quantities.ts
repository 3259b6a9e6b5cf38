import { matchAt } from '../../../formats/finder.ts';
import { readUnit } from './units.ts';

export interface Quantity {
  value: number;
  /** The same however it is written: `ms` for "milliseconds". */
  unit?: string;
}

interface QuantityMatch extends Quantity {
  end: number;
  /** "One", "both", "daily" and the like, which good prose adds and drops freely. */
  weak: boolean;
}

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(
  ' ',
);
const SCALES: Record<string, number> = {
  dozen: 12,
  hundred: 100,
  thousand: 1e3,
  k: 1e3,
  million: 1e6,
  billion: 1e9,
  bn: 1e9,
};
const CURRENCIES: Record<string, string> = { $: 'usd', '€': 'eur', '£': 'gbp', '¥': 'jpy' };

const SECONDS_IN: Record<string, number> = { ms: 0.001, s: 1, min: 60, h: 3600, day: 86400, week: 604800 };
const MONTHS_IN: Record<string, number> = { month: 1, quarter: 3, year: 12 };

const DIGITS =
  /(?:([$€£¥]) ?|(usd|eur|gbp) )?((?<![\w)%])[-−])?(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*\.?\d+)(?:st|nd|rd|th)?/y;
const WORDS = new RegExp(
  `(?:(${TENS.join('|')})(?:[ -](${SMALL.slice(1, 10).join('|')}))?|(${SMALL.join('|')}))\\b`,
  'y',
);
const SCALE = new RegExp(` ?(${Object.keys(SCALES).join('|')})\\b`, 'y');

const AND = / (?:and )?/y;
const AND_A_HALF = ' and a half';
const MONEY_SCALE = /[mb]\b/y;

const PERIODS: Record<string, string> = {
  hourly: 'h',
  daily: 'day',
  nightly: 'day',
  weekly: 'week',
  monthly: 'month',
  quarterly: 'quarter',
  yearly: 'year',
  annual: 'year',
  annually: 'year',
};
const PHRASES = new Map<string, Omit<QuantityMatch, 'end'>>([
  ['half an hour', { value: 30, unit: 'min', weak: false }],
  ['half of', { value: 50, unit: '%', weak: false }],
  ['a third of', { value: 33, unit: '%', weak: false }],
  ['a quarter of', { value: 25, unit: '%', weak: false }],
  ['one third of', { value: 33, unit: '%', weak: false }],
  ['two thirds', { value: 67, unit: '%', weak: false }],
  ['three quarters of', { value: 75, unit: '%', weak: false }],
  ['fortnight', { value: 2, unit: 'week', weak: false }],
  ['twice', { value: 2, weak: false }],
  ['half', { value: 50, unit: '%', weak: true }],
  ...['both', 'pair', 'double', 'doubled', 'doubles'].map((it) => [it, { value: 2, weak: true }] as const),
  ...['single', 'once'].map((it) => [it, { value: 1, weak: true }] as const),
  ...ORDINALS.map((it, index) => [it, { value: index + 1, weak: true }] as const),
  ...Object.entries(PERIODS).map(([it, unit]) => [it, { value: 1, unit, weak: true }] as const),
]);
const PHRASE = new RegExp(`(?:${[...PHRASES.keys()].join('|')})\\b`, 'y');
const ONE_OF = /(?:every other|an?|per|every|each)(?= )|\/(?=[a-z])/y;

/** A number with its unit. `text` is `written` in lower case. "Per month" and "monthly" are one month. */
export function readQuantity(written: string, text: string, at: number): QuantityMatch | undefined {
  const phrase = matchAt(PHRASE, text, at)?.[0] ?? '';
  const known = PHRASES.get(phrase);
  if (known) return { ...known, end: at + phrase.length };
  const number = readNumber(text, at);
  if (!number) return undefined;
  const { implied, ...quantity } = number;
  const short = quantity.unit && matchAt(MONEY_SCALE, text, quantity.end)?.[0];
  if (short)
    return { ...quantity, value: quantity.value * (short === 'm' ? 1e6 : 1e9), end: quantity.end + 1 };
  let scaled = false;
  for (let scale = matchAt(SCALE, text, quantity.end); scale; scale = matchAt(SCALE, text, quantity.end)) {
    quantity.value *= SCALES[scale[1] ?? ''] ?? 1;
    quantity.end += scale[0].length;
    scaled = true;
  }
  if (scaled) quantity.weak = false;
  const rest = scaled && matchAt(AND, text, quantity.end) && matchAt(WORDS, text, AND.lastIndex);
  if (rest) Object.assign(quantity, { value: quantity.value + spelledValue(rest), end: WORDS.lastIndex });
  const found = quantity.unit ? undefined : readUnit(written, text, withHalf(quantity, text).end);
  if (implied && !scaled && (!isPeriod(found?.unit) || /^a second \w/.test(text.slice(at, at + 10))))
    return undefined;
  if (found) return withHalf({ ...withHalf(quantity, text), ...found, weak: implied && !scaled }, text);
  return /[a-z_]/.test(text[quantity.end] ?? '') ? undefined : quantity;
}

function readNumber(text: string, at: number): (QuantityMatch & { implied: boolean }) | undefined {
  const digits = matchAt(DIGITS, text, at);
  if (digits) {
    const [all, symbol, code, minus, figure = ''] = digits;
    const value = Number(figure.replaceAll(',', '')) * (minus ? -1 : 1);
    return {
      value,
      unit: code ?? CURRENCIES[symbol ?? ''],
      end: at + all.length,
      weak: false,
      implied: false,
    };
  }
  const words = matchAt(WORDS, text, at);
  if (words) {
    const value = spelledValue(words);
    return { value, end: at + words[0].length, weak: value <= 1, implied: false };
  }
  const article = matchAt(ONE_OF, text, at)?.[0];
  return article
    ? { value: article === 'every other' ? 2 : 1, end: at + article.length, weak: true, implied: true }
    : undefined;
}

function spelledValue([, tens, ones, small]: RegExpExecArray): number {
  return (tens ? 20 + 10 * TENS.indexOf(tens) : 0) + SMALL.indexOf(ones ?? small ?? 'zero');
}

/** The half stands before the unit or after it: "two and a half hours", "an hour and a half". */
function withHalf(quantity: QuantityMatch, text: string): QuantityMatch {
  if (!text.startsWith(AND_A_HALF, quantity.end)) return quantity;
  return { ...quantity, value: quantity.value + 0.5, end: quantity.end + AND_A_HALF.length, weak: false };
}

export function isPeriod(unit = ''): boolean {
  return unit in SECONDS_IN || unit in MONTHS_IN;
}

/** Equal for equal amounts, such as 60 minutes and one hour. */
export function quantityKey({ value, unit = '' }: Quantity): string {
  if (unit === 'cent') return quantityKey({ value: value / 100, unit: 'usd' });
  const inSeconds = SECONDS_IN[unit];
  const inMonths = MONTHS_IN[unit];
  const amount = Number((value * (inSeconds ?? inMonths ?? 1)).toPrecision(15));
  return `${amount}${inSeconds ? 's' : inMonths ? 'month' : unit}`;
}
