import { statSync } from 'node:fs';
import { UserError } from '@prosevet/core/errors';
import { encode, framed } from '@prosevet/core/text';
import { isWithin } from '../../workspace/paths.ts';
import { causeOf } from '../../workspace/read-text.ts';
import { realPath } from '../../workspace/real-path.ts';
import { replaceFile } from '../../workspace/write-file.ts';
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
  return (content) => attempt(() => replaceFile(target, Buffer.from(content)));
}

/** In the source's encoding, with its byte-order mark. */
export function encodedLike({ path, encoding }: Draft, text: string): Buffer {
  const bytes = encode(text, encoding);
  if (bytes) return bytes;
  const character = [...text].find((it) => !encode(it, encoding)) ?? '';
  throw new UserError(
    `${path} is saved as ${encoding}, which has no ${framed(character)}. Save it as UTF-8 and try again.`,
  );
}
