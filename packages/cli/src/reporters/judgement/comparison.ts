import { counted, framed } from '@prosevet/core/text';
import { isOpinion } from '@prosevet/judgement/kinds';
import { RUN_VERSION } from '@prosevet/judgement/run';
import type {
  ComparedDocument,
  DocumentChanges,
  PreviewReport,
  RunComparison,
  Standing,
} from '../../report/run-comparison.ts';
import type { Colors } from '../colors.ts';
import { describePlace } from '../compare/wording.ts';
import { renderJson } from '../json.ts';
import { shortened } from '../wording.ts';
import { entriesOf, isShown } from './entries.ts';
import { outlineAsMarkdown, outlineAsPage, outlineAsText, type Piece } from './outline.ts';
import { adjustedScore, headingOf, line, summaryPieces, triagePieces, warning } from './summary.ts';

export const RUN_FORMATS = ['text', 'json', 'markdown', 'html'] as const;
export type RunFormat = (typeof RUN_FORMATS)[number];

export function renderRunComparison(comparison: RunComparison, format: RunFormat, colors: Colors): string {
  const { report, documents, before } = comparison;
  if (format === 'json') return renderJson({ version: RUN_VERSION, ...report, before, documents });
  const pieces = [
    ...summaryPieces(report),
    ...(before?.coverage.status === 'partial'
      ? [warning(`Not judged in the earlier run: ${counted(before.coverage.not_judged, 'unit')}.`)]
      : []),
    ...(before?.removed_documents ?? []).map((path) => line(`Only in the earlier run: ${path}`)),
    ...(before?.added_documents ?? []).map((path) => line(`Only in this run: ${path}`)),
    ...documents.flatMap(documentSection),
    ...triagePieces(report),
  ];
  if (format === 'text') return outlineAsText(pieces, colors);
  return (format === 'html' ? outlineAsPage : outlineAsMarkdown)('Judgement', pieces);
}

function documentSection(document: ComparedDocument): Piece[] {
  const shown = document.findings.filter(isShown);
  const pieces = [
    ...(hasChanges(document) ? changePieces(document) : []),
    ...entriesOf(shown.filter((row) => isOpinion(row) || !hasChanges(document))),
    ...(document.preview ? previewPieces(document.preview) : []),
  ];
  return pieces.length > 0 ? [headingOf(document), ...pieces] : [];
}

function hasChanges(document: ComparedDocument): document is ComparedDocument & DocumentChanges {
  return document.scan !== undefined;
}

function changePieces(changes: DocumentChanges): Piece[] {
  const { before, scan, undecided } = changes;
  const tally = ({ fixed, introduced, kept }: Record<'fixed' | 'introduced' | 'kept', unknown[]>): string =>
    `${fixed.length} fixed, ${introduced.length} introduced, ${kept.length} kept`;
  return [
    line(`Before: score ${before.deterministic_score.toFixed(2)}, adjusted ${adjustedScore(before)}.`),
    line(`Confirms: ${tally(changes)}. Scan findings: ${tally(scan)}.`),
    ...(undecided.length > 0
      ? [
          warning(
            `${counted(undecided.length, 'confirm')} undecided, since one run left units of this document unjudged.`,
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
    ...(['introduced', 'kept', 'undecided', 'fixed'] as const).flatMap((name) =>
      entriesOf(changes[name], name),
    ),
  ];
}

function previewPieces({ file, before, after, applied, skipped_for_overlap }: PreviewReport): Piece[] {
  if (applied === 0) return [];
  const described = (it: Standing): string =>
    `score ${it.score.toFixed(2)}, ${it.passed ? 'pass' : 'fail'}, ${counted(it.errors, 'error')}, ${counted(it.warnings, 'warning')}`;
  return [
    line(`Preview with ${counted(applied, 'rewrite')}: ${file}`),
    line(`Before: ${described(before)}. After: ${after ? described(after) : 'the copy cannot be read'}.`),
    ...skipped_for_overlap.map((row) =>
      line(
        `Skipped for overlap: ${row.rule_id} at ${row.line}:${row.column} ${framed(shortened(row.prose))}`,
      ),
    ),
  ];
}
