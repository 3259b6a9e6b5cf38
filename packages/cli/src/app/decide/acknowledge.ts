import { type Format, readDocument } from '@prosevet/core/formats';
import { differencesOf } from '@prosevet/core/revision';
import { digestOf } from '@prosevet/core/text';
import type { DecisionFiles } from '../../workspace/decisions-file.ts';

/** Records that a person meant what their accepted rewrites cut and reword, so that `compare` passes them. */
export async function acknowledgeRewrites(
  decisions: DecisionFiles,
  { path, format }: { path: string; format: Format },
  before: string,
  after: string,
): Promise<void> {
  const [old, rewritten] = [await readDocument(before, format), await readDocument(after, format)];
  if (old.kind !== 'read' || rewritten.kind !== 'read') return;
  const { facts, unexplained } = differencesOf(old.document, rewritten.document);
  const changes = [...facts, ...unexplained].map((it) => ({
    id: digestOf([it.before, it.after]).slice(0, 8),
    before: it.before,
    after: it.after,
  }));
  await decisions.acknowledge(path, changes);
}
