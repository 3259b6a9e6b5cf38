import { LIMITS } from '@prosevet/core/limits';
import { per100, round2 } from '@prosevet/core/scoring';
import { counted, firstIndex } from '@prosevet/core/text';
import type { LeftOut } from '../workspace/input.ts';
import { documentReport, type Reported, worstOf } from './document-report.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { Histogram } from './histogram.ts';
import { NOT_CHECKED } from './not-checked.ts';
import { type DocumentReport, REPORT_VERSION, type Report, type Summary } from './report.ts';
import { RuleTally } from './rule-tally.ts';
import { someOf } from './some-of.ts';

/** Gathers a run's outcomes one at a time. It keeps no source, and only the findings that it will list. */
export class ReportBuilder {
  private readonly documents: DocumentReport[] = [];
  private readonly unchecked: Report['unchecked'] = [];
  private readonly skipped: Report['skipped'] = [];
  private readonly notes: string[] = [];
  private readonly rules = new RuleTally();
  private readonly sentenceLengths = new Histogram();
  private readonly paragraphLengths = new Histogram();
  private readonly runLimit: number;
  /** The most that any one document lists. It falls as the run's limit fills, so that all share equally. */
  private share: number;
  private listed = 0;

  /** `maxFindings` takes the place of both the document's and the run's limit. */
  constructor(maxFindings?: number) {
    this.share = maxFindings ?? LIMITS.findingsPerDocument;
    this.runLimit =
      maxFindings === undefined ? LIMITS.findingsPerRun : Math.max(maxFindings, LIMITS.findingsPerRun);
  }

  /** Returns the document as the report will hold it. */
  add(outcome: Reported | LeftOut): DocumentReport | undefined {
    if (outcome.kind !== 'scanned') {
      this[outcome.kind].push({ path: outcome.path, reason: outcome.reason });
      return undefined;
    }
    const { input, result } = outcome;
    if (input.encoding === 'windows-1252')
      this.notes.push(`${input.path} is not UTF-8, and was read as Windows-1252.`);
    for (const { ruleId, reason } of result.unchecked)
      this.unchecked.push({ path: input.path, rule_id: ruleId, reason });
    this.sentenceLengths.add(result.sentenceLengths);
    this.paragraphLengths.add(result.paragraphLengths);
    this.rules.add(outcome);
    const document = documentReport(outcome, this.share);
    this.documents.push(document);
    this.listed += document.findings.length;
    if (this.listed > this.runLimit && this.share > 1) this.lowerShare();
    return document;
  }

  finish(notes: readonly string[] = []): Report {
    const { documents, unchecked, skipped } = this;
    const summary = summarise(documents, unchecked.length === 0);
    const wordCounts = new Histogram();
    wordCounts.add(documents.map(({ words }) => words));
    const notListed = documents.reduce((sum, document) => sum + document.findings_not_listed, 0);
    const capped = `${counted(notListed, 'finding is', 'findings are')} not listed, since each document lists its worst ${this.share} at most. Counts, scores and gates use them all. Raise the limit with --max-findings.`;
    return {
      version: REPORT_VERSION,
      summary,
      notes: [...(notListed > 0 ? [capped] : []), ...notes, ...this.notes, ...languageNotes(documents)],
      unchecked,
      skipped,
      not_checked: NOT_CHECKED,
      documents,
      rules: this.rules.finish(summary.words),
      distributions: {
        sentence_length: this.sentenceLengths.distribution(),
        sentences_per_paragraph: this.paragraphLengths.distribution(),
        words_per_document: wordCounts.distribution(),
      },
    };
  }

  private lowerShare(): void {
    const lengths = this.documents.map(({ findings }) => findings.length);
    const listedAt = (share: number): number =>
      lengths.reduce((sum, length) => sum + Math.min(length, share), 0);
    const tooLarge = firstIndex(this.share, (share) => listedAt(share) > this.runLimit);
    this.share = Math.max(1, tooLarge - 1);
    this.listed = listedAt(this.share);
    for (const document of this.documents) {
      document.findings_not_listed += Math.max(0, document.findings.length - this.share);
      document.findings = worstOf(document.findings, this.share);
    }
  }
}

export function exitStatusOf({ unchecked, summary }: Pick<Report, 'unchecked' | 'summary'>): ExitStatus {
  if (unchecked.length > 0) return EXIT.incomplete;
  return summary.passed ? EXIT.passed : EXIT.failed;
}

function languageNotes(documents: readonly DocumentReport[]): string[] {
  const paths = documents.filter((it) => it.not_english).map(({ path }) => path);
  if (paths.length === 0) return [];
  return [
    `Some or all of the text is not English in ${someOf(paths)}. The rules are written for English, so a score says little about that text.`,
  ];
}

function summarise(documents: readonly DocumentReport[], complete: boolean): Summary {
  const total = (amount: (document: DocumentReport) => number): number =>
    documents.reduce((sum, document) => sum + amount(document), 0);
  const words = total((it) => it.words);
  const findings = total((it) => it.errors + it.warnings + it.suggestions);
  const suppressed = total((it) => it.suppressed);
  const failed = total((it) => Number(!it.passed));
  return {
    documents: documents.length,
    failed,
    words,
    errors: total((it) => it.errors),
    warnings: total((it) => it.warnings),
    suggestions: total((it) => it.suggestions),
    per_100_words: round2(per100(findings, words)),
    score: words === 0 ? 100 : round2(total((it) => it.score * it.words) / words),
    passed: complete && failed === 0,
    suppressed,
    suppression_rate: suppressed === 0 ? 0 : round2(suppressed / (suppressed + findings)),
    unused_directives: total((it) => it.unused_directives.length),
  };
}
