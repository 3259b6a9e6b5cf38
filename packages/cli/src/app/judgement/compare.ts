import { resolve } from 'node:path';
import { hasPassed, type ScanResult } from '@prosevet/core/engine';
import { UserError } from '@prosevet/core/errors';
import { decodeLines, encode } from '@prosevet/core/text';
import { previewOf } from '@prosevet/judgement/finish';
import {
  type FinishedDocument,
  type FinishedRun,
  openFinishedRun,
  previewWriter,
} from '@prosevet/judgement/run';
import type { ReviewedDocument } from '../../report/review.ts';
import type {
  ComparedDocument,
  PreviewReport,
  RunComparison,
  Standing,
} from '../../report/run-comparison.ts';
import { BULK_BYTES } from '../../workspace/input.ts';
import { readFileBytes } from '../../workspace/read-text.ts';
import { repositoryPaths } from '../../workspace/repository-path.ts';
import { wordCopy } from '../../workspace/word-copy.ts';
import { homeOf, reviewOfRun, standingOf } from '../decide/review.ts';
import { changesOf, pairDocuments } from './run-changes.ts';

export interface CompareOptions {
  applyPreview?: boolean;
  before?: string;
  posted?: string;
}

export async function compareRun(run: FinishedRun, options: CompareOptions): Promise<RunComparison> {
  const earlierRun = options.before === undefined ? undefined : openFinishedRun(options.before);
  const earlier = earlierRun ? decidedOn(earlierRun).documents : [];
  const { documents: current, reviewed } = decidedOn(run);
  const pairs = pairDocuments(earlier, current);
  const write = previewWriter(run.folder);
  const home = homeOf(run, process.cwd());
  const documents: ComparedDocument[] = [];
  for (const document of current) {
    const partner = pairs.get(document);
    documents.push({
      ...document.summary,
      findings: document.rows,
      ...(partner && (await changesOf(partner, document))),
      preview: options.applyPreview ? await writePreview(document, write, home) : undefined,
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
  return {
    report: { ...run.report, documents: current.map(({ summary }) => summary) },
    documents,
    before,
    reviewed,
    folder: run.folder,
    runId: run.manifest.run_id,
    posted: options.posted === undefined ? undefined : readPosted(options.posted),
    fromRoot: repositoryPaths(home),
  };
}

/** The comments of a long pull request can pass the limit for a document. */
export function readPosted(file: string): string {
  const read = readFileBytes(file, BULK_BYTES);
  if (read.kind === 'refused') throw new UserError(`${file}: cannot be read: ${read.reason}`);
  return decodeLines(read.bytes);
}

/** With what was dismissed since the run was finished. */
function decidedOn(run: FinishedRun): { documents: FinishedDocument[]; reviewed: ReviewedDocument[] } {
  const review = reviewOfRun(run);
  const reviewed = standingOf(review);
  const documents = reviewed.map(({ summary, rows }, at) => ({
    ...(review.documents[at] as FinishedDocument),
    summary,
    rows,
  }));
  return { documents, reviewed };
}

async function writePreview(
  { load, rows }: FinishedDocument,
  write: ReturnType<typeof previewWriter>,
  home: string,
): Promise<PreviewReport> {
  const loaded = load();
  const { path, source, format, encoding, result } = loaded.document;
  const preview = await previewOf(loaded, rows);
  const marks = preview.applied.flatMap(({ start, end, explanation, edits = [] }) => [
    { start, end, comments: [[explanation]] },
    ...edits.map((it) => ({ ...it, replacement: it.text })),
  ]);
  const copy = format === 'word' ? await wordCopy(resolve(home, path), source, marks) : undefined;
  // A run holds only the text of a Word file, so that is all that is left once the file has changed.
  const name = copy?.kind === 'refused' ? `${path}.txt` : path;
  return {
    // A rewrite that does not fit the encoding was withheld.
    file: write(name, copy?.kind === 'copy' ? copy.bytes : (encode(preview.text, encoding) as Buffer)),
    before: scanStanding(result),
    after: preview.result && scanStanding(preview.result),
    applied: preview.applied.length,
    skipped_for_overlap: preview.skipped,
  };
}

function scanStanding(result: ScanResult): Standing {
  const { score, errors, warnings } = result.verdict;
  return { score, passed: hasPassed(result), errors, warnings };
}
