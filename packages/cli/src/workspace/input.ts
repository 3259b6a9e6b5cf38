import type { ExtraFormat, Format, Mode } from '@prosevet/core/formats';
import type { Encoding, Range } from '@prosevet/core/text';

/** How reports name stdin when --stdin-name does not. */
export const STDIN_PATH = '<stdin>';

/** The most that is read of an input that holds many texts: a JSONL file or a diff. */
export const BULK_BYTES = 256 * 1024 * 1024;

/** One text to scan, from whichever way in. */
export interface TextInput {
  kind: 'text';
  /** As reports name it: relative to the working folder where it can be, with forward slashes. */
  path: string;
  /** Absolute. Only when `source` is the whole of that file, so that it may be written back. */
  file?: string;
  /** A row of a JSONL file. Its `path` is only a name, so it finds no config and matches no glob. */
  isRecord?: true;
  /** Decoded, with no byte-order mark. Of a Word file, it is the text with one line for each paragraph. */
  source: string;
  encoding: Encoding;
  format: Format;
  /** From a diff: the added lines, as ordered ranges of the source. Only they are scored. */
  changed?: Range[];
}

/** Left out on purpose (`skipped`), or left out though it should have been checked (`unchecked`). */
export interface LeftOut {
  kind: 'skipped' | 'unchecked';
  path: string;
  reason: string;
}

export type Input = TextInput | LeftOut;

/** The flags that say what to read. */
export interface InputOptions {
  file?: string[];
  input?: string;
  diff?: string;
  since?: string;
  stdinName?: string;
  mode?: Mode;
  config?: string;
}

/** What finding files needs from the flags and from each file's nearest config. Paths are absolute. */
export interface FilePolicy {
  cwd: string;
  modeFor(file: string): Promise<Mode>;
  extraFormatsFor(file: string): Promise<readonly ExtraFormat[]>;
  /** The `exclude` glob that matches a file or a whole folder, if one does. */
  exclusionOf(path: string, kind: 'file' | 'folder'): Promise<string | undefined>;
}
