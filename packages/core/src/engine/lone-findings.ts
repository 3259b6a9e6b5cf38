import type { SplitDocument } from '../checks/check.ts';
import type { Settings } from '../config/settings.ts';
import type { Finding } from '../findings/finding.ts';
import { firstIndex } from '../text/range.ts';

/** So many matters of taste, each within reach of one of them, are a crowd. */
const CROWD = 3;
const REACH_IN_WORDS = 200;

/**
 * Maintainers seldom mend one stock phrase or passive in a sound page, and mostly do where there are many. So a warning
 * becomes a suggestion outside a crowd. A text shorter than the reach is too short to tell.
 */
export function withLoneOnesSpared(
  findings: Finding[],
  { blocks, words }: SplitDocument,
  { minorAlone = [], categories }: Settings,
): Finding[] {
  const ofTaste = findings.filter(({ category }) => categories[category]?.taste);
  if (ofTaste.length === 0 || words < REACH_IN_WORDS) return findings;
  // Findings and blocks are both in source order.
  let [passed, wordsBefore] = [0, 0];
  const places = ofTaste.map(({ start }) => {
    for (let block = blocks[passed]; block && block.range.end <= start; block = blocks[++passed])
      wordsBefore += block.words;
    return wordsBefore;
  });
  const before = (limit: number): number =>
    firstIndex(places.length, (at) => (places[at] as number) >= limit);
  const lone = new Set(
    ofTaste.filter(({ ruleId }, at) => {
      const place = places[at] as number;
      return (
        before(place + REACH_IN_WORDS + 1) - before(place - REACH_IN_WORDS) < CROWD &&
        minorAlone.includes(ruleId)
      );
    }),
  );
  return findings.map((it) => (lone.has(it) ? { ...it, severity: 'suggestion' } : it));
}
