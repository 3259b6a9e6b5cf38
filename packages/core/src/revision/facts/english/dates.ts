import { matchAt } from '../../../formats/finder.ts';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const MONTH = `(${MONTHS.map((name) => `${name}|${name.slice(0, 3)}\\.?`).join('|')}|sept\\.?)`;
const HOURS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const DAY = '(\\d{1,2})(?:st|nd|rd|th)?';
const NEVER_AFTER_MODAL =
  'and|or|but|at|to|in|on|by|for|from|with|as|if|so|because|when|after|before|until|unless|the|a|we|is|was|will';
const YEAR = '(?:,? (\\d{4}))?';

const month = (name = ''): number => MONTHS.findIndex((it) => it.startsWith(name.slice(0, 3))) + 1;
const calendar = (year: string | undefined, number: number, day?: string): string =>
  [year && `y${year}`, `m${number}`, day && `d${Number(day)}`].filter(Boolean).join(' ');
const sticky = (source: string): RegExp => new RegExp(`(?:${source})(?![\\w])`, 'y');

const FORMS: [RegExp, (found: RegExpExecArray) => string][] = [
  [sticky('(\\d{4})[-/](\\d\\d)[-/](\\d\\d)'), ([, y, m, d]) => calendar(y, Number(m), d)],
  [sticky(`${DAY} (?:of )?(?!may [a-z]{2})${MONTH}${YEAR}`), ([, d, m, y]) => calendar(y, month(m), d)],
  [sticky(`${DAY} (?:of )?may(?= (?:${NEVER_AFTER_MODAL})\\b)`), ([, d]) => calendar(undefined, 5, d)],
  [sticky(`${MONTH} (?:the )?${DAY}${YEAR}`), ([, m, d, y]) => calendar(y, month(m), d)],
  [sticky(`${MONTH},? (?:of )?(\\d{4})`), ([, m, y]) => calendar(y, month(m))],
  [
    sticky(
      `(?<=(?:in|of|by|until|since|from|to|next|last|early|late) )${MONTH}(?<!\\.)|(${MONTHS.filter((it) => !it.startsWith('ma')).join('|')})`,
    ),
    ([, m, alone]) => calendar(undefined, month(m ?? alone)),
  ],
  [sticky('(mon|tues|wednes|thurs|fri|satur|sun)days?'), ([, day]) => `${day}day`],
  [
    sticky('(\\d{1,2})(?::(\\d\\d))? ?([ap])\\.?m'),
    ([, h, m, half]) => `t${(Number(h) % 12) + (half === 'p' ? 12 : 0)}:${m ?? '00'}`,
  ],
  [sticky('(\\d{1,2}):(\\d\\d)(?!:)'), ([, h, m]) => `t${Number(h)}:${m}`],
  [
    sticky(`(\\d{1,2}|${HOURS.join('|')}) o'clock`),
    ([, h = '']) => `t${HOURS.indexOf(h) + 1 || Number(h)}:00`,
  ],
  [sticky('noon|midday|midnight'), ([word]) => (word === 'midnight' ? 't0:00' : 't12:00')],
];

const MAY_OPEN_DATE =
  /\d|jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|[a-z]{3,6}day|noon|mid|[a-z]{3,6} o'/y;

/** A date or time at an offset of lower-case text. Its key is the same however it is written. */
export function readDate(text: string, at: number): { key: string; end: number } | undefined {
  if (!matchAt(MAY_OPEN_DATE, text, at)) return undefined;
  for (const [form, keyOf] of FORMS) {
    const found = matchAt(form, text, at);
    if (found) return { key: keyOf(found), end: form.lastIndex };
  }
  return undefined;
}
