import { readFileSync, statSync } from 'node:fs';
import { UserError } from '@prosevet/core/errors';
import { decodeLines, printable } from '@prosevet/core/text';
import { causeOf } from '../../../workspace/read-text.ts';

const VERDICT = String.raw`(?:Passed|Failed|Incomplete): \d+ .*(?:Score \d|Nothing was scored).*`;

/** How a report opens or ends, in each format. */
const MARKS = [
  new RegExp(String.raw`^${VERDICT}(?:\nNot checked: .*)?\s*(?![\s\S])`, 'm'),
  /^\{\s*"version": ?\d+,\s*"summary": ?\{\s*"documents":/,
  /^\{\s*"\$schema":[^{]*\{\s*"tool": ?\{\s*"driver": ?\{\s*"name": ?"prosevet"/,
  /^<!doctype html>[\s\S]{0,2000}<title>prosevet: /,
  /^# prosevet report\n[\s\S]*\nNot checked: .*\s*$/,
  /^(?:(?:unchecked|note) .*\n+)*FAIL .* {2}score [\d.]+ {2}CV /,
  /^(?:unchecked .*: .*\n)+$/,
];

/** Such as /dev/stdout, which may lead to a log that the shell has opened. */
export function isStream(out: string): boolean {
  return /^\/(?:dev\/(?:std(?:out|err)$|fd\/)|proc\/)/.test(out);
}

/** `--out *.md` names a document by mistake, so only an empty file or an earlier report is replaced. */
export function refuseUsersFile(out: string): void {
  let text: string;
  try {
    if (isStream(out) || !statSync(out, { throwIfNoEntry: false })?.isFile()) return;
    text = decodeLines(readFileSync(out)).replaceAll('\r\n', '\n');
  } catch (error) {
    throw new UserError(`${printable(out)}: the report cannot be written: ${causeOf(error)}`);
  }
  if (text.trim() === '' || MARKS.some((mark) => mark.test(text))) return;
  throw new UserError(
    `${printable(out)}: --out would overwrite this file, which is not an earlier report. Name another file, or delete this one first.`,
  );
}
