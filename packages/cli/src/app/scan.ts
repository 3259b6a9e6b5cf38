import type { Settings } from '@prosevet/core/config';
import type { Document } from '@prosevet/core/document';
import { UserError } from '@prosevet/core/errors';
import { readDocument } from '@prosevet/core/formats';
import { LIMITS } from '@prosevet/core/limits';
import { type Encoding, withoutBom } from '@prosevet/core/text';
import type { Input, InputOptions, TextInput } from '../workspace/input.ts';
import { collectInputs } from '../workspace/inputs.ts';
import { tooLarge } from '../workspace/read-text.ts';
import {
  type Outcome,
  type Pending,
  type Scanned,
  Scanner,
  type ScannerOptions,
  scanInput,
} from '../workspace/scanning/scanner.ts';
import type { SettingsOptions, Workspace } from '../workspace/workspace.ts';

export interface ScanOptions extends SettingsOptions, InputOptions, ScannerOptions {}

// Outcomes that wait behind a slow one hold their sources, so this bounds the memory.
const MOST_WAITING = 64;

/** Scans all that the targets and flags name. Outcomes come one at a time, in the order of the inputs. */
export function scanInputs(
  targets: readonly string[],
  options: ScanOptions,
  workspace: Workspace,
): AsyncGenerator<Outcome> {
  return scanEach(collectInputs(targets, options, workspace), options, workspace);
}

export async function* scanEach(
  inputs: AsyncIterable<Input>,
  options: ScannerOptions,
  workspace: Workspace,
): AsyncGenerator<Outcome> {
  const scanner = new Scanner(options);
  const waiting: (Outcome | Pending)[] = [];
  const isReady = (): boolean => waiting[0]?.kind !== 'pending' || waiting[0].outcome !== undefined;
  const next = (): Outcome | Promise<Outcome> => {
    const first = waiting.shift() as Outcome | Pending;
    return first.kind === 'pending' ? first.done : first;
  };
  try {
    for await (const input of inputs) {
      if (input.kind !== 'text') waiting.push(input);
      else waiting.push(await scanner.start(input, await workspace.settingsOf(input)));
      while (waiting.length > MOST_WAITING || (waiting.length > 0 && isReady())) yield next();
    }
    while (waiting.length > 0) yield next();
  } finally {
    scanner.close();
  }
}

/** Scans a text that a caller holds, under the limits of a file. */
export async function scanGiven(
  {
    path,
    source,
    format,
    encoding = 'utf-8',
    changed,
  }: Omit<TextInput, 'kind' | 'encoding'> & { encoding?: Encoding },
  settings: Settings,
): Promise<Outcome> {
  if (Buffer.byteLength(source) > LIMITS.fileBytes)
    return { ...tooLarge(LIMITS.fileBytes), kind: 'unchecked', path };
  return scanInput({ kind: 'text', path, source: withoutBom(source), format, encoding, changed }, settings);
}

/** A result from the cache or a thread comes without its document, so that is read again. */
export async function documentOf({
  input,
  document,
}: Pick<Scanned, 'document'> & { input: Pick<TextInput, 'path' | 'source' | 'format'> }): Promise<Document> {
  if (document) return document;
  const reading = await readDocument(input.source, input.format);
  if (reading.kind === 'unreadable') throw new UserError(`${input.path}: cannot be read: ${reading.reason}`);
  return reading.document;
}
