import { closeSync, constants, openSync, readFileSync, type Stats, statSync } from 'node:fs';
import { messageOf, UserError } from '@prosevet/core/errors';
import { LIMITS } from '@prosevet/core/limits';
import { type Decoded, decode } from '@prosevet/core/text';

export type Bytes = { kind: 'bytes'; bytes: Buffer } | { kind: 'refused'; reason: string };

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ELOOP: 'it is a symbolic link loop',
  ENAMETOOLONG: 'its name is too long',
};

/** A file's text and encoding, or why there is none. Never throws and never waits. */
export function readTextFile(file: string): Decoded {
  return decodeBytes(readFileBytes(file));
}

/** A file that a command cannot go on without, such as a config. `name` is how errors call it. */
export function readRequiredText(file: string, name: string = file): string {
  const decoded = readTextFile(file);
  if (decoded.kind === 'refused') throw new UserError(`${name}: cannot be read: ${decoded.reason}`);
  return decoded.text;
}

export function readFileBytes(file: string, maxBytes: number = LIMITS.fileBytes): Bytes {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return { kind: 'refused', reason: `it is ${kindOf(stats)}, not a regular file` };
    if (stats.size > maxBytes) return tooLarge(maxBytes);
    // Should the file have become a FIFO since that look, a plain open would wait for a writer.
    const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      return { kind: 'bytes', bytes: readFileSync(descriptor) };
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    return { kind: 'refused', reason: causeOf(error) };
  }
}

/** Stops at the limit, so that an endless pipe is refused too. */
export async function readStdinBytes(maxBytes: number = LIMITS.fileBytes): Promise<Bytes> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) return tooLarge(maxBytes);
      chunks.push(chunk);
    }
  } catch (error) {
    return { kind: 'refused', reason: causeOf(error) };
  }
  return { kind: 'bytes', bytes: Buffer.concat(chunks) };
}

export function decodeBytes(read: Bytes): Decoded {
  return read.kind === 'bytes' ? decode(read.bytes) : read;
}

export function tooLarge(maxBytes: number): { kind: 'refused'; reason: string } {
  return { kind: 'refused', reason: `it is larger than the limit of ${maxBytes / 2 ** 20} MiB` };
}

/** A file system error in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

function kindOf(stats: Stats): string {
  if (stats.isDirectory()) return 'a folder';
  if (stats.isFIFO()) return 'a FIFO (named pipe)';
  return stats.isSocket() ? 'a socket' : 'a device';
}
