import { randomUUID } from 'node:crypto';
import { UserError } from '@prosevet/core/errors';
import type { FinishOptions } from '@prosevet/judgement/finish';
import { isConfirm } from '@prosevet/judgement/kinds';
import type { PromptRow } from '@prosevet/judgement/prompts';
import type { ResponseRow } from '@prosevet/judgement/replies';
import { acceptancesInMemory } from '@prosevet/judgement/run';
import { worstFirst } from '@prosevet/judgement/units';
import type { Review } from '../../app/decide/review.ts';
import { type MemoryRun, prepareInMemory } from '../../app/judgement/memory-run.ts';
import type { PackOptions } from '../../app/judgement/texts.ts';
import type { Outcome } from '../../workspace/scanning/scanner.ts';
import { RESULT_CHARACTERS } from './bounded-server.ts';
import { ConfinedWorkspace } from './confined-workspace.ts';
import { ConfinedDecisions } from './deciding.ts';

const RUNS_KEPT = 16;
// The rest of a result is for the findings.
const PAGE_CHARACTERS = RESULT_CHARACTERS * 0.75;

interface Run {
  run: MemoryRun;
  responses: ResponseRow[];
  review: Review;
  /** A round stays on for the later calls of `finish`. */
  rounds?: FinishOptions;
}

/** The prepare and finish stages. Runs stay in memory, so neither writes a file. */
export class Runs {
  private readonly runs = new Map<string, Run>();

  constructor(private readonly root: string) {}

  async prepare(
    outcomes: readonly Outcome[],
    options: PackOptions & { text?: string },
    warnings: readonly string[],
  ): Promise<object> {
    const { run, scan } = await prepareInMemory(outcomes, options, warnings);
    const { summary, unchecked, skipped, notes } = scan;
    if (scan.documents.length === 0) {
      const causes = [...unchecked, ...skipped].map(({ path, reason }) => `${path}: ${reason}`);
      throw new UserError(`Nothing could be scanned.\n${causes.join('\n')}`);
    }
    // A text that was handed in comes first, and only borrows its path.
    const files = outcomes
      .slice(options.text === undefined ? 0 : 1)
      .flatMap((it) => (it.kind === 'scanned' ? it.input.path : []));
    return { scan: summary, unchecked, skipped, notes, ...this.keep(run, files) };
  }

  /** Keeps a run for `finish`, and gives its id and its first prompts. */
  keep(run: MemoryRun, files: readonly string[] = []): object {
    const id = randomUUID().slice(0, 8);
    const review: Review = {
      documents: [],
      acceptances: acceptancesInMemory(),
      decisions: () => new ConfinedDecisions(this.root),
      fileOf: (path) =>
        files.includes(path) ? new ConfinedWorkspace({}, this.root).confine(path) : undefined,
    };
    this.runs.set(id, { run, responses: [], review });
    for (const old of [...this.runs.keys()].slice(0, -RUNS_KEPT)) this.runs.delete(old);
    return { run_id: id, ...pageOf(run.prompts) };
  }

  /** Answers add up over several calls. With no id, it takes the last run. */
  async finish(
    id: string | undefined,
    responses: readonly ResponseRow[],
    rounds: FinishOptions,
  ): Promise<object> {
    const kept = this.find(id);
    kept.responses.push(...responses);
    const decisions = kept.review.decisions();
    kept.rounds = { ...kept.rounds, ...rounds };
    const { report, documents, owed } = await kept.run.finish(kept.responses, {
      ...kept.rounds,
      dismissalsOf: (path) => decisions.dismissalsOf(path),
    });
    kept.review.documents = documents;
    const findings = documents
      .flatMap(({ rows }) => rows)
      .sort((a, b) => Number(isConfirm(b)) - Number(isConfirm(a)) || worstFirst(a, b));
    return { ...report, findings, ...pageOf(owed) };
  }

  reviewOf(id: string | undefined): Review {
    const { review } = this.find(id);
    if (review.documents.length === 0)
      throw new UserError('This run has no findings yet. Call "finish" first.');
    return review;
  }

  private find(id: string | undefined): Run {
    const kept = id === undefined ? [...this.runs.values()].at(-1) : this.runs.get(id);
    if (!kept)
      throw new UserError(`There is no such run. The server keeps its last ${RUNS_KEPT}. Call "prepare".`);
    return kept;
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
