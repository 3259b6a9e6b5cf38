import { join } from 'node:path';
import { type FinishOptions, judgeRun } from '../finish/adjudicator.ts';
import type { PromptRow } from '../prompts/row.ts';
import type { UnitRow } from '../units/prepared.ts';
import { writeAtomically } from './atomic-write.ts';
import type { FinishedRun } from './finished-run.ts';
import { FILES, RUN_VERSION } from './manifest.ts';
import { readAnswers } from './responses.ts';
import { promptRows, type Run } from './run-folder.ts';
import { RunWriter } from './run-writer.ts';
import { Staging } from './staging.ts';
import { documentLoader } from './stored.ts';

export interface FinishRunOptions extends FinishOptions {
  /** In place of the run's own responses file. */
  responses?: string[];
}

/** Writes the findings, the calls still owed and `report.json`. It holds one document at a time. */
export async function finishRun(
  run: Run,
  options: FinishRunOptions = {},
): Promise<FinishedRun & { addedCalls: number }> {
  const { folder, manifest } = run;
  const sheet = readAnswers(run, options.responses);
  const load = documentLoader(run);
  const staging = new Staging(folder);
  try {
    const findings = staging.open(FILES.findings);
    const answers = staging.open(FILES.answers);
    const retry = staging.open(FILES.retry);
    const documents = (function* () {
      for (const entry of manifest.documents) yield load(entry);
    })();
    const { report, added, isOwed } = await judgeRun({ ...manifest, documents, sheet }, options, (judged) => {
      for (const row of judged.rows) findings.writeRow(row);
      answers.writeRow({ version: RUN_VERSION, answers: [...judged.answers] });
    });
    const current = added.rows.length > 0 ? withCalls(run, added.rows, added.units) : run;
    if (report.coverage.status === 'partial') {
      for (const row of promptRows(current)) if (isOwed(row)) retry.writeRow(row);
    }
    findings.moveTo(join(folder, FILES.findings));
    answers.moveTo(join(folder, FILES.answers));
    retry.moveTo(join(folder, FILES.retry));
    const stored = { version: RUN_VERSION, run_id: manifest.run_id, ...report };
    writeAtomically(join(folder, FILES.report), `${JSON.stringify(stored, null, 2)}\n`);
    return { ...current, report, addedCalls: added.rows.length };
  } finally {
    staging.discard();
  }
}

/** Earlier calls stay as they are, so their answers still hold. */
function withCalls(run: Run, rows: readonly PromptRow[], units: readonly UnitRow[]): Run {
  const writer = new RunWriter(run.folder);
  try {
    writer.addRun(run);
    writer.addCalls(rows, units);
    return writer.commit(run.manifest, run.manifest.run_id);
  } finally {
    writer.close();
  }
}
