// Every rule is written for English, so other text would pass in silence. Which language it is does not matter.

/** Frequent English words that are no frequent word of another language. */
const ENGLISH = /\b(?:the|and|with|that|this|you|your|from|it|its|not|or|be|when|which|if|has|have)\b/gi;

/** Frequent words of languages in Latin script, none of them a likely word of English or of code. */
const OTHER_WORDS = [
  'der die das und ist nicht mit ein eine einen dem den sich auf werden wird von zu sie auch oder wenn sind kann',
  'le la les des du et est une un pour dans que qui vous sur avec pas ce sont par au aux de en',
  'el los las del una por con para es se su como y lo al',
  'um uma com da na ao em ou seu il di che della sono gli nel alla',
  'het een van niet voor zijn te wordt dat ook aan och att som det av inte og er ikke til af kan',
  'nie jest na ze je jak od bir ve bu ile yang dan untuk dengan ini dari tidak akan ja ei se voi az egy hogy nem',
].join(' ');
const OTHER = `(?<![\\w'./-])(?:${OTHER_WORDS.replaceAll(' ', '|')})(?![\\w'/-])`;
const ACCENTED = '[\\u00df-\\u00f6\\u00f8-\\u024f\\u1e00-\\u1eff][^ ]*';
const OTHER_LATIN = new RegExp(`${OTHER}|${ACCENTED}`, 'g');
/** The letters of other scripts, from Greek to Hangul, without the signs and arrows between them. */
const OTHER_SCRIPT = /[\u0370-\u1dff\u1f00-\u1fff\u3040-\ud7af]/g;

/** Below this share, it is a quotation or a list of names. */
const LEAST_SHARE = 0.2;

/** The share of the prose, by characters, that is in another language. Undefined if it is small. */
export function notEnglishShare(blocks: readonly { prose: string }[]): number | undefined {
  let [all, other] = [0, 0];
  for (const { prose } of blocks) {
    all += prose.length;
    if (isNotEnglish(prose)) other += prose.length;
  }
  return other > 0 && other >= all * LEAST_SHARE ? other / all : undefined;
}

function isNotEnglish(prose: string): boolean {
  // Nearly every English block ends here, within its first words. One such word may stand in a quoted title.
  const needed = prose.length > 200 ? 3 : 1;
  let english = 0;
  for (ENGLISH.lastIndex = 0; english < needed && ENGLISH.test(prose); ) english++;
  if (english === needed) return false;
  const letters = prose.match(OTHER_SCRIPT)?.length ?? 0;
  if (letters >= 4 && letters >= prose.length / 5) return true;
  // A capital elsewhere marks a name or an abbreviation.
  const words = (prose.charAt(0).toLowerCase() + prose.slice(1)).match(OTHER_LATIN)?.length ?? 0;
  return words >= 2 + english && words >= prose.length / 60;
}
