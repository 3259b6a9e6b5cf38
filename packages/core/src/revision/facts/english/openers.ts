import { isCommandVerb } from '../../../language/verbs.ts';
import { wordSet } from '../../../language/word-set.ts';

/** Too often nouns for a rule to call them commands. Here a wrong guess costs little. */
const LOOSE_COMMANDS = wordSet(`
access approve archive begin bring browse complete customize declare email encrypt file filter finish grab handle have join limit
manage migrate monitor name pay pin reduce register request share show skip split supply swap sync track treat view wrap`);

/** Other plain words that open a sentence with no article, and so look like names. */
export const BARE_OPENERS = wordSet(`
data support progress traffic memory storage latency throughput performance security privacy feedback software hardware content code text
output input work staff time space speed size cost price water food equipment maintenance coverage history mail audio video sync backup
new old large small big long short high low full free public private local remote daily empty invalid valid extra custom default
typical common current recent older newer larger smaller failed deleted existing unused expired shared stored cached`);

/** The word before one of these picks out which one is meant, as a name does. */
export const LABELLED_NOUNS = wordSet(`
team department desk office committee board lead manager officer plan tier edition role group region zone branch environment cluster channel tab menu`);

export function opensWithCommand(text: string): boolean {
  const word = /^\w+/.exec(text)?.[0].toLowerCase() ?? '';
  return isCommandVerb(word) || LOOSE_COMMANDS.has(word);
}
