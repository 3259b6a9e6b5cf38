import { UserError } from '@prosevet/core/errors';
import { type Format, readDocument } from '@prosevet/core/formats';
import { comparisonReport, differencesOf } from '@prosevet/core/revision';
import { printable } from '@prosevet/core/text';
import type { CompareRun } from '../../report/comparison.ts';
import type { DecisionFiles } from '../../workspace/decisions-file.ts';

export function acknowledgedIds(decisions: DecisionFiles, path: string): Set<string> {
  return new Set(decisions.acknowledgedOf(path).map(({ id }) => id));
}

/** Records that a person meant some entries of a run, and judges it again. Returns the files that were written. */
export async function acknowledge(run: CompareRun, ids: readonly string[], decisions: DecisionFiles): Promise<string[]> {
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

/**
 * Records that a person meant what their accepted rewrites cut and reword, so that `compare` passes them.
 * With `onlyForFacts`, nothing is recorded for a text that would pass without `--strict`.
 */
export async function acknowledgeRewrites(
  decisions: DecisionFiles,
  { path, format, onlyForFacts }: { path: string; format: Format; onlyForFacts?: boolean },
  before: string,
  after: string,
): Promise<string[]> {
  const [old, rewritten] = [await readDocument(before, format), await readDocument(after, format)];
  if (old.kind !== 'read' || rewritten.kind !== 'read') return [];
  const { facts, unexplained } = differencesOf(old.document, rewritten.document);
  // Nobody meant to break a link.
  const meant = facts.filter(({ kind }) => kind !== 'anchor');
  return onlyForFacts && meant.length === 0 ? [] : decisions.acknowledge(path, [...meant, ...unexplained]);
}
