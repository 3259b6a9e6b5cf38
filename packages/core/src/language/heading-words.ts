import { isFunctionWord, PREPOSITIONS } from './lexicon.ts';
import { isCommandVerb } from './verbs.ts';
import { wordSet } from './word-set.ts';

/** Nouns and adjectives that fill the headings of manuals, and that no ending gives away. */
const COMMON =
  wordSet(`access account advanced agent alert analysis answer api app approach area argument asset audit
  backend backup basic batch behavior behaviour benchmark benefit best branch browser bug cache case category
  checklist class client cloud cluster code command common community component concept config constraint
  container content context control core cost coverage criteria current custom data database debug default
  demo design detail developer device directory document domain engine entry error event example feature field
  file filter flag flow folder framework full function future global goal group guide guideline handler health
  help history hook host image impact index info input interface issue item job key language layer level
  library license lifecycle limit link local loop main manual matrix memory message method metric mode model
  module name network new next node number object order output overview package page parameter path pattern
  phase pipeline plan platform plugin policy practice prerequisite problem process profile project provider
  query question quick rate remote repository request resource response result risk role rule runtime schema
  scope script secret server service setup size source stack standard start state status step storage strategy
  style suite summary support syntax system table target task team template term time tip token tool topic
  tutorial type usage user value variable view work workflow`);
const COMMON_ENDING = /...(?:ing|[st]ion|ment|ity|ness|[ae]nc[ey]|[ai]ble|ive|ture|ful|ous|i[sz]e|ical|ed)$/;

/** Names that a text may use in a heading alone, and whose words look common. */
const NAMES = wordSet(`android angular apache apple azure bash chrome claude debian docker english express
  fedora firefox flask git go google homebrew java linux markdown microsoft python rails react ruby rust safari
  slack spring swift ubuntu unicode unix windows january february march oracle maven gradle electron europe america american april june july august september
  october november december monday tuesday wednesday thursday friday saturday sunday`);
const NAME_PAIRS = new Set(
  `app engine, app store, claude code, claude desktop, cloud run, cloud functions, docker compose, docker desktop,
  docker hub, github actions, github pages, google cloud, red hat, stack overflow, studio code, visual studio,
  vs code, web services, windows server, active directory, apple silicon, key vault, secrets manager`.split(
    /,\s+/,
  ),
);

/** All of these take a word in lower case. */
export function isCommonWord(word: string): boolean {
  const stems = [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')];
  return (
    isFunctionWord(word) || stems.some((it) => COMMON.has(it) || isCommandVerb(it) || COMMON_ENDING.test(it))
  );
}

export function isKnownName(words: string): boolean {
  return NAMES.has(words) || NAME_PAIRS.has(words);
}

/** A word that title case leaves in lower case, in one style guide or another. */
export function isMinorWord(word: string): boolean {
  return PREPOSITIONS.has(word) || /^(?:an?|the|and|but|or|nor|vs|if|so|yet|v)$/.test(word);
}
