import type { JudgementReport } from '@prosevet/judgement/finish';
import { meaningRules, meaningSubjects } from '@prosevet/judgement/kinds';
import { type Load, planRun, type TextToJudge } from '@prosevet/judgement/prepare';
import { type FinishedDocument, RunWriter } from '@prosevet/judgement/run';
import { type Compared, type CompareRun, leftOutOf, type MeaningReview } from '../../report/comparison.ts';
import { MemoryRun } from '../judgement/memory-run.ts';
import { textToJudge } from '../judgement/texts.ts';

const NOTE = 'This run asks whether the passages that changed kept their meaning.';

function textsOf(documents: readonly Compared[]): TextToJudge[] {
  return documents
    .filter(({ status }) => status === 'compared')
    .map(({ comparison, after }, index) => ({
      ...textToJudge(after, comparison.after.document, index + 1, meaningRules(after.settings)),
      subjects: meaningSubjects(comparison, after.input.format),
    }));
}

/** Writes a judgement run about the new texts. */
export async function prepareMeaningRun(run: CompareRun, folder: string): Promise<Load> {
  const writer = new RunWriter(folder);
  try {
    const { workload } = await planRun(textsOf(run.documents), writer);
    const [unchecked, skipped] = [leftOutOf(run, 'unchecked'), leftOutOf(run, 'skipped')];
    writer.commit({ shard: null, unchecked, skipped, notes: [NOTE] });
    return workload.total();
  } finally {
    writer.close();
  }
}

export function meaningRunInMemory(compared: Compared): Promise<MemoryRun> {
  return MemoryRun.of(textsOf([compared]), () => ({ unchecked: [], skipped: [], notes: [NOTE] }));
}

export function meaningReviewOf(
  { coverage, not_judged }: JudgementReport,
  documents: Iterable<FinishedDocument>,
): MeaningReview {
  const rows = Array.from(documents, (it) => it.rows).flat();
  const count = (outcome: string): number => rows.filter((row) => row.outcome === outcome).length;
  const confirms = rows.flatMap(({ outcome, id = '', path, rule_id, line, quote, explanation }) =>
    outcome === 'confirm' && line !== null ? { id, path, rule_id, line, quote, explanation } : [],
  );
  return {
    coverage,
    not_judged,
    confirms,
    unsure: count('abstain'),
    discarded: count('discarded'),
    dismissed: count('dismissed'),
  };
}
