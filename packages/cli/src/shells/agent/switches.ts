import { didYouMean, printable } from '@prosevet/core/text';
import * as z from 'zod';

export interface Switches {
  check: boolean;
  remind: boolean;
  remindPercent: number;
}

const KEYS = ['check', 'remind', 'remind_percent'];

/** Reads the `[agent]` table. A mistake gives a warning and the default, since a hook must not break its host. */
export function readSwitches(value: unknown, file: string): { switches: Switches; warnings: string[] } {
  const table = z.record(z.string(), z.unknown()).safeParse(value ?? {}).data;
  const problems = Object.keys(table ?? {})
    .filter((key) => !KEYS.includes(key))
    .map((key) => `has no key "${key}". It is ignored.${didYouMean(key, KEYS)}`);
  if (!table) problems.push('must be a table. It is ignored.');
  const read = <T>(key: string, schema: z.ZodType<T>, expected: string, fallback: T): T => {
    const parsed = schema.optional().safeParse(table?.[key]);
    if (!parsed.success) problems.push(`${key} must be ${expected}. It is taken as ${fallback}.`);
    return parsed.data ?? fallback;
  };
  const switches = {
    check: read('check', z.boolean(), 'true or false', false),
    remind: read('remind', z.boolean(), 'true or false', false),
    remindPercent: read('remind_percent', z.number().positive().max(100), 'a number above 0, up to 100', 10),
  };
  return { switches, warnings: problems.map((problem) => printable(`${file}: [agent] ${problem}`)) };
}
