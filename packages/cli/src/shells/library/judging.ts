import { UserError } from '@prosevet/core/errors';
import type { FinishOptions } from '@prosevet/judgement/finish';
import { isConfirm } from '@prosevet/judgement/kinds';
import type { PromptRow } from '@prosevet/judgement/prompts';
import type { ResponseRow } from '@prosevet/judgement/replies';
import { acceptancesInMemory, type FinishedDocument } from '@prosevet/judgement/run';
import { worstFirst } from '@prosevet/judgement/units';
import pLimit from 'p-limit';
import type { Review } from '../../app/decide/review.ts';
import { type FinishedInMemory, type MemoryRun, prepareInMemory } from '../../app/judgement/memory-run.ts';
import { guideFinder } from '../../app/judgement/style-guide.ts';
import { DecisionFiles } from '../../workspace/decisions-file.ts';
import type { Scanned } from '../../workspace/scanning/scanner.ts';
import { Workspace } from '../../workspace/workspace.ts';
import type * as Api from './api.d.ts';
import { checked, finishOptions, namedTexts, prepareOptions } from './arguments.ts';
import { scannerFor } from './scanning.ts';

/** Kept out of the run itself, so that its shape is no promise. */
const runs = new WeakMap<Api.PreparedRun, MemoryRun>();
/** What there is to decide in each run. It has no documents until the run is finished. */
export const reviews = new WeakMap<Api.PreparedRun, Review>();

export const prepare: typeof Api.prepare = async (texts, given = {}) => {
  const options = checked(prepareOptions, given);
  const scan = scannerFor(options);
  const scans: Scanned[] = [];
  for (const { text, path } of checked(namedTexts, typeof texts === 'string' ? [{ text: texts }] : texts)) {
    scans.push(await scan(text, path));
  }
  const { config, styleGuide } = options;
  // No config is read unless it is named.
  const guideOf =
    (config ?? styleGuide) === undefined ? undefined : guideFinder(new Workspace(options), styleGuide);
  const { run } = await prepareInMemory(scans, { ...options, guideOf });
  const prepared = { prompts: [...run.prompts] };
  runs.set(prepared, run);
  reviews.set(prepared, {
    documents: [],
    acceptances: acceptancesInMemory(),
    decisions: () => new DecisionFiles({ config }),
    fileOf: () => undefined,
  });
  return prepared;
};

export const finish: typeof Api.finish = async (prepared, provider, options = {}) => {
  const run = runs.get(prepared);
  if (!run) throw new UserError('finish takes the object that prepare returned.');
  const review = reviews.get(prepared) as Review;
  const decisions = review.decisions();
  const { report, documents, failures } = await askAll(run, provider, {
    ...checked(finishOptions, options),
    dismissalsOf: (path) => decisions.dismissalsOf(path),
  });
  review.documents = documents;
  const { coverage, not_judged, unchecked, notes } = report;
  return { coverage, not_judged, unchecked, notes, failures, documents: documents.map(judgedDocument) };
};

/** Asks every call once, those that a round adds too. */
export async function askAll(
  run: MemoryRun,
  provider: Api.Provider,
  { concurrency = 4, ...rounds }: Api.FinishOptions & FinishOptions,
): Promise<FinishedInMemory & Pick<Api.Judgement, 'failures'>> {
  if (typeof provider !== 'function') throw new UserError('The provider must be a function.');
  const limit = pLimit(concurrency);
  const responses: ResponseRow[] = [];
  const failures: Api.Judgement['failures'] = [];
  const asked = new Set<PromptRow>();
  for (;;) {
    const finished = await run.finish(responses, rounds);
    const calls = finished.owed.filter((call) => !asked.has(call));
    if (calls.length === 0) return { ...finished, failures };
    await limit.map(calls, async (call) => {
      asked.add(call);
      try {
        responses.push({ call_id: call.call_id, response: await provider(call) });
      } catch (error) {
        failures.push({ call_id: call.call_id, error });
      }
    });
  }
}

function judgedDocument({ summary, rows }: FinishedDocument): Api.JudgedDocument {
  const confirms = rows
    .filter(isConfirm)
    .sort(worstFirst)
    .map((row) => ({ ...row, id: row.id as string, edits: row.edits ?? [] }));
  return {
    ...summary,
    confirms: confirms.filter(({ counted }) => counted),
    passages: confirms.flatMap(({ mends, ...row }) => (mends ? { ...row, mends } : [])),
    discarded: rows.flatMap(({ outcome, rule_id, quote, reason = '' }) =>
      outcome === 'discarded' ? { rule_id, quote, reason } : [],
    ),
  };
}
