import type { Format } from '@prosevet/core/formats';
import { LIMITS } from '@prosevet/core/limits';
import type { Decoded } from '@prosevet/core/text';
import { type Bytes, decodeBytes, readFileBytes } from './read-text.ts';

/** Gives a document's bytes, unless there are more than so many. */
export type ByteSource = (maxBytes: number) => Bytes | Promise<Bytes>;

/** The one place where a document's bytes become the text that positions count in. */
export async function readSource(from: ByteSource, format: Format | undefined): Promise<Decoded> {
  if (format !== 'word') return decodeBytes(await from(LIMITS.fileBytes));
  const read = await from(LIMITS.wordBytes);
  return read.kind === 'bytes'
    ? (await import('@prosevet/core/formats/word')).sourceOfWord(read.bytes)
    : read;
}

export function readSourceFile(file: string, format: Format | undefined): Promise<Decoded> {
  return readSource((maxBytes) => readFileBytes(file, maxBytes), format);
}
