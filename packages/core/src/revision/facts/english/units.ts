import { matchAt } from '../../../formats/finder.ts';
import { groupMatched } from './match.ts';

const SIZES = { k: 'kilo', M: 'mega', G: 'giga', T: 'tera', P: 'peta' };
const PREFIXES = { '': '', n: 'nano', µ: 'micro', m: 'milli', ...SIZES };
const PHYSICAL = {
  Wh: 'watt[ -]hour',
  Ah: 'amp(?:ere)?[ -]hour',
  Pa: 'pascal',
  W: 'watt',
  V: 'volt',
  A: 'amp(?:ere)?',
  J: 'joule',
  N: 'newton',
  Ω: 'ohm',
};

/** Each row is a unit, and a pattern of the ways to write it. */
type Spellings = [unit: string, pattern: string][];

const PREFIXED: Spellings = Object.entries(PREFIXES).flatMap(([letter, prefix]) =>
  Object.entries(PHYSICAL).map(([symbol, name]): [string, string] => [letter + symbol, `${prefix}${name}s?`]),
);

/** Symbols whose case says which unit is meant: megabits or megabytes, milliwatts or megawatts. */
const CASED: Spellings = [
  ...Object.keys(SIZES).flatMap((letter): Spellings => {
    const size = letter === 'k' ? '[kK]' : letter;
    return [
      [`${letter}B/s`, `${size}B(?:ps|/s)`],
      [`${letter}bit/s`, `${size}b(?:ps|/s)`],
      [`${letter}bit`, `${letter.toUpperCase()}b`],
    ];
  }),
  ['N·m', 'N[ -]?m'],
  ...PREFIXED.map(([unit]): [string, string] => [unit, unit]),
];

/** In lower case. Longer spellings come before those that they start with. */
const SPELLED: Spellings = [
  ...Object.entries(SIZES).flatMap(([letter, prefix]): Spellings => {
    const size = letter.toLowerCase();
    return [
      [`${letter}bit/s`, `${size}bps|${size}bit/s|${prefix}bits? (?:per|a) second`],
      [`${letter}B/s`, `(?:${size}b|${prefix}bytes?)(?:/s| (?:per|a) second)`],
      [`${letter}bit`, `${size}bits?|${prefix}bits?`],
      [`${letter}B`, `${size}b|${prefix}bytes?`],
      [`${letter}iB`, `${size}ib|${prefix.slice(0, 2)}bibytes?`],
      [`${letter}Hz`, `${size}hz|${prefix}hertz`],
    ];
  }),
  ...Object.entries({
    points: 'percentage points?|pp',
    bp: 'basis points?',
    '%': '%|per ?cent',
    'business day': '(?:business|working) days?',
    'business hour': '(?:business|working) hours?',
    ns: 'ns|nanoseconds?',
    us: '[µμ]s|microseconds?',
    ms: 'ms|msecs?|milliseconds?',
    s: 's|secs?|seconds?',
    min: 'mins?|minutes?',
    h: 'h|hrs?|hours?',
    day: 'd|(?:calendar )?days?|nights?',
    week: 'weeks?|wks?',
    month: 'months?|mo',
    quarter: 'quarters?',
    year: 'years?|yrs?',
    byte: 'bytes?',
    bit: 'bits?',
    Hz: 'hz|hertz',
    px: 'px|pixels?(?! per inch)',
    pt: 'pts?',
    dB: 'db|decibels?',
    kW: 'kw',
    kWh: 'kwh',
    mAh: 'mah',
    W: 'w',
    V: 'v',
    rem: 'rem',
    em: 'em',
    x: 'x|×|times(?= (?:as|[a-z]+er|more|less)\\b)|fold',
    celsius: '° ?c|(?:degrees )?(?:celsius|centigrade)|degrees c',
    fahrenheit: '° ?f|(?:degrees )?fahrenheit|degrees f',
    'km/h': 'km/h|kph|(?:km|kilomet(?:er|re)s?) (?:per|an) hour',
    mph: 'mph|miles? (?:per|an) hour',
    psi: 'psi|pounds? per square inch',
    N·m: 'n[·⋅-]m|newton[ -]met(?:er|re)s?',
    ft·lb: 'ft[·⋅ -]lbs?|lb[·⋅ -]ft|foot[ -]pounds?',
    'm²': 'm²|sq\\.? ?m|square met(?:er|re)s?',
    'ft²': 'ft²|sq\\.? ?ft|square f(?:oo|ee)t',
    rpm: 'rpm|revolutions per minute',
    dpi: 'dpi|dots per inch',
    ppi: 'ppi|pixels per inch',
    kcal: 'kcal|(?:kilo)?calories',
    fps: 'fps|frames (?:per|a) second',
    mm: 'mm|millimet(?:er|re)s?',
    cm: 'cm|centimet(?:er|re)s?',
    km: 'km|kilomet(?:er|re)s?',
    m: 'm|met(?:er|re)s?',
    mile: 'mi|miles?',
    yard: 'yds?|yards?',
    foot: 'ft|foot|feet',
    inch: 'inch(?:es)?',
    ha: 'ha|hectares?',
    ml: 'ml|millilit(?:er|re)s?',
    l: 'l|lit(?:er|re)s?',
    gal: 'gal|gallons?',
    µg: '[µμ]g|mcg|micrograms?',
    mg: 'mg|milligrams?',
    kg: 'kg|kilos?|kilograms?',
    g: 'g|grams?',
    ton: 'ton(?:ne)?s?',
    lb: 'lbs?',
    oz: 'oz|ounces?',
    tsp: 'tsp|teaspoons?',
    tbsp: 'tbsp|tablespoons?',
    usd: 'usd|(?:us )?dollars?',
    eur: 'eur|euros?|€',
    gbp: 'gbp',
    row: 'rows?|records?',
    cent: 'cents?',
    character: 'char(?:acter)?s?',
    ...Object.fromEntries(
      'acre atm bar cup iu mol pint quart knot word line token column'
        .split(' ')
        .map((it) => [it, `${it}s?`]),
    ),
  }),
  ...PREFIXED,
];

