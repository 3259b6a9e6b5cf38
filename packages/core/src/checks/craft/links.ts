import { mergeRanges } from '../../text/range.ts';
import { inBlocks, rangeOf } from '../walk.ts';

const SAYS_NOTHING =
  /^(?:(?:click |see |go )?here|this(?: link| page| one)?|link|(?:read |learn |see )?more)[.!]?$/i;
const LONGEST = 12;
// Plain text has no links, and there this phrase still stands for one.
const CLICK_HERE = /\bclick here\b(?!")/gi;

export const vagueLink = inBlocks(({ prose, spans }) => {
  const links = spans.filter(
    ({ kind, start, end }) =>
      kind === 'link' && end - start <= LONGEST && SAYS_NOTHING.test(prose.slice(start, end)),
  );
  const mayHoldPhrase = prose.includes('k here') || prose.includes(' H');
  const phrases = mayHoldPhrase ? Array.from(prose.matchAll(CLICK_HERE), rangeOf) : [];
  return links.length + phrases.length === 0 ? [] : mergeRanges([...links, ...phrases]);
});
