import { type ComparisonReport, type DiffPart, diffWords, type FactReport } from '@prosevet/core/revision';
import { counted, printable } from '@prosevet/core/text';
import {
  type Compared,
  type CompareRun,
  comparisonStatus,
  type MeaningReview,
} from '../../report/comparison.ts';
import { EXIT } from '../../report/exit.ts';
import type { LeftOut } from '../../workspace/input.ts';

/** What to do next, if anything is left for a person. */
export function adviceFor({ documents, review }: CompareRun): string[] {
  const has = (list: 'facts' | 'unexplained'): boolean =>
    documents.some(({ report }) => report[list].length > 0);
  return [
    has('unexplained') &&
      `The check cannot tell whether an unexplained change keeps the meaning. Read each one${review ? '' : ', or ask a model with --review'}.`,
    (has('facts') || has('unexplained')) && 'If you meant a change, add --acknowledge and its id.',
  ].filter((it) => it !== false);
}

export function describeReview({
  coverage,
  not_judged,
  confirms,
  unsure,
  discarded,
  dismissed,
}: MeaningReview): string {
  const causes = Object.entries(not_judged).flatMap(([cause, count]) =>
    count > 0 ? `${count} ${cause}` : [],
  );
  return [
    `A model read ${coverage.judged} of ${counted(coverage.units, 'changed passage')}, and found ${counted(confirms.length, 'change')} of meaning. Its answers fail nothing.`,
    causes.length > 0 && `Not judged: ${causes.join(', ')}.`,
    unsure > 0 && `It was unsure of ${unsure} more.`,
    discarded > 0 && `${counted(discarded, 'answer')} could not be placed in the text.`,
    dismissed > 0 && `You dismissed ${dismissed} earlier.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const CONTEXT_WORDS = 4;

/** A word diff, with a few words on each side of a change. */
export function shortDiff({ before, after }: FactReport): DiffPart[] {
  return diffWords(before ?? '', after ?? '').map((part, at, parts) => {
    const words = part.text.split(' ');
    const [head, tail] = [at > 0 ? CONTEXT_WORDS + 1 : 0, at < parts.length - 1 ? CONTEXT_WORDS + 1 : 0];
    if (part.kind !== 'same' || parts.length === 1 || words.length <= head + tail + 1) return part;
    return { ...part, text: [...words.slice(0, head), '…', ...words.slice(words.length - tail)].join(' ') };
  });
}

/** As `git diff --word-diff` writes it. */
export function diffLine(
  entry: FactReport,
  paint = (_: DiffPart['kind'], text: string): string => text,
): string {
  const marks = { same: ['', ''], removed: ['[-', '-]'], added: ['{+', '+}'] };
  return shortDiff(entry)
    .map(({ kind, text }) => paint(kind, marks[kind].join(printable(text).replace(/[⟦⟧]/g, ''))))
    .join('');
}

export function describeOutcome(run: CompareRun): string {
  const reports = run.documents.map(({ report }) => report);
  const [facts = 0, unexplained = 0, acknowledged = 0] = (
    ['facts', 'unexplained', 'acknowledged'] as const
  ).map((list) => reports.reduce((sum, report) => sum + report[list].length, 0));
  const worse = reports.filter(({ before, after }) => after.weighted > before.weighted).length;
  const reasons = [
    facts > 0 ? `${counted(facts, 'fact')} lost, added or changed` : 'no changed fact was found',
    unexplained > 0 ? `${counted(unexplained, 'change')} unexplained` : 'nothing is unexplained',
    ...(acknowledged > 0 ? [`${acknowledged} acknowledged`] : []),
    worse > 0
      ? `errors and warnings rose${reports.length > 1 ? ` in ${counted(worse, 'document')}` : ''}`
      : 'errors and warnings did not rise',
  ];
  const verdict = { [EXIT.passed]: 'Passed', [EXIT.failed]: 'Failed', [EXIT.incomplete]: 'Incomplete' };
  return `${verdict[comparisonStatus(run)]}: ${reasons.join('; ')}.`;
}

/** For a document that needs one line and no more. */
export function describeBriefly({ status, report, comparison }: Compared): string | undefined {
  if (status === 'added')
    return `added, with ${counted(report.after.words, 'word')} and a score of ${report.after.score}`;
  if (status === 'removed') return `removed, with ${counted(report.before.words, 'word')}`;
  const isSame =
    comparison.passages.every((it) => it.status === 'same') &&
    report.fixed.length +
      report.introduced.length +
      [comparison.facts, comparison.unexplained, comparison.cuts].flat().length ===
      0;
  return isSame ? `no change (score ${report.after.score})` : undefined;
}

/** Each measure's name, and its value before and after. */
export function measuresOf({ before, after }: ComparisonReport): [string, number, number][] {
  return [
    ['Score', before.score, after.score],
    ['Errors', before.errors, after.errors],
    ['Warnings', before.warnings, after.warnings],
    ['Words', before.words, after.words],
  ];
}

export function describeEdit({ fixed, introduced, kept, new_words, after }: ComparisonReport): string {
  const share = after.words === 0 ? 0 : Math.min(100, Math.round((100 * new_words) / after.words));
  return `${counted(fixed.length, 'finding')} fixed, ${introduced.length} introduced, ${kept.length} kept. ${counted(new_words, 'new word')} (${share}%).`;
}

export function describePlace({ before_line, after_line }: FactReport): string {
  return after_line === null ? `old line ${before_line}` : `line ${after_line}`;
}

export function describeLeftOut({ kind, path, reason }: LeftOut): string {
  return `${kind === 'skipped' ? 'Skipped' : 'Not checked:'} ${path}: ${reason}`;
}