const patternOf = (rows: Spellings): RegExp =>
  new RegExp(`[ -]?(?:${rows.map(([, it]) => `(${it})`).join('|')})(?![\\p{L}\\d'·²³])`, 'uy');
const CASED_UNIT = patternOf(CASED);
const SPELLED_UNIT = patternOf(SPELLED);

/** A dose or a density is one unit. A period is read on its own, since it is worded in many ways. */
const PER = /(?:\/| per )(?=(?:kg|m?l|kilograms?|(?:milli)?lit(?:er|re)s?)\b)/y;

/** No word looks like these, so they are units that the tables lack: "kg·m", "cm³", "dBm", "ppm". */
const SYMBOL =
  / ?(\p{L}{1,4}(?:[·⋅]\p{L}{1,4}|[²³])|[a-z]{1,2}[A-Z][a-z]?|(?!vs)[b-df-hj-np-tv-xz]{2,4})(?![\p{L}\d'-]|\.\w)/uy;

/** The unit that follows a figure, the same however it is written. `lower` is `text` in lower case. */
export function readUnit(text: string, lower: string, at: number): { unit: string; end: number } | undefined {
  const known = (pattern: RegExp, rows: Spellings, within: string) => {
    const unit = groupMatched(matchAt(pattern, within, at), rows)?.[0];
    return unit ? { unit, end: pattern.lastIndex } : undefined;
  };
  const listed = known(CASED_UNIT, CASED, text) ?? known(SPELLED_UNIT, SPELLED, lower);
  const per = listed && matchAt(PER, lower, listed.end) && readUnit(text, lower, PER.lastIndex);
  if (listed) return per ? { unit: `${listed.unit}/${per.unit}`, end: per.end } : listed;
  const symbol = matchAt(SYMBOL, text, at)?.[1];
  return symbol ? { unit: symbol, end: SYMBOL.lastIndex } : undefined;
}
