import type { Document } from '@prosevet/core/document';
import { editsBetween } from '@prosevet/core/revision';
import { counted } from '@prosevet/core/text';
import type { TextInput } from '../../workspace/input.ts';
import { writeWordCopy } from '../../workspace/word-copy.ts';

/** A Word file is never written, so its findings stand. Returns the cause if no copy could be made. */
export async function fixInCopy(
  input: TextInput,
  { scanned, applied }: { scanned: { document: Document }; applied: number },
  dryRun: boolean | undefined,
  notes: string[],
): Promise<string | undefined> {
  const fixes = counted(applied, 'fix', 'fixes');
  if (dryRun) {
    notes.push(`${input.path}: a copy would get ${fixes} as tracked changes. No patch can show those.`);
    return undefined;
  }
  const marks = editsBetween(input.source, scanned.document.source).map((it) => ({
    ...it,
    replacement: it.text,
  }));
  const copy = await writeWordCopy(input, marks);
  if (copy.kind === 'refused') return copy.reason;
  notes.push(
    `${input.path} is left as it is. Its copy ${copy.path} has ${fixes} as tracked changes.`,
    ...copy.notes,
  );
  return undefined;
}
