import { accessSync, constants, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { encode } from '@prosevet/core/text';
import writeFileAtomic from 'write-file-atomic';
import type { TextInput } from './input.ts';
import { causeOf, readTextFile } from './read-text.ts';

/** A reader sees the old file or the new one, never part of one. Its mode, its owner and a link to it stay. */
export function replaceFile(file: string, content: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, content);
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
    accessSync(file, constants.W_OK);
    replaceFile(file, bytes);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}
