import { messageOf, UserError } from '@prosevet/core/errors';
import type { BaselineEntry } from '@prosevet/core/findings';
import * as z from 'zod/mini';
import { BULK_BYTES } from '../../workspace/input.ts';
import { causeOf, decodeBytes, readFileBytes } from '../../workspace/read-text.ts';
import { replaceFile } from '../../workspace/write-file.ts';

const BASELINE_VERSION = 1;

const header = z.object({ version: z.int().check(z.positive()) });
const body = z.object({
  entries: z.array(
    z.object({
      path: z.string(),
      rule_id: z.string(),
      fingerprint: z.string(),
      count: z.int().check(z.positive()),
    }),
  ),
});

export function readBaseline(file: string): BaselineEntry[] {
  const read = decodeBytes(readFileBytes(file, BULK_BYTES));
  if (read.kind === 'refused') {
    throw new UserError(`${file}: the baseline cannot be read: ${read.reason}. --write-baseline makes one.`);
  }
  const notBaseline = (cause: string): UserError =>
    new UserError(
      `${file}: this is not a baseline: ${cause}. Mend it, or delete it and use --write-baseline.`,
    );
  let data: unknown;
  try {
    data = JSON.parse(read.text);
  } catch (error) {
    throw notBaseline(/^<{7} /m.test(read.text) ? 'it holds a merge conflict' : messageOf(error));
  }
  const version = header.safeParse(data).data?.version;
  if (version === undefined) throw notBaseline('it has no version');
  if (version > BASELINE_VERSION) {
    throw new UserError(
      `${file}: this baseline has version ${version}, and this prosevet reads version ${BASELINE_VERSION}. Upgrade prosevet.`,
    );
  }
  const parsed = body.safeParse(data);
  if (!parsed.success) throw notBaseline(`${parsed.error.issues[0]?.path.join('.')} is missing or wrong`);
  return parsed.data.entries;
}

/** One entry a line, in a fixed order, so that a diff is short and two branches merge. */
export function writeBaseline(file: string, entries: readonly BaselineEntry[]): void {
  const lines = entries.map((entry) => `\n    ${JSON.stringify(entry)}`).sort();
  try {
    replaceFile(file, `{\n  "version": ${BASELINE_VERSION},\n  "entries": [${lines.join(',')}\n  ]\n}\n`);
  } catch (error) {
    throw new UserError(`${file}: the baseline cannot be written: ${causeOf(error)}`);
  }
}
