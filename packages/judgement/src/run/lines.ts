import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { messageOf, UserError } from '@prosevet/core/errors';
import { decodeLines } from '@prosevet/core/text';

const CHUNK_BYTES = 1 << 20;
const LINE_FEED = 0x0a;

/** The lines that are not blank of a file that a user's script wrote, in whatever way it saves text. */
export function readUsersLines(file: string): string[] {
  return linesOf(decodeLines(reading(file, () => readFileSync(file))));
}

/** The same for a file that prosevet wrote, which is UTF-8 and may be larger than a string can be. */
export function* readLines(file: string): Generator<string> {
  const descriptor = reading(file, () => openSync(file, 'r'));
  try {
    let pending: Buffer = Buffer.alloc(0);
    for (let length = 1; length > 0; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      length = reading(file, () => readSync(descriptor, chunk));
      pending = Buffer.concat([pending, chunk.subarray(0, length)]);
      const end = length === 0 ? pending.length : pending.lastIndexOf(LINE_FEED) + 1;
      yield* linesOf(decodeLines(pending.subarray(0, end)));
      pending = pending.subarray(end);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** A crash can leave NUL bytes before a good row, and they must not hide it. */
function linesOf(text: string): string[] {
  return text.split(/[\r\n\0]+\ufeff?/).filter((line) => /\S/.test(line));
}

function reading<T>(file: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new UserError(`${file}: cannot be read: ${messageOf(error)}`);
  }
}
