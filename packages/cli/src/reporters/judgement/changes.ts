import { counted, framed } from '@prosevet/core/text';
import type {
  ComparedDocument,
  DocumentChanges,
  PreviewReport,
  RunComparison,
  Standing,
} from '../../report/run-comparison.ts';
import { describePlace } from '../compare/wording.ts';
import { shortened } from '../wording.ts';
import { line, type Piece, warning } from './outline.ts';
import { describeScores } from './summary.ts';

export function hasChanges(document: ComparedDocument): document is ComparedDocument & DocumentChanges {
  return document.scan !== undefined;
}

export function earlierRunPieces({ before }: RunComparison): Piece[] {
  if (!before) return [];
  const unanswered = before.coverage.not_judged;
  return [
    ...(unanswered > 0
      ? [warning(`In the earlier run, the model left ${counted(unanswered, 'question')} unanswered.`)]
      : []),
    ...before.removed_documents.map((path) => line(`Only in the earlier run: ${path}`)),
    ...before.added_documents.map((path) => line(`Only in this run: ${path}`)),
  ];
}

/** How one document differs from the earlier run's, apart from the confirms themselves. */
export function changePieces(changes: DocumentChanges): Piece[] {
  const { before, scan, undecided } = changes;
  const tally = ({ fixed, introduced, kept }: Record<'fixed' | 'introduced' | 'kept', unknown[]>): string =>
    `${fixed.length} fixed, ${introduced.length} introduced, ${kept.length} kept`;
  return [
    line(`The earlier run gave it the ${describeScores(before)}.`),
    line(`Confirms: ${tally(changes)}. Scan findings: ${tally(scan)}.`),
    ...(undecided.length > 0
      ? [
          warning(
            `One run did not judge all of this document. That leaves ${counted(undecided.length, 'confirm')} undecided between fixed, introduced and kept.`,
          ),
        ]
      : []),
    ...scan.facts.map((fact) => {
      const sides = [fact.before, fact.after].filter((side) => side !== null).map(framed);
      return warning(`Fact ${fact.change} (${fact.kind}, ${describePlace(fact)}): ${sides.join(' to ')}`);
    }),
    ...scan.introduced.map((it) =>
      line(`New scan finding on line ${it.line}: ${it.rule_id} ${framed(shortened(it.matched_text))}`),
    ),
  ];
}

export function previewPieces(preview?: PreviewReport): Piece[] {
  if (!preview?.applied) return [];
  const { file, before, after, applied, skipped_for_overlap } = preview;
  const described = (it: Standing): string =>
    `score ${it.score.toFixed(2)}, ${it.passed ? 'pass' : 'fail'}, ${counted(it.errors, 'error')}, ${counted(it.warnings, 'warning')}`;
  return [
    line(`A copy with ${counted(applied, 'vetted rewrite')} is in ${file}`),
    line(`Before: ${described(before)}. After: ${after ? described(after) : 'the copy cannot be read'}.`),
    ...skipped_for_overlap.map((row) =>
      line(
        `Skipped for overlap with another rewrite: ${row.rule_id} at ${row.line}:${row.column} ${framed(shortened(row.prose))}`,
      ),
    ),
  ];
}
