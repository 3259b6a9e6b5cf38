import { LIMITS } from '@prosevet/core/limits';
import { counted, type Encoding, withoutBom } from '@prosevet/core/text';
import type { Input } from './input.ts';
import { type Bytes, decodeBytes, tooLarge } from './read-text.ts';

/** One Markdown text for each row of a JSONL file. `name` is how reports call the file. */
export function* recordInputs(name: string, bytes: Bytes): Generator<Input> {
  const read = decodeBytes(bytes);
  if (read.kind === 'refused') return yield { kind: 'unchecked', path: name, reason: read.reason };
  let count = 0;
  for (const _ of rowsOf(read.text)) if (++count > LIMITS.records) break;
  if (count === 0) return yield { kind: 'unchecked', path: name, reason: 'it holds no records' };
  if (count > LIMITS.records) {
    const reason = `it holds more than the limit of ${counted(LIMITS.records, 'record')}. Split it`;
    return yield { kind: 'unchecked', path: name, reason };
  }
  for (const { row, line } of rowsOf(read.text)) {
    // A guessed encoding earns a note, which only the rows that it bears on should get.
    yield recordInput(row, name, line, /[^ -~]/.test(row) ? read.encoding : 'utf-8');
  }
}

function* rowsOf(text: string): Generator<{ row: string; line: number }> {
  let line = 0;
  for (const [row] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    line++;
    // Trimming also drops the byte-order marks that joining files leaves behind.
    if (row.trim() !== '') yield { row: row.trim(), line };
  }
}

function recordInput(row: string, name: string, line: number, encoding: Encoding): Input {
  const position = `${name}:${line}`;
  const bad = (problem: string): Input => ({
    kind: 'unchecked',
    path: position,
    reason: `line ${line} ${problem}`,
  });
  let record: unknown;
  try {
    record = JSON.parse(row);
  } catch {
    return bad('is not valid JSON. Write one whole object on each line');
  }
  if (typeof record !== 'object' || record === null || Array.isArray(record))
    return bad('is not a JSON object');
  const { text, id, session, line: turn } = record as Record<string, unknown>;
  if (typeof text !== 'string') return bad('has no "text" that is a string');
  if (Buffer.byteLength(text) > LIMITS.fileBytes)
    return bad(`is left out: ${tooLarge(LIMITS.fileBytes).reason}`);
  const path = isName(id) ? `${id}` : isName(session) && isName(turn) ? `${session}:${turn}` : position;
  return { kind: 'text', path, isRecord: true, source: withoutBom(text), encoding, format: 'markdown' };
}

function isName(value: unknown): value is string | number {
  return typeof value === 'number' || (typeof value === 'string' && value !== '');
}
