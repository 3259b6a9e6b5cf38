import { IRREGULAR_FORMS } from '../../../language/irregular.ts';
import { wordSet } from '../../../language/word-set.ts';

/** Grammar, and words that only join sentences. They may come and go unremarked. */
export const GLUE = wordSet(`
a an the this that these those it its itself they them their he she him her his we us our ours you your yourself i me my who whom whose which
what there here is are was were be been being am has have had having do does did will would of in on at to for with as into onto upon about
and but yet also too however moreover furthermore additionally please`);

/** Words that pad or praise. To drop one is a cut. */
export const FILLER = wordSet(`
very quite really truly actually basically essentially simply just literally honestly frankly obviously clearly certainly definitely
absolutely totally highly extremely incredibly importantly notably crucially interestingly remarkably ultimately indeed kindly naturally
unfortunately fortunately thankfully happily easily effortlessly seamlessly merely mere whopping amazing awesome great fantastic wonderful
incredible excellent exceptional impressive remarkable stunning beautiful elegant delightful handy trusty powerful robust seamless effortless
intuitive comprehensive innovative revolutionary groundbreaking transformative unparalleled cutting-edge state-of-the-art world-class
best-in-class game-changing blazing blazingly crucial vital pivotal invaluable exciting`);

/** Words that say little alone. A change to one is shown, but they make no statement and deny nothing. */
const VAGUE = `
use make take give go come put get provide offer deliver serve become perform conduct carry occur happen see look note want mean say live
thing way something anything everything stuff kind lot bit fact basis time point case example instance following below above next one
such other another own same some many much more most each every all any both various several multiple specific particular available
by from up down out over via through across around within between like than how why where whether even still already now again well ever
though although instead rather good best better easy simple important key essential ready new right sure first finally`;

/** Words of feeling, metaphor and talk about the text. A sentence that holds one may state nothing. */
export const CHATTER = wordSet(`
journey adventure landscape realm tapestry testament cornerstone milestone era world magic wizardry science sauce breeze gimmick
changer wealth excellence commitment empower empowers unlock unlocks unleash elevate supercharge embrace embark delve dive explore
excited thrilled proud pleased delighted happy glad thank thanks welcome congratulations enjoy enjoys hope love joy luck sorry trust
imagine wondering curious matters news scoop story takeaway conclusion summary hello goodbye future truth honest period simple easy easier
heart mind peace life history surprise surprises daunting hassle headache worry fear misconception myth reflects underscores ambitions
guide section article`);

/** Set phrases that mean nothing, though some hold a "should", "not" or "if". They match lower case. */
export const IDIOMS = [
  'it (?:should|must|can|may) (?:also )?be (?:noted|said|mentioned|stressed|emphasi[sz]ed|pointed out|remembered)',
  "it(?:'s| is) (?:also )?(?:worth \\w+ing(?: out)?|(?:important|crucial|essential|vital) to (?:note|remember|understand|mention|highlight|know|point out))|it bears \\w+ing",
  'be (?:advised|aware|mindful|sure to)|make sure to|note that|(?:keep|bear) in mind|rest assured|as you (?:can|may|might) (?:see|know)|go ahead and',
  "(?:(?:do|does|did|is|are)(?:n't| not)|not) (?:just|only|merely)|it goes without saying|needless to say|without (?:further ado|a doubt)|last but not least",
  "make no mistake|look no further|no (?:doubt|worries|secret)|(?:do not|don't) (?:worry|forget|hesitate)|never been \\w+er|like never before|(?:can't|cannot) (?:stress|emphasi[sz]e) (?:this )?enough|no exceptions",
  "when it comes to|at the end of the day|in (?:short|summary|conclusion|essence|other words|a nutshell|addition)|(?:to put it simply|simply put)|plain and simple|what's more",
  'to be (?:\\w+ )?(?:clear|honest|fair)|best of all|first of all|under the hood|heads up|pro tip|as well(?: as)?|on the other hand|of course|in fact|at all|if you have any questions',
];

