import type { Rewrite } from './plan.ts';

const SILENT_H = /^(?:heir|honest|hono|hour)/i;
const SOUNDED_AS_CONSONANT = /^(?:eu|ewe|onc?e\b|u[bkrst][aeiou]|uni(?![dmn])|unidi|unani)/i;

/** The rewrite, widened to turn "a" into "an" or back. Undefined where the next word's sound is unknown. */
export function withArticle(rewrite: Rewrite): Rewrite | undefined {
  const { block, range, replacement } = rewrite;
  // A capital A inside a sentence is a label, as in "plan A".
  const lead = block.prose.slice(Math.max(0, range.start - 8), range.start);
  const article = /(?:(?<=^|[ (])an?|(?<=^|[.!?:] )A[nN]?) $/.exec(lead)?.[0];
  if (!article) return rewrite;
  const next = /^\p{L}\p{Ll}+/u.exec((replacement + block.prose.slice(range.end)).trimStart())?.[0];
  if (!next) return undefined;
  const wantsAn = SILENT_H.test(next) || (/^[aeiou]/i.test(next) && !SOUNDED_AS_CONSONANT.test(next));
  if (wantsAn === (article.length === 'an '.length)) return rewrite;
  return {
    block,
    range: { start: range.start - article.length, end: range.end },
    replacement: `${article.charAt(0)}${wantsAn ? 'n' : ''} ${replacement}`.trimEnd(),
  };
}
