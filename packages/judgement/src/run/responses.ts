import { closeSync, existsSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode, markedEncoding, unicodeEscape } from '@prosevet/core/text';
import type { PromptRow } from '../prompts/row.ts';
import { AnswerSheet } from '../replies/answer-sheet.ts';
import type { ResponseRow } from '../replies/response-row.ts';
import { readUsersLines } from './lines.ts';
import { FILES } from './manifest.ts';
import { promptRows, type Run } from './run-folder.ts';

export function responsesFile({ folder }: Pick<Run, 'folder'>): string {
  return join(folder, FILES.responses);
}

/** The lines of the run's own responses file, which need not exist yet. */
export function responseLines(run: Pick<Run, 'folder'>): Iterable<string> {
  return existsSync(responsesFile(run)) ? readUsersLines(responsesFile(run)) : [];
}

/** Reads the named files in order, or with none, the run's own. A named file must open. */
export function readAnswers(run: Run, files: readonly string[] = []): AnswerSheet {
  const sheet = new AnswerSheet(promptRows(run));
  for (const lines of files.length > 0 ? files.map(readUsersLines) : [responseLines(run)]) {
    for (const line of lines) sheet.addLine(line);
  }
  return sheet;
}

/** The calls with at least one unit that has no usable answer. `sheet.isOwed` says which units. */
export function* owedRows(run: Run, sheet: AnswerSheet): Generator<PromptRow> {
  for (const row of promptRows(run)) if (row.unit_ids.some((id) => sheet.isOwed(id))) yield row;
}

/** Appends in one write, in the file's own encoding, and on a new line even if the last one is torn. */
export function appendResponses(run: Pick<Run, 'folder'>, rows: readonly ResponseRow[]): void {
  const descriptor = openSync(responsesFile(run), 'a+');
  try {
    const { size } = fstatSync(descriptor);
    const bytesAt = (position: number, length: number): Buffer => {
      const bytes = Buffer.alloc(length);
      readSync(descriptor, bytes, 0, length, Math.max(0, position));
      return bytes;
    };
    const encoding = markedEncoding(bytesAt(0, 3)) ?? 'utf-8';
    const bytesOf = (text: string): Buffer =>
      (encode(text, encoding) as Buffer).subarray(encode('', encoding)?.length);
    const lineEnd = bytesOf('\n');
    const isTorn = size > 0 && !bytesAt(size - lineEnd.length, lineEnd.length).equals(lineEnd);
    // ASCII reads the same in UTF-8 and Windows-1252, and cannot be torn inside a character.
    const lines = rows.map((row) => `${JSON.stringify(row).replace(/[\u0080-\uffff]/g, unicodeEscape)}\n`);
    // UTF-16 that was torn inside a character is padded, or every later character would be misread.
    const padding = Buffer.alloc(size % lineEnd.length);
    writeFileSync(descriptor, Buffer.concat([padding, bytesOf((isTorn ? '\n' : '') + lines.join(''))]));
  } finally {
    closeSync(descriptor);
  }
}
