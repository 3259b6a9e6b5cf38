import { existsSync, writeFileSync } from 'node:fs';
import { UserError } from '@prosevet/core/errors';
import { LIMITS } from '@prosevet/core/limits';
import type { Mark, TrackedCopy } from '@prosevet/core/revision/tracking';
import { readSourceFile } from './read-source.ts';
import { causeOf, readFileBytes } from './read-text.ts';

export type WordCopy = ({ kind: 'copy' } & TrackedCopy) | { kind: 'refused'; reason: string };

/** The author's Word file with tracked changes and comments. The file must still hold `source`. */
export async function wordCopy(file: string, source: string, marks: readonly Mark[]): Promise<WordCopy> {
  const read = readFileBytes(file, LIMITS.wordBytes);
  if (read.kind === 'refused') return read;
  const { trackedCopy } = await import('@prosevet/core/revision/tracking');
  try {
    return { kind: 'copy', ...trackedCopy(read.bytes, source, marks, new Date()) };
  } catch (error) {
    if (error instanceof UserError) return { kind: 'refused', reason: error.message };
    throw error;
  }
}

/** Writes the copy beside its file, under a name that no other file has. Returns what to tell the user. */
export async function writeWordCopy(
  { file, path, source }: { file?: string; path: string; source: string },
  marks: readonly Mark[],
): Promise<{ kind: 'written'; path: string; notes: string[] } | { kind: 'refused'; reason: string }> {
  const copy = file === undefined ? undefined : await wordCopy(file, source, marks);
  if (file === undefined || copy?.kind !== 'copy')
    return copy?.kind === 'refused' ? copy : { kind: 'refused', reason: 'it is no file' };
  const { sourceOfWord } = await import('@prosevet/core/formats/word');
  const fresh = JSON.stringify(sourceOfWord(Buffer.from(copy.bytes)));
  for (let number = 1; ; number++) {
    const named = (it: string): string =>
      it.replace(/\.docx$/i, `.tracked${number > 1 ? `-${number}` : ''}$&`);
    const written = { kind: 'written' as const, path: named(path), notes: untrackedNotes(named(path), copy) };
    if (existsSync(named(file))) {
      // A second run must not pile up copies that say the same.
      if (copy.untracked.length === 0 && JSON.stringify(await readSourceFile(named(file), 'word')) === fresh)
        return written;
      continue;
    }
    try {
      writeFileSync(named(file), copy.bytes, { flag: 'wx' });
      return written;
    } catch (error) {
      return { kind: 'refused', reason: `its copy ${named(path)} cannot be written: ${causeOf(error)}` };
    }
  }
}

export function untrackedNotes(path: string, { untracked }: TrackedCopy): string[] {
  return untracked.map(
    ({ paragraph, cause }) =>
      `${path}: a change in paragraph ${paragraph} is a comment and not a tracked change, since ${cause}.`,
  );
}
