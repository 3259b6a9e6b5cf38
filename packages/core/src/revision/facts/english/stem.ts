/** Each group is one idea. The first word stands for the rest: irregular forms, then plain and inflated synonyms. */
const SAME_IDEA = `
send sent transmit|write wrote written|build built|run ran execute|keep kept retain preserve maintain|hold held|lose lost loss
find found locate discover|choose chose chosen choice select pick|break broke broken|pay paid payment|buy bought purchase|sell sold
show shown display render present|hide hid hidden|know knew known|tell told inform notify|speak spoke spoken|think thought|throw threw thrown
catch caught|leave left|meet met|spend spent|freeze froze frozen|grow grew grown|child children|person people individual participant attendee|staff employee personnel|site location|state specify express|index indices
start begin began begun launch commence initiate startup|stop halt terminate cease|finish complete done|delete remove erase purge removal
create generate produce|change modify alter edit adjust|check verify validate confirm inspect|fix repair resolve|help assist facilitate
store save persist storage|need require|fast quick rapid speedy|large big huge|small tiny|error failure fail|issue problem bug
buy acquire acquisition|get receive obtain fetch retrieve grab|try tries tried attempt|include contain comprise|cost price|reply respond response
document doc documentation|configure config configuration setting|application app|repository repo|directory folder|information info
analyze analysis analyse|decide decision determine determination|describe description explain explanation|approve approval|email mail
increase rise rose risen raise climb boost bump|decrease fall fell fallen drop reduce reduction lower shrink slash cut plummet
allow permit|stay remain|ask request|extra additional|whole entire|main primary|same identical|old legacy outdated|replace swap`;

const INFLECTION = /(?<=...)(?:ie[sd]|ings?|ed|(?<!s)s)$/;
const DERIVATION =
  /(?<=....)(?:i[sz]ation|ication|ation|ment|ion|ance|ence|ity|ively|ive|ability|[ai]ble|ally|edly|ly|er|or|est|al|ate?|i[sz]e?)$/;

function root(word: string): string {
  const base = word.replace(INFLECTION, '').replace(DERIVATION, '').replace(DERIVATION, '');
  return base.replace(/(?<=...)[eyi]$/, '').replace(/(?<=..)(.)\1$/, '$1');
}

const IDEAS = new Map(
  SAME_IDEA.split(/[|\n]/).flatMap((group) => {
    const roots = group.trim().split(' ').map(root);
    return roots.map((it): [string, string] => [it, roots[0] ?? it]);
  }),
);

/** A rough key that the forms of one lower-case word share, and some of its synonyms. */
export function stem(word: string): string {
  const key = root(word);
  return IDEAS.get(key) ?? key;
}

/** The stems of some words that white space divides. */
export function stems(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/).map(stem));
}
