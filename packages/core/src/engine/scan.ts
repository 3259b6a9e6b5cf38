import { activeRules } from '../config/active-rules.ts';
import type { Settings } from '../config/settings.ts';
import { type Document, isRunningText } from '../document/document.ts';
import { type Format, readDocument } from '../formats/formats.ts';
import { notEnglishShare } from '../language/not-english.ts';
import { cadenceCv } from '../scoring/cadence.ts';
import { round2 } from '../scoring/formula.ts';
import { verdictOf } from '../scoring/verdict.ts';
import { applySuppressions } from '../suppressions/apply.ts';
import { overlapsAny, type Range } from '../text/range.ts';
import { changedBlocks } from './changed.ts';
import { findingsOf } from './from-hits.ts';
import { withLoneOnesSpared } from './lone-findings.ts';
import type { ScanResult } from './result.ts';
import { runChecks } from './run-checks.ts';
import { splitDocument } from './split.ts';

export type Scan =
  { kind: 'scanned'; document: Document; result: ScanResult } | { kind: 'unreadable'; reason: string };

/** Takes decoded text with no byte-order mark. */
export async function scanText(
  source: string,
  format: Format,
  settings: Settings,
  changed?: readonly Range[],
): Promise<Scan> {
  const reading = await readDocument(source, format);
  if (reading.kind === 'unreadable') return reading;
  const { document } = reading;
  return { kind: 'scanned', document, result: await scanDocument(document, settings, changed) };
}

/** With `changed`, the whole document is context, and only those ordered source ranges are scored. */
export async function scanDocument(
  document: Document,
  settings: Settings,
  changed?: readonly Range[],
): Promise<ScanResult> {
  const { checked, known } = activeRules(settings);
  const split = splitDocument(document);
  const outcomes = await runChecks(checked, split, {
    allow: settings.allow,
    ignore: settings.ignore,
    blocklist: settings.blocklist,
    headingCase: settings.headingCase,
    known,
  });
  const found = findingsOf(
    document.source,
    outcomes.filter((outcome) => outcome.kind === 'checked'),
  );
  const { kept, suppressions } = applySuppressions(document, found, known);

  const inScope = (range: Range): boolean => !changed || overlapsAny(changed, range);
  const findings = withLoneOnesSpared(kept, split, settings).filter(inScope);
  const blocks = changed ? changedBlocks(split.blocks, changed) : split.blocks;
  const words = blocks.reduce((sum, block) => sum + block.words, 0);
  const paragraphs = blocks
    .filter(isRunningText)
    .map(({ sentences }) => sentences.map((sentence) => sentence.words).filter((length) => length > 0))
    .filter((lengths) => lengths.length > 0);
  const sentenceLengths = paragraphs.flat();
  const notEnglish = notEnglishShare(blocks);
  const cv = cadenceCv(sentenceLengths);
  return {
    profile: settings.profile,
    words,
    sentenceLengths,
    paragraphLengths: paragraphs.map((lengths) => lengths.length),
    cadenceCv: cv === null ? null : round2(cv),
    ...(notEnglish !== undefined && { notEnglish: round2(notEnglish) }),
    findings,
    suppressed: found.filter(inScope).length - findings.length,
    suppressions: suppressions.map((it) => ({ ...it, used: it.used || !inScope(it.directive) })),
    unchecked: outcomes.flatMap((it) =>
      it.kind === 'unchecked' ? [{ ruleId: it.rule.id, reason: it.reason }] : [],
    ),
    verdict: verdictOf(findings, words, settings),
    ...(document.cells && { cells: document.cells.map(({ start }) => start) }),
  };
}
