import { type Format, readDocument } from '@prosevet/core/formats';
import { differencesOf } from '@prosevet/core/revision';
import type { DecisionFiles } from '../../workspace/decisions-file.ts';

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
