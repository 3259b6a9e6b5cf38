import { distance } from 'fastest-levenshtein';
import { IRREGULAR_FORMS } from '../../language/irregular.ts';
import { verbForms } from '../../language/verbs.ts';

/** Each group is the forms of one word. Forms that differ by one letter need no entry. */
const IRREGULAR = `${IRREGULAR_FORMS}
be am is are was were been being|have has had having|do does did done|a an|will would|shall should|can could|may might
good well better best|bad badly worse worst|far farther further farthest furthest|little less least|many much more most
i me my mine myself|we us our ours ourselves|he him his himself|she her hers herself|they them their theirs themselves
you your yours yourself|it its itself|this these|that those|who whom whose`;

const CONFUSED = `
their there they're|your you're|whose who's|to too two|accept except|affect effect|then than|fewer less|that which who|between among|lay lie
principal principle|cite site sight|right write rite|hear here|weather whether|where were wear we're|peace piece|peak peek pique|break brake
bear bare|allowed aloud|passed past|threw through thorough|know no|knew new|one won|hole whole|wait weight|way weigh|which witch|buy by bye
elicit illicit|eminent imminent|ensure insure assure|imply infer|allusion illusion|precede proceed|flaunt flout|lose loose|cue queue|of have
coarse course|council counsel|discreet discrete|pour pore poor|rain reign rein|role roll|sole soul|stair stare|steal steel|tail tale|vain vein
waist waste|plain plane|pair pare pear|meat meet|hour our are|heard herd|mail male|sea see|seen scene|sent scent cent|wood would|road rode
amount number|raise rise|sit set|conscience conscious|continual continuous|disinterested uninterested|emigrate immigrate|regardless irregardless`;

function groupsByWord(table: string): Map<string, string[][]> {
  const groups = new Map<string, string[][]>();
  for (const group of table
    .trim()
    .split(/[|\n]/)
    .map((it) => it.split(' '))) {
    for (const word of group) groups.set(word, [...(groups.get(word) ?? []), group]);
  }
  return groups;
}

const FORMS = groupsByWord(IRREGULAR);
const CONFUSIONS = groupsByWord(CONFUSED);

/** Whether one lower-case word mends another, and so brings in no wording of its own. */
export function corrects(removed: string, added: string): boolean {
  if (CONFUSIONS.get(removed)?.some((group) => group.includes(added))) return true;
  const bases = basesOf(removed);
  return isTypo(removed, added) || basesOf(added).some((base) => bases.includes(base));
}

/** "a lot" and "alot", or "do not" and "don't". */
export function joins(first: string, second: string, whole: string): boolean {
  const [head = '', tail] = whole
    .replace(/^won't$/, "willn't")
    .replace(/^can't$/, "cann't")
    .split(/n?'(?=t$)|'/);
  if (tail === undefined) return first + second === whole;
  return head === first && second.endsWith(tail);
}

const TWO_SLIPS_FROM = 7;
const LONGEST_WORD = 40;

function isTypo(a: string, b: string): boolean {
  const length = Math.max(a.length, b.length);
  if (length < 2 || length > LONGEST_WORD) return false;
  const slips = length < TWO_SLIPS_FROM ? 1 : 2;
  if (distance(a, b) <= slips) return true;
  // Two letters that changed places are one slip.
  return Array.from(
    { length: a.length - 1 },
    (_, at) => a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2),
  ).some((swapped) => distance(swapped, b) < slips);
}

/** The word, and each word that it could be a form of. */
function basesOf(word: string): string[] {
  const plain = word.replace(/'s?$/, '');
  const stem = plain.replace(/(?:e?s|ed|ing|er|est|ly)$/, '');
  const guesses = [
    stem,
    `${stem}e`,
    stem.replace(/i$/, 'y'),
    stem.replace(/(.)\1$/, '$1'),
    stem.replace(/v$/, 'f'),
    stem.replace(/v$/, 'fe'),
  ];
  const regular = guesses.filter(
    (base) => (base.length > 2 || FORMS.has(base)) && formsOf(base).includes(plain),
  );
  return [plain, ...regular].flatMap((base) => [
    base,
    ...(FORMS.get(base) ?? []).map(([first = '']) => first),
  ]);
}

function formsOf(base: string): string[] {
  const verb = verbForms(base);
  const degrees = verb
    .filter((it) => it !== base && it.endsWith('ed'))
    .flatMap((it) => [`${it.slice(0, -1)}r`, `${it.slice(0, -1)}st`]);
  return [
    ...verb,
    ...(base.length > 2 ? degrees : []),
    `${base.replace(/y$/, 'i')}ly`,
    base.replace(/fe?$/, 'ves'),
  ];
}
