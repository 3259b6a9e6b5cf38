import type { Settings } from '../../config/settings.ts';
import { scanText } from '../../engine/scan.ts';
import { UserError } from '../../errors.ts';
import type { Finding } from '../../findings/finding.ts';
import type { Format } from '../../formats/formats.ts';
import { gatingWeight, tally } from '../../scoring/formula.ts';
import { type CheckOptions, checkRewrite } from '../facts/differences.ts';
import type { Differences } from '../facts/fact.ts';
import { type Matched, matchFindings, type Scanned } from './findings.ts';
import { countNewWords } from './new-words.ts';
import { type PassagePair, pairPassages } from './passages.ts';

export interface Comparison extends Matched<Finding>, Differences {
  before: Scanned;
  after: Scanned;
  /** How many words of the new text the old one does not have in that place. */
  newWords: number;
  /** The two texts side by side, in the order of the new one. */
  passages: PassagePair[];
}

/** Whether a rewrite is better and still true. It calls no model. */
export function compareScanned(before: Scanned, after: Scanned, options: CheckOptions = {}): Comparison {
  const { differences, alignment } = checkRewrite(before.document, after.document, options);
  return {
    before,
    after,
    ...matchFindings(before, after),
    ...differences,
    newWords: countNewWords(alignment),
    passages: pairPassages(alignment),
  };
}

/** Takes decoded texts with no byte-order mark. */
export async function compareTexts(
  before: string,
  after: string,
  format: Format,
  settings: Settings,
): Promise<Comparison> {
  const scanned = async (name: string, source: string): Promise<Scanned> => {
    const scan = await scanText(source, format, settings);
    if (scan.kind === 'unreadable') throw new UserError(`The ${name} text cannot be read: ${scan.reason}`);
    return scan;
  };
  return compareScanned(await scanned('old', before), await scanned('new', after));
}

/**
 * The weighted counts of errors and warnings. Unlike the score, a good cut cannot make them worse, so a
 * kept finding weighs what it did, though a cut may have brought it into a crowd.
 */
export function weightsOf({ before, fixed, introduced }: Comparison): { before: number; after: number } {
  const weigh = (findings: readonly Finding[]): number => gatingWeight(tally(findings));
  const old = weigh(before.result.findings);
  return { before: old, after: old - weigh(fixed) + weigh(introduced) };
}
