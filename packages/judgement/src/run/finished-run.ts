import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { parseJson } from '@prosevet/core/text';
import * as z from 'zod';
import { RowIds } from '../decisions/ids.ts';
import { type JudgedDocument, type JudgementReport, judgementReportSchema } from '../finish/report.ts';
import type { Answer } from '../replies/answer-sheet.ts';
import { flawIn } from '../replies/claim.ts';
import { type FindingRow, findingRowSchema } from '../units/finding-row.ts';
import type { RunDocument } from '../units/prepared.ts';
import { readLines } from './lines.ts';
import { checkVersion, FILES, readManifest, readVersioned } from './manifest.ts';
import { openRun, type Run } from './run-folder.ts';
import { documentLoader } from './stored.ts';

export interface FinishedRun extends Run {
  report: JudgementReport;
}

export interface FinishedDocument {
  summary: JudgedDocument;
  rows: FindingRow[];
  /** Reads the source and its scan, which most reports can do without. */
  load(): RunDocument;
}

export function isFinished({ folder }: Run): boolean {
  return existsSync(join(folder, FILES.report));
}

export function openFinishedRun(folder: string): FinishedRun {
  const run = openRun(folder);
  if (!isFinished(run)) throw notFinished(folder, 'the run is not finished');
  const schema = judgementReportSchema.extend({ run_id: z.string() });
  const { run_id, ...report } = readVersioned(join(folder, FILES.report), schema);
  if (run_id !== run.manifest.run_id) throw notFinished(folder, 'its report is of an earlier run');
  return { ...run, report };
}

/** Each document with its rows of `findings.jsonl`, one at a time. */
export function* finishedDocuments(run: FinishedRun): Generator<FinishedDocument> {
  const lines = readLines(join(run.folder, FILES.findings));
  const load = documentLoader(run);
  const ids = new RowIds();
  const mismatch = (): UserError => notFinished(run.folder, `${FILES.findings} does not match the report`);
  try {
    for (const [index, entry] of run.manifest.documents.entries()) {
      const summary = run.report.documents[index];
      if (!summary) throw mismatch();
      const rows = Array.from({ length: summary.findings }, () => {
        const { data: row } = findingRowSchema.safeParse(parseJson(lines.next().value ?? ''));
        if (row?.path !== entry.path) throw mismatch();
        return row;
      });
      // An older run stored no ids.
      ids.give(rows);
      yield { summary, rows, load: () => load(entry) };
    }
  } finally {
    lines.return(undefined);
  }
}

const findings = z.array(z.unknown());
const answerSchema = z.object({
  findings,
  model: z.string().optional(),
  recorded: z.boolean().optional(),
  verified: z.record(z.string(), findings).optional(),
});
const answersLine = z.object({ answers: z.array(z.tuple([z.string(), answerSchema])) });

/** The answers of the folder's last `finish`, by cache key. A later `prepare` there leaves them in place. */
export function answersOf(folder: string): Map<string, Answer> {
  readManifest(folder);
  const file = join(folder, FILES.answers);
  if (!existsSync(file)) throw notFinished(folder, 'the run is not finished');
  const answers = new Map<string, Answer>();
  // Most units are clean, and they share one answer to save memory.
  const clean = new Map<string, Answer>();
  for (const line of readLines(file)) {
    const value = parseJson(line);
    checkVersion(file, value);
    const { data } = answersLine.safeParse(value);
    if (!data) throw notFinished(folder, `${FILES.answers} is damaged`);
    for (const [key, answer] of data.answers) {
      // Its unit is not judged, and must be asked again.
      if (flawIn(answer.findings)) continue;
      const judge = `${answer.recorded} ${answer.model}`;
      if (answer.findings.length === 0 && !clean.has(judge)) clean.set(judge, answer);
      answers.set(key, answer.findings.length === 0 ? (clean.get(judge) as Answer) : answer);
    }
  }
  return answers;
}

function notFinished(folder: string, cause: string): UserError {
  return new UserError(`${folder}: ${cause}. Run "prosevet judgement finish --out ${folder}" first.`);
}
