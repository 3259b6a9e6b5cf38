import { readFileSync, statSync } from 'node:fs';
import { UserError } from '@prosevet/core/errors';
import { formatOf } from '@prosevet/core/formats';
import { editsForView } from '@prosevet/core/revision';
import { type Decided, type MarkedText, toCriticMarkup } from '@prosevet/core/revision/suggestions';
import type { Mark } from '@prosevet/core/revision/tracking';
import { applyEdits, encode, framed } from '@prosevet/core/text';
import { isWithin } from '../../workspace/paths.ts';
import { causeOf } from '../../workspace/read-text.ts';
import { realPath } from '../../workspace/real-path.ts';
import { untrackedNotes, wordCopy } from '../../workspace/word-copy.ts';
import { replaceFile } from '../../workspace/write-file.ts';
import { isEarlierCopy, recordCopy } from './copy-record.ts';
import type { Draft } from './draft.ts';

/** Checks `--out` and gives the one way to write it. No name of the source gets through: not a link, nor a hard link. */
export function copyWriter(draft: Draft, out: string): (content: Uint8Array) => void {
  const target = realPath(out);
  const attempt = <T>(action: () => T): T => {
    try {
      return action();
    } catch (error) {
      throw new UserError(`${out}: cannot be written: ${causeOf(error)}`);
    }
  };
  const source = statSync(draft.path, { bigint: true });
  const existing = attempt(() => statSync(target, { bigint: true, throwIfNoEntry: false }));
  if (existing?.dev === source.dev && existing.ino === source.ino) {
    throw new UserError(`--out ${out} is the source, which is never written. Name a new file.`);
  }
  if (existing && !existing.isFile())
    throw new UserError(`--out ${out} is not a regular file. Name a new file.`);
  if (isWithin(draft.kept.folder, target))
    throw new UserError(`--out ${out} is in the store. Name a file outside it.`);
  return (content) => {
    const present = existing?.size ? attempt(() => readFileSync(target)) : undefined;
    if (present && !present.equals(content) && !isEarlierCopy(draft.kept, present)) {
      throw new UserError(
        `--out ${out} would overwrite a file that prosevet did not write, or that was edited since. Name a new file, or delete this one first.`,
      );
    }
    attempt(() => replaceFile(target, Buffer.from(content)));
    attempt(() => recordCopy(draft.kept, content));
  };
}

/** The bytes of a copy, and what the user must know of it. */
export interface Copy {
  bytes: Uint8Array;
  notes: string[];
}

/** The source with the accepted changes. In a Word file they are tracked. */
export async function appliedCopy(draft: Draft, { text, accepted }: Decided, out: string): Promise<Copy> {
  if (draft.format === 'word')
    return trackedIn(
      draft,
      accepted.flatMap(({ span, applied }) => (span ? { ...span, replacement: applied?.text } : [])),
      out,
    );
  if (!draft.cells) return { bytes: encodedLike(draft, text), notes: [] };
  const edits = editsForView(draft.cells, text);
  if (edits) return { bytes: encodedLike(draft, applyEdits(draft.source, edits)), notes: [] };
  throw new UserError(
    `${draft.path}: an accepted change reaches past the text of its cell. A suggestion cannot add, remove or join cells.`,
  );
}

/** The source with every suggestion marked. The Word export of a Word file is a copy of that file. */
export async function markedCopy(
  draft: Draft,
  marked: MarkedText,
  format: 'criticmarkup' | 'docx',
  out: string,
): Promise<Copy> {
  if (format === 'criticmarkup') {
    if (draft.format === 'word' && formatOf(out, 'prose') === 'word')
      throw new UserError(`--out ${out} names a Word file, and CriticMarkup is text. Use --format docx.`);
    return { bytes: Buffer.from(toCriticMarkup(marked)), notes: [] };
  }
  if (draft.format !== 'word') {
    const { toWord } = await import('@prosevet/core/revision/suggestions/export/word');
    return { bytes: await toWord(marked, new Date()), notes: [] };
  }
  let end = 0;
  const marks = marked.stretches.flatMap((stretch) => {
    end += stretch.text.length;
    return stretch.kind === 'marked' ? { ...stretch, start: end - stretch.text.length, end } : [];
  });
  return trackedIn(draft, [{ start: 0, end: 0, comments: marked.notes }, ...marks], out);
}

async function trackedIn({ path, source }: Draft, marks: readonly Mark[], out: string): Promise<Copy> {
  const copy = await wordCopy(path, source, marks);
  if (copy.kind === 'refused') throw new UserError(`${path}: no copy can be made: ${copy.reason}`);
  return { bytes: copy.bytes, notes: untrackedNotes(out, copy) };
}

/** In the source's encoding, with its byte-order mark. */
function encodedLike({ path, encoding }: Draft, text: string): Buffer {
  const bytes = encode(text, encoding);
  if (bytes) return bytes;
  const character = [...text].find((it) => !encode(it, encoding)) ?? '';
  throw new UserError(
    `${path} is saved as ${encoding}, which has no ${framed(character)}. Save it as UTF-8 and try again.`,
  );
}
