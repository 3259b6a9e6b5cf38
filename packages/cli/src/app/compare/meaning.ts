import { meaningRules, meaningSubjects } from '@prosevet/judgement/kinds';
import { type Load, planRun } from '@prosevet/judgement/prepare';
import { RunWriter } from '@prosevet/judgement/run';
import { type CompareRun, leftOutOf } from '../../report/comparison.ts';
import { textToJudge } from '../judgement/texts.ts';

const NOTE =
  'This run asks whether reworded passages kept their meaning. What was cut or added whole is left to the fact check.';

/** Writes a judgement run about the new texts. */
export async function prepareMeaningRun(run: CompareRun, folder: string): Promise<Load> {
  const texts = run.documents
    .filter(({ status }) => status === 'compared')
    .map(({ comparison, after }, index) => ({
      ...textToJudge(after, comparison.after.document, index + 1, meaningRules(after.settings)),
      subjects: meaningSubjects(comparison),
    }));
  const writer = new RunWriter(folder);
  try {
    const { workload } = await planRun(texts, writer);
    const [unchecked, skipped] = [leftOutOf(run, 'unchecked'), leftOutOf(run, 'skipped')];
    writer.commit({ shard: null, unchecked, skipped, notes: [NOTE] });
    return workload.total();
  } finally {
    writer.close();
  }
}
