import { UserError } from '@prosevet/core/errors';
import { parseJson } from '@prosevet/core/text';
import * as z from 'zod';

export const DECISIONS_FILE = '.prosevet-decisions.json';
const VERSION = 1;

// Loose, so that a field which a person or a later prosevet added survives the next write.
const dismissalSchema = z.looseObject({
  path: z.string(),
  id: z.string(),
  rule: z.string(),
  quote: z.string(),
  /** The words on each side in its paragraph, which tell two places with the same quote apart. */
  preceded_by: z.string().default(''),
  followed_by: z.string().default(''),
  reason: z.string().optional(),
});

const acknowledgementSchema = z.looseObject({
  path: z.string(),
  id: z.string(),
  before: z.string().nullable(),
  after: z.string().nullable(),
});

const fileSchema = z.looseObject({
  version: z.literal(VERSION),
  dismissed: z.array(dismissalSchema).default([]),
  acknowledged: z.array(acknowledgementSchema).default([]),
});

/** A confirm that a person does not want to see again. */
export type Dismissal = z.infer<typeof dismissalSchema>;
/** A change between two texts that a person meant. */
export type Acknowledgement = z.infer<typeof acknowledgementSchema>;
/** Each `path` is relative to the folder of the file. */
export type Decisions = z.infer<typeof fileSchema>;

export function noDecisions(): Decisions {
  return { version: VERSION, dismissed: [], acknowledged: [] };
}

/** `name` is how errors call the file. */
export function parseDecisions(text: string, name: string): Decisions {
  const conflict = text.split('\n').findIndex((line) => /^(?:<{7}|={7}|>{7}|\|{7})/.test(line));
  if (conflict >= 0) {
    throw new UserError(
      `${name}:${conflict + 1}: this file has a merge conflict. Keep the entries of both sides, delete the marker lines, and run the command again. Nothing was changed.`,
    );
  }
  // Keeping both sides of a merge leaves a comma too few or too many at the end of a line.
  const value = parseJson(text.replace(/\}(?=[ \t\r]*\n\s*\{)/g, '},').replace(/,(?=[ \t\r]*\n\s*\])/g, ''));
  const version = (value as { version?: unknown } | null | undefined)?.version;
  if (typeof version === 'number' && version > VERSION) {
    throw new UserError(
      `${name} has format version ${version}, and this prosevet reads up to ${VERSION}. Upgrade prosevet.`,
    );
  }
  const { data, error } = fileSchema.safeParse(value);
  if (data) return data;
  const field = error.issues[0]?.path.join('.') || 'its content';
  const cause =
    value === undefined
      ? `it is ${text.trim() === '' ? 'empty' : 'not valid JSON'}`
      : `${field} is missing or wrong`;
  throw new UserError(
    `${name} is damaged: ${cause}. Mend it or restore it from Git, and run the command again. Nothing was changed.`,
  );
}

/** One entry a line, sorted by path, so that two branches seldom touch the same lines. */
export function formatDecisions({ version, dismissed, acknowledged, ...others }: Decisions): string {
  const list = (entries: readonly (Dismissal | Acknowledgement)[]): string => {
    const lines = new Set(entries.map(({ path, id, ...rest }) => JSON.stringify({ path, id, ...rest })));
    const sorted = [...lines].sort().map((line) => `\n    ${line}`);
    return `[${sorted.join(',')}\n  ]`;
  };
  const fields = [
    `"version": ${version}`,
    `"dismissed": ${list(dismissed)}`,
    `"acknowledged": ${list(acknowledged)}`,
    ...Object.entries(others).map(([name, value]) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`),
  ];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}
