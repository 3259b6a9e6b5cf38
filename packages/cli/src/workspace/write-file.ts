import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { encode } from '@prosevet/core/text';
import writeFileAtomic from 'write-file-atomic';
import type { TextInput } from './input.ts';
import { causeOf, readTextFile } from './read-text.ts';
import { realPath } from './real-path.ts';

/**
 * Gives a file new content, and keeps its mode, its owner and every link to it. A reader sees the old content
 * or the new, unless only a write in place can keep those.
 */
export function replaceFile(file: string, content: string | Buffer): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats) accessSync(file, constants.W_OK);
  // A rename would put a file in the place of a device or a pipe.
  if (stats && !stats.isFile()) writeFileSync(file, content);
  else if (stats && !survivesRename(realPath(file), stats)) writeInPlace(file, Buffer.from(content));
  else writeByRename(realPath(file), content);
}

function writeByRename(file: string, content: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  // The library's own write takes a short count for success, so a full disk would cut the file.
  writeFileAtomic.sync(file, '', { tmpfileCreated: (temporary) => writeFileSync(temporary, content) });
}

function survivesRename(file: string, { nlink, uid, gid }: Stats): boolean {
  const user = process.geteuid?.();
  const keepsOwner = !user || (user === uid && Boolean(process.getgroups?.().includes(gid)));
  try {
    accessSync(dirname(file), constants.W_OK);
    return keepsOwner && nlink === 1;
  } catch {
    return false;
  }
}

function writeInPlace(file: string, bytes: Buffer): void {
  const before = readFileSync(file);
  try {
    overwrite(file, bytes);
  } catch (error) {
    // The file is cut only after a whole write, so its old bytes still have their room.
    overwrite(file, before);
    throw error;
  }
}

function overwrite(file: string, bytes: Buffer): void {
  const descriptor = openSync(file, 'r+');
  try {
    writeFileSync(descriptor, bytes);
    ftruncateSync(descriptor, bytes.length);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Puts a new text in place of a source. Returns the cause if the file was left as it was. */
export function writeBack(
  { file, source, encoding }: Pick<TextInput, 'file' | 'source' | 'encoding'>,
  text: string,
): string | undefined {
  if (file === undefined) return 'it is no file';
  const bytes = encode(text, encoding);
  if (!bytes) return `a new word does not fit its encoding, ${encoding}`;
  const now = readTextFile(file);
  // It already holds the new text when a link to it was mended first.
  if (now.kind !== 'text' || (now.text !== source && now.text !== text)) return 'it changed during the run';
  try {
    replaceFile(file, bytes);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}
