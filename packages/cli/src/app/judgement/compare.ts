import { hasPassed, type ScanResult } from '@prosevet/core/engine';
import { encode } from '@prosevet/core/text';
import { previewOf } from '@prosevet/judgement/finish';
import {
  type FinishedDocument,
  type FinishedRun,
  finishedDocuments,
  openFinishedRun,
  previewWriter,
} from '@prosevet/judgement/run';
import type {
  ComparedDocument,
  PreviewReport,
  RunComparison,
  Standing,
} from '../../report/run-comparison.ts';
import { changesOf, pairDocuments } from './run-changes.ts';

export interface CompareOptions {
  applyPreview?: boolean;
  before?: string;
}

export async function compareRun(run: FinishedRun, options: CompareOptions): Promise<RunComparison> {
  const earlierRun = options.before === undefined ? undefined : openFinishedRun(options.before);
  const earlier = earlierRun ? [...finishedDocuments(earlierRun)] : [];
  const current = [...finishedDocuments(run)];
  const pairs = pairDocuments(earlier, current);
  const write = previewWriter(run.folder);
  const documents: ComparedDocument[] = [];
  for (const document of current) {
    const partner = pairs.get(document);
    documents.push({
      ...document.summary,
      findings: document.rows,
      ...(partner && (await changesOf(partner, document))),
      preview: options.applyPreview ? await writePreview(document, write) : undefined,
    });
  }
  const paired = new Set([...pairs].flat());
  const alone = (side: FinishedDocument[]): string[] =>
    side.filter((it) => !paired.has(it)).map((it) => it.summary.path);
  const before = earlierRun && {
    coverage: earlierRun.report.coverage,
    removed_documents: alone(earlier),
    added_documents: alone(current),
  };
  return { report: run.report, documents, before };
}

async function writePreview(
  { load, rows }: FinishedDocument,
  write: ReturnType<typeof previewWriter>,
): Promise<PreviewReport> {
  const loaded = load();
  const { path, encoding, result } = loaded.document;
  const preview = await previewOf(loaded, rows);
  return {
    // A rewrite that does not fit the encoding was withheld.
    file: write(path, encode(preview.text, encoding) as Buffer),
    before: standingOf(result),
    after: preview.result && standingOf(preview.result),
    applied: preview.applied.length,
    skipped_for_overlap: preview.skipped,
  };
}

function standingOf(result: ScanResult): Standing {
  const { score, errors, warnings } = result.verdict;
  return { score, passed: hasPassed(result), errors, warnings };
}
