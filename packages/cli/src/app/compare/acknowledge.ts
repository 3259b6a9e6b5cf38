import { UserError } from '@prosevet/core/errors';
import { comparisonReport } from '@prosevet/core/revision';
import { printable } from '@prosevet/core/text';
import type { CompareRun } from '../../report/comparison.ts';
import type { DecisionFiles } from '../../workspace/decisions-file.ts';

export function acknowledgedIds(decisions: DecisionFiles, path: string): Set<string> {
  return new Set(decisions.acknowledgedOf(path).map(({ id }) => id));
}

/** Records that a person meant some entries of a run, and judges it again. Returns the files that were written. */
export async function acknowledge(
  run: CompareRun,
  ids: readonly string[],
  decisions: DecisionFiles,
): Promise<string[]> {
  const chosen = run.documents.map((document) => {
    const { facts, unexplained, cuts } = document.comparison;
    return { document, entries: [...facts, ...unexplained, ...cuts].filter(({ id }) => ids.includes(id)) };
  });
  const unknown = ids.filter((id) => !chosen.some(({ entries }) => entries.some((it) => it.id === id)));
  if (unknown.length > 0) {
    throw new UserError(
      `This comparison has no entry with the id ${printable(unknown.join(' or '))}. Run it without --acknowledge to see the ids. Nothing was recorded.`,
    );
  }
  const written = new Set<string>();
  for (const { document, entries } of chosen.filter((it) => it.entries.length > 0)) {
    const { path } = document.report;
    for (const file of await decisions.acknowledge(path, entries)) written.add(file);
    const gate = { strict: run.strict, acknowledged: acknowledgedIds(decisions, path) };
    document.report = comparisonReport(path, document.comparison, gate);
  }
  return [...written];
}
