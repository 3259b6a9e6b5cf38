import { UserError } from '@prosevet/core/errors';
import { parseJson, type Range } from '@prosevet/core/text';
import * as z from 'zod';

const labelSchema = z.object({
  path: z.string().optional(),
  file: z.string().optional(),
  rule_id: z.string().optional(),
  kind: z.string().optional(),
  label: z.enum(['fault', 'decoy']).default('fault'),
  start: z.int().nonnegative().optional(),
  end: z.int().nonnegative().optional(),
  text: z.string().min(1).optional(),
});

export interface Label extends Partial<Range> {
  /** The file and row that it came from. */
  origin: string;
  path: string;
  /** A rule's id, with or without its category, or any name for a kind of fault. */
  rule: string;
  /** A decoy is sound text that looks like a fault. */
  label: 'fault' | 'decoy';
  text?: string;
}

export function parseLabel(line: string, origin: string): Label {
  const value = parseJson(line);
  if (value === undefined)
    throw new UserError(`${origin}: this line is not JSON. Give one whole object a line.`);
  const { data, error } = labelSchema.safeParse(value);
  const path = data?.path ?? data?.file;
  if (!data || path === undefined) {
    const field = error?.issues[0]?.path.join('.');
    const cause = field ? `"${field}" is wrong` : 'this is not a JSON object with a "path"';
    throw new UserError(
      `${origin}: ${cause}. A label reads {"path":"a.md","rule_id":"RULE","start":0,"end":9}.`,
    );
  }
  const { label, start, end, text } = data;
  return { origin, path, rule: data.rule_id ?? data.kind ?? '(any rule)', label, start, end, text };
}

/** Offsets that hold the label's text, or else the one place where that text stands. */
export function rangeOfLabel({ origin, path, start, end, text }: Label, source: string): Range {
  const isInside = start !== undefined && end !== undefined && start < end && end <= source.length;
  if (isInside && (text === undefined || source.slice(start, end) === text)) return { start, end };
  if (text === undefined)
    throw new UserError(`${origin}: give "start" and "end" inside ${path}, or the "text".`);
  const at = source.indexOf(text);
  if (at >= 0 && !source.includes(text, at + 1)) return { start: at, end: at + text.length };
  throw new UserError(
    `${origin}: its text ${at < 0 ? 'is not' : 'is repeated'} in ${path}, and its offsets do not hold it.`,
  );
}
