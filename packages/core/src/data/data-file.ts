import type * as z from 'zod';
import { UserError } from '../errors.ts';
import { didYouMean } from '../text/closest.ts';
import { printable } from '../text/excerpt.ts';

export type KeyPath = readonly PropertyKey[];

/** A parsed config, rule file or blocklist that can still say on which line a value stood. */
export interface DataFile {
  name: string;
  value: unknown;
  lineOf(path: KeyPath): number;
}

export function placed(file: DataFile, path: KeyPath, problem: string): string {
  return printable(`${file.name}:${file.lineOf(path)}: ${problem}`);
}

/** The file's value as the schema types it, or an error with a line for each mistake. */
export function validate<T>(file: DataFile, schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(file.value, { reportInput: true, error: describe });
  if (parsed.success) return parsed.data;
  if (file.value === null) {
    const needed = schema.safeParse({}).error?.issues.map(({ path }) => `"${String(path[0])}"`) ?? [];
    throw new UserError(placed(file, [], `the file is empty. Give it ${needed.join(', ')}, or remove it.`));
  }
  // The other mistakes of a newer file are no mistakes, so they go unsaid.
  const { version } = Object(file.value) as { version?: unknown };
  const refusal = parsed.error.issues.find(({ path }) => path[0] === 'version');
  const known = refusal?.code === 'invalid_value' ? Number(refusal.values.at(-1)) : Number.NaN;
  if (typeof version === 'number' && version > known) {
    const problem = `this file has version ${version}, and this prosevet reads version ${known}. Upgrade prosevet.`;
    throw new UserError(placed(file, ['version'], problem));
  }
  throw new UserError(parsed.error.issues.flatMap((issue) => explain(file, issue)).join('\n'));
}

const KEY_SEPARATOR = '\n';

// Only an error map sees the schema that refused a key, so the known keys travel in the message.
function describe(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys') return undefined;
  const { shape, keyType } = (issue.inst?._zod.def ?? {}) as {
    shape?: object;
    keyType?: { options: string[] };
  };
  return (keyType?.options ?? Object.keys(shape ?? {})).join(KEY_SEPARATOR);
}

function explain(file: DataFile, issue: z.core.$ZodIssue, parent: KeyPath = []): string[] {
  const path = [...parent, ...issue.path];
  const key = String(path.findLast((part) => typeof part === 'string') ?? 'the file');
  const notOneOf = (value: unknown, allowed: readonly unknown[]): string[] => {
    const names = allowed.map(String);
    const problem = value === undefined ? 'is missing' : `cannot be ${JSON.stringify(value)}`;
    const hint = typeof value === 'string' ? didYouMean(value, names) : '';
    return [placed(file, path, `"${key}" ${problem}. It takes ${names.join(', ')}.${hint}`)];
  };
  if (issue.code === 'unrecognized_keys') {
    const known = issue.message.split(KEY_SEPARATOR);
    return issue.keys.map((name) =>
      placed(file, [...path, name], `no key "${name}".${didYouMean(name, known)}`),
    );
  }
  if (issue.code === 'invalid_value') return notOneOf(issue.input, issue.values);
  if (issue.code === 'invalid_union') {
    if (issue.discriminator && 'options' in issue && issue.options) {
      return notOneOf((issue.input as Record<string, unknown>)[issue.discriminator], issue.options);
    }
    const { input } = issue;
    const takesNumber = issue.errors
      .flat()
      .some((it) => it.code === 'invalid_type' && it.expected === 'number');
    if (takesNumber && typeof input === 'string') {
      const words = issue.errors.flat().flatMap((it) => (it.code === 'invalid_value' ? it.values : []));
      const forms = ['a number', ...words.map((word) => JSON.stringify(word))].join(' or ');
      const hint = /^\s*-?[\d.]+\s*$/.test(input) ? ` Write ${input.trim()} without the quotes.` : '';
      return [placed(file, path, `"${key}" cannot be ${JSON.stringify(input)}. It takes ${forms}.${hint}`)];
    }
    // The form that the user meant is the one whose type they got right.
    const isTable = typeof issue.input === 'object';
    const meant = issue.errors.find(([first]) => {
      return (
        first &&
        (first.path.length > 0 ||
          (first.code !== 'invalid_type' && !(isTable && first.code === 'invalid_value')))
      );
    });
    return (meant ?? issue.errors[0] ?? []).flatMap((inner) => explain(file, inner, path));
  }
  if (issue.code === 'invalid_type' && issue.input === undefined)
    return [placed(file, path, `"${key}" is missing.`)];
  return [placed(file, path, `"${key}" is wrong: ${issue.message.replace(/^Invalid input: /, '')}.`)];
}
