import { casedWords, isSentenceCase } from '../../language/heading-case.ts';
import { isCommonWord, isMinorWord } from '../../language/heading-words.ts';
import { isSpelledWord } from '../../language/misspellings.ts';
import { toSource } from '../../text/source-map.ts';
import { withArticle } from '../rewrites/article.ts';
import { type Mender, recased } from './site.ts';

/** Turns a heading to the other case. Names, and words that may be names or commands, stay as they are. */
export const mendHeadingCase: Mender = (site) => {
  const { block, document, format } = site;
  if (format === 'asciidoc' && document.source.includes(`<<${block.text}`))
    return 'a cross-reference names it';
  const words = casedWords(block);
  const usage = site.usage();
  if (isSentenceCase(block, words)) {
    return words
      .filter(({ isCapital, lower, end }) => !isCapital && (!isMinorWord(lower) || end === block.text.length))
      .filter(({ lower }) => isCommonWord(lower) || isSpelledWord(lower))
      .flatMap(({ start }) => recased(site, start, 'upper'));
  }
  return words
    .filter((it) => it.isCapital && (usage.isCommon(it) || (!usage.isName(it) && isSpelledWord(it.lower))))
    .flatMap(({ start }) => recased(site, start, 'lower'));
};

/** Changes only the letters that differ, so that a line wrap or markup elsewhere in the match is no obstacle. */
export const mendWords: Mender = ({ document, block, range, finding }) => {
  const rewrite = withArticle({ block, range, replacement: finding.replacement ?? '' });
  if (!rewrite) return 'it is unclear whether "a" or "an" goes before it';
  const old = block.text.slice(rewrite.range.start, rewrite.range.end).split(' ');
  const words = rewrite.replacement.split(' ');
  let { start, end } = rewrite.range;
  while (old.length > 1 && words.length > 1 && old.at(-1) === words.at(-1)) {
    end -= `${old.pop()} `.length;
    words.pop();
  }
  while (old.length > 1 && words.length > 1 && old[0] === words[0]) {
    start += `${old.shift()} `.length;
    words.shift();
  }
  const place = toSource(block.map, { start, end });
  const text = words.join(' ');
  if (document.source.slice(place.start, place.end) !== old.join(' ')) return 'markup stands among its words';
  // Any other mark could end a quoted value in front matter, or be markup.
  return /^[\p{L}\d][\p{L}\d' -]*$/u.test(text) ? [{ ...place, text }] : 'its replacement is more than words';
};
