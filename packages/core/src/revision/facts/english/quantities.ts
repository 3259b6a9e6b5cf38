import { matchAt } from '../../../formats/finder.ts';
import { groupMatched } from './match.ts';

export interface Quantity {
  value: number;
  /** The same however it is written: `ms` for "milliseconds". */
  unit?: string;
  /** Equal for equal amounts, such as 60 minutes and one hour. */
  key: string;
  /** "One", "both", "daily" and the like, which good prose adds and drops freely. */
  weak: boolean;
  end: number;
}

const list = (words: string): string[] => words.trim().split(/\s+/);
const SMALL =
  list(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`);
const TENS = list('twenty thirty forty fifty sixty seventy eighty ninety');
const ORDINALS = list('first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth');
const SCALES: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 };
const SHORT_SCALES: Record<string, number> = { k: 1e3, m: 1e6, b: 1e9, bn: 1e9 };
const CURRENCIES: Record<string, string> = { $: 'usd', '€': 'eur', '£': 'gbp', '¥': 'jpy' };
const SECONDS_IN: Record<string, number> = { ms: 0.001, s: 1, min: 60, h: 3600, day: 86400, week: 604800 };
const MONTHS_IN: Record<string, number> = { month: 1, quarter: 3, year: 12 };

/** Words that are an amount by themselves, each written as one that is read by the rules below. */
const AMOUNTS: Record<string, string> = {
  ...{
    'half an hour': '30 min',
    half: '50%',
    fortnight: '2 weeks',
    twice: '2',
    'a quarter of': '25%',
    'a third of': '33%',
    both: '2',
    single: '1',
  },
  ...{ hourly: '1 h', daily: '1 day', nightly: '1 day', weekly: '1 week', monthly: '1 month' },
  ...{ quarterly: '3 months', yearly: '1 year', annually: '1 year', annual: '1 year' },
  ...Object.fromEntries(ORDINALS.map((it, at) => [it, `${at + 1}`])),
};

/** A unit, then its other spellings. Each may take an "s", and a hyphen stands for a space too. */
const UNITS =
  list(`percentage-point %,percent,per-cent business-day,working-day ms,msec,millisecond s,sec,second min,minute h,hr,hour
  day,d,night week,wk month,mo quarter year,yr byte bit px,pixel x,×,times-as °c,degrees-celsius °f,degrees-fahrenheit
  kbps,kilobits-per-second mbps,megabits-per-second gbps,gigabits-per-second kb,kilobyte mb,megabyte gb,gigabyte
  tb,terabyte kib mib gib hz,hertz km/h,kph,kilometres-per-hour,kilometers-per-hour mph,miles-per-hour
  psi,pounds-per-square-inch bar mm,millimetre,millimeter cm,centimetre,centimeter km,kilometre,kilometer
  m,metre,meter mile ft,foot,feet inch,inche ml,millilitre,milliliter l,litre,liter mg,milligram kg,kilo,kilogram
  g,gram lb oz,ounce w,watt kw,kilowatt v,volt tsp,teaspoon tbsp,tablespoon usd,dollar eur,euro,€ gbp cent
  pt cup gal,gallon acre ha,hectare dpi ppi rpm,revolutions-per-minute mg/kg
  row,record character,char word line token`).map((it) => it.split(','));
const spellings = (names: string[]): string => `((?:${names.join('|').replaceAll('-', '[ -]')})s?)`;
const UNIT = new RegExp(`[ -]?(?:${UNITS.map(spellings).join('|')})(?![\\p{L}\\d'·²³])`, 'uy');
/** No word looks like these, so they are units as they are written: "MBps", "mW", "cm³", "ppm". */
const SYMBOL =
  / ?(\p{L}{1,4}(?:[·⋅]\p{L}{1,4}|[²³])|[kMG](?:Bps|[bB]\/s)|[kmM][WVAN]|(?<= )[AN]\b|[a-z][A-Z][a-z]?|(?!vs)[b-df-hj-np-tv-xz]{3})(?![\p{L}\d'-]|\.\w)/uy;

const AMOUNT = new RegExp(`(?:${Object.keys(AMOUNTS).join('|')})\\b`, 'y');
const DIGITS =
  /(?:([$€£¥]) ?|(usd|eur|gbp) )?((?<![\w)%])[-−])?(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*\.?\d+)(?:st|nd|rd|th)?/y;
const WORDS = new RegExp(
  `(?:(${TENS.join('|')})(?:[ -](${SMALL.slice(1, 10).join('|')}))?|(${SMALL.join('|')}))\\b`,
  'y',
);
const ONE = /(?:an?|per|every|each)(?= (?!second \w))|\/(?=[a-z])/y;
const SCALE = new RegExp(
  ` (${Object.keys(SCALES).join('|')})\\b|( and a half)| and (?=(?:${[...TENS, ...SMALL].join('|')})\\b)(?<=hundred and )|(k|bn|(?<=[$€£][\\d.]+)[mb])\\b`,
  'y',
);

/** A number with its unit. `text` is `written` in lower case. "Per month" and "monthly" are one month. */
export function readQuantity(written: string, text: string, at: number): Quantity | undefined {
  const phrase = matchAt(AMOUNT, text, at)?.[0] ?? '';
  const known = phrase && readQuantity('', AMOUNTS[phrase] ?? '', 0);
  if (known) return { ...known, end: at + phrase.length, weak: !/^(?:half an|fort|twice|a )/.test(phrase) };
  const [digits, words] = [matchAt(DIGITS, text, at), matchAt(WORDS, text, at)];
  const [number] = digits ?? words ?? matchAt(ONE, text, at) ?? [];
  if (!number) return undefined;
  let value = digits ? Number(digits[4]?.replaceAll(',', '')) * (digits[3] ? -1 : 1) : 1;
  if (words)
    value = (words[1] ? 20 + 10 * TENS.indexOf(words[1]) : 0) + SMALL.indexOf(words[2] ?? words[3] ?? 'zero');
  let end = at + number.length;
  for (let scale = matchAt(SCALE, text, end); scale; scale = matchAt(SCALE, text, end)) {
    value = scale[2] ? value + 0.5 : value * (SCALES[scale[1] ?? ''] ?? SHORT_SCALES[scale[3] ?? ''] ?? 1);
    end += scale[0].length;
    const rest = scale[0] === ' and ' ? readQuantity(written, text, end) : undefined;
    if (rest)
      return {
        ...rest,
        value: value + rest.value,
        key: `${value + rest.value}${rest.unit ?? ''}`,
        weak: false,
      };
  }
  const isImplied = !digits && !words && value === 1;
  const currency = digits?.[2] ?? CURRENCIES[digits?.[1] ?? ''];
  const [symbol, listed] = currency ? [] : [matchAt(SYMBOL, written, end), matchAt(UNIT, text, end)];
  const isCased = symbol && (!listed || /Bps$|\/s$|^m[A-Z]$/.test(symbol[0].trim()));
  const unit = currency ?? (isCased ? symbol[1] : groupMatched(listed ?? null, UNITS)?.[0]);
  end += (isCased ? symbol : listed)?.[0].length ?? 0;
  if (unit && text.startsWith(' and a half', end)) [value, end] = [value + 0.5, end + ' and a half'.length];
  const [seconds, months] = [SECONDS_IN[unit ?? ''], MONTHS_IN[unit ?? '']];
  if ((isImplied && !seconds && !months) || (!unit && /[a-z_]/.test(text[end] ?? ''))) return undefined;
  const amount = Number((value * (seconds ?? months ?? (unit === 'cent' ? 0.01 : 1))).toPrecision(15));
  // 3.10 is not 3.1 when it follows a product's name.
  const figure = !unit && /^\d+\.\d+0$/.test(number) ? number : amount;
  const key = `${figure}${seconds ? 's' : months ? 'month' : unit === 'cent' ? 'usd' : (unit ?? '')}`;
  return { value, unit, key, end, weak: isImplied || (!digits && !unit && value <= 1) };
}