/** Each group is one idea, in plain and inflated words. */
const SYNONYMS = `use utilize utilise leverage employ|start begin commence initiate|help assist facilitate|buy purchase|try attempt|show display
keep retain|stay remain|extra additional|about approximately roughly|enough sufficient|get obtain|many numerous|choose select pick|change modify alter
check verify|delete remove|whole entire|allow permit|each every|app application|repo repository|doc documentation|config configuration
info information|folder directory|so therefore thus hence consequently|though although|toward towards|among amongst|via through`;

const INFLECTION = /(?<=..)(?:ie[sd]|(?<=[aeiouy].*)(?:ings?|(?<!e)ed)|(?<![su])s)$/;
const DERIVATION = /(?<=....)(?:ication|ation|ment|ion|ance|ence|ally|ly|al|ate?)$/;

const groupsOf = (table: string): string[][] =>
  table
    .trim()
    .split(/[|\n]/)
    .map((it) => it.split(' '));
const byFirst = (groups: string[][]): Map<string, string> =>
  new Map(groups.flatMap((group) => group.map((it): [string, string] => [it, group[0] ?? it])));
const BASES = byFirst(groupsOf(IRREGULAR_FORMS));

function root(word: string): string {
  const base = (BASES.get(word) ?? word).replace(INFLECTION, '').replace(DERIVATION, '');
  const american = base.replace(/(?<=...)our$/, 'or').replace(/(?<=...[iy])s(e?)$/, 'z$1');
  return american.replace(/(?<=..)[eyi]$/, '').replace(/(?<=..)(.)\1$/, '$1');
}

const IDEAS = byFirst(groupsOf(SYNONYMS).map((group) => group.map(root)));

/** A key that the forms of one lower-case word share with its synonyms. */
export function stem(word: string): string {
  const key = root(word);
  return IDEAS.get(key) ?? key;
}

const VAGUE_STEMS = new Set(VAGUE.trim().split(/\s+/).map(stem));

export function isVague(word: string): boolean {
  return VAGUE_STEMS.has(stem(word)) || CHATTER.has(word);
}

const DENIALS = `enable disable|activate deactivate|include exclude omit|allow forbid prohibit disallow deny|accept reject|connect disconnect`;
const DENIED = new Map(
  groupsOf(DENIALS).flatMap(([word = '', ...denials]) => denials.map((it) => [root(it), word] as const)),
);
const PREFIX =
  /^(?:non-?(?=\w{3})|un(?!der|i[fnoqtvx]|less|til|leash)(?=\w{4})|(?:in|im|il|ir)(?=valid|compatib|possib|complete|correct|secure|active|access|sufficient|eligib|consistent|mutable|reversib|legal|visib|sensitive))/;

/** The word that a lower-case word denies, as "supported" for "unsupported". */
export function deniedBy(word: string): string | undefined {
  return PREFIX.test(word) ? word.replace(PREFIX, '') : DENIED.get(root(word));
}

/** Words of one group are opposites. A slash joins those that agree. */
const OPPOSITES = groupsOf(`
on off|yes no|up down|always usually/often/typically/generally sometimes rarely|all/every most some/few/any|both either|allow prevent/block|true false|pass/succeed fail
increase/raise/rise/grow decrease/reduce/lower/fall/drop|more/higher/larger less/fewer/lower/smaller|longer shorter|faster slower|above below
first last|next previous|oldest/earliest newest/latest|earlier/older later/newer|upload download|import export|read write|input output|push pull
encrypt decrypt|public private|internal external|local remote|inside outside|automatic manual|synchronous asynchronous|ascending descending
start stop|open close|add/create delete|show hide|client server|source destination|temporary permanent|free paid|left right|top bottom
online offline|major minor|positive negative|same different|high low|hot cold|warning error
millisecond second minute hour day week month year|byte kilobyte megabyte gigabyte`).map((sides) =>
  sides.map((side) => side.split('/').map(stem)),
);

export function areOpposites(a: string, b: string): boolean {
  const [first, second] = [stem(a), stem(b)];
  return OPPOSITES.some((sides) => {
    const [one, other] = [first, second].map((key) => sides.findIndex((side) => side.includes(key)));
    return one !== -1 && other !== -1 && one !== other;
  });
}
