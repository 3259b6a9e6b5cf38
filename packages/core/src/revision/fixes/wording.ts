import { type CasedWord, casedWords, isSentenceCase } from '../../language/heading-case.ts';
import { isCommonWord, isMinorWord } from '../../language/heading-words.ts';
import { isSpelledWord } from '../../language/misspellings.ts';
import { withArticle } from '../rewrites/article.ts';
import { planRewrite } from '../rewrites/plan.ts';
import { type Mender, recased } from './site.ts';

/** Turns a heading to the other case. Names, and words that may be names or commands, stay as they are. */
export const mendHeadingCase: Mender = (site) => {
  const { block, document, format } = site;
  if (format === 'asciidoc' && document.source.includes(`<<${block.text}`))
    return 'a cross-reference names it';
  const words = casedWords(block);
  const usage = site.usage();
  const isKnown = ({ lower }: CasedWord): boolean =>
    isCommonWord(lower) || isSpelledWord(lower) || isSpelledWord(lower.replace(/s$/, ''));
  if (isSentenceCase(block, words)) {
    const low = words.filter(
      (it) => !it.isCapital && (!isMinorWord(it.lower) || it.end === block.text.length),
    );
    if (!low.every(isKnown)) return 'one of its words may be a command';
    return low.flatMap(({ start }) => recased(site, start, 'upper'));
  }
  return words
    .filter((it) => it.isCapital && (usage.isCommon(it) || (!usage.isName(it) && isKnown(it))))
    .flatMap(({ start }) => recased(site, start, 'lower'));
};

/** For a typo or a slip. It is no rewording, so the fact check has nothing to say of it. */
export const mendWords: Mender = ({ document, format, block, range, finding: { replacement = '' } }) => {
  const rewrite = withArticle({ block, range, replacement });
  if (!rewrite) return 'it is unclear whether "a" or "an" goes before it';
  // Any other mark could end a quoted value in front matter, or be markup.
  if (!/^[\p{L}\d][\p{L}\d' -]*$/u.test(replacement)) return 'its replacement is more than words';
  return planRewrite(document, format, rewrite).edits;
};
