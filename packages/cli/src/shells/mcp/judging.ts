import { randomUUID } from 'node:crypto';
import { UserError } from '@prosevet/core/errors';
import type { PromptRow } from '@prosevet/judgement/prompts';
import type { ResponseRow } from '@prosevet/judgement/replies';
import { type MemoryRun, prepareInMemory } from '../../app/judgement/memory-run.ts';
import type { PackOptions } from '../../app/judgement/texts.ts';
import type { Outcome } from '../../workspace/scanning/scanner.ts';
import { RESULT_CHARACTERS } from './bounded-server.ts';

const RUNS_KEPT = 16;
// The rest of a result is for the findings.
const PAGE_CHARACTERS = RESULT_CHARACTERS * 0.75;

interface Run {
  run: MemoryRun;
  responses: ResponseRow[];
}

/** The prepare and finish stages. Runs stay in memory, so the server writes no file. */
export class Runs {
  private readonly runs = new Map<string, Run>();

  async prepare(
    outcomes: readonly Outcome[],
    options: PackOptions,
    warnings: readonly string[],
  ): Promise<object> {
    const { run, scan } = await prepareInMemory(outcomes, options, warnings);
    const { summary, unchecked, skipped, notes } = scan;
    if (scan.documents.length === 0) {
      const causes = [...unchecked, ...skipped].map(({ path, reason }) => `${path}: ${reason}`);
      throw new UserError(`Nothing could be scanned.\n${causes.join('\n')}`);
    }
    return { scan: summary, unchecked, skipped, notes, ...this.keep(run) };
  }

  /** Keeps a run for `finish`, and gives its id and its first prompts. */
  keep(run: MemoryRun): object {
    const id = randomUUID().slice(0, 8);
    this.runs.set(id, { run, responses: [] });
    for (const old of [...this.runs.keys()].slice(0, -RUNS_KEPT)) this.runs.delete(old);
    return { run_id: id, ...pageOf(run.prompts) };
  }

  /** Answers add up over several calls. With no id, it takes the last run. */
  async finish(id: string | undefined, responses: readonly ResponseRow[]): Promise<object> {
    const kept = id === undefined ? [...this.runs.values()].at(-1) : this.runs.get(id);
    if (!kept)
      throw new UserError(`There is no such run. The server keeps its last ${RUNS_KEPT}. Call "prepare".`);
    kept.responses.push(...responses);
    const { report, documents, owed } = await kept.run.finish(kept.responses);
    return { ...report, findings: documents.flatMap(({ rows }) => rows), ...pageOf(owed) };
  }
}

/** As many of the unanswered calls as one result can hold, and at least one. */
function pageOf(rows: readonly PromptRow[]): { calls_owed: number; next: string; prompts: PromptRow[] } {
  const page: PromptRow[] = [];
  let size = 0;
  for (const row of rows) {
    size += JSON.stringify(row).length;
    if (size > PAGE_CHARACTERS && page.length > 0) break;
    page.push(row);
  }
  const rest = page.length < rows.length ? ` It returns more of the other ${rows.length - page.length}.` : '';
  const next = rows.length === 0 ? 'No call is owed.' : `Answer these prompts, and call "finish".${rest}`;
  return { calls_owed: rows.length, next, prompts: page };
}
