import { UserError } from '@prosevet/core/errors';
import { GENRES, PROFILE_NAMES } from '@prosevet/core/ruleset';
import * as z from 'zod/mini';
import type { Provider } from './api.d.ts';

// Plain JavaScript calls the library too, so it checks what the types only promise.

const choice = <const T extends readonly string[]>(name: string, choices: T) =>
  z.optional(
    z.enum(choices, {
      error: ({ input }) => `There is no ${name} "${String(input)}". Give one of: ${choices.join(', ')}.`,
    }),
  );
const path = (what: string) => z.optional(z.string(`${what} must be a path, as a string.`));
const OBJECT = 'The options must be an object.';
const PACKS = 'packs must be a list of names.';
const CONCURRENCY = 'concurrency must be a whole number, 1 or more.';

const scanFields = {
  path: path('path'),
  profile: choice('profile', PROFILE_NAMES),
  genre: choice('genre', GENRES),
  config: z.optional(z.string('config must be the path of a config file, as a string.')),
};

export const scanOptions = z.object(scanFields, OBJECT);
export const compareOptions = z.object(
  {
    ...scanFields,
    strict: z.optional(z.boolean('strict must be true or false.')),
    review: z.optional(
      z.custom<Provider>((it) => typeof it === 'function', 'review must be a provider function.'),
    ),
  },
  OBJECT,
);
export const prepareOptions = z.object(
  { ...scanFields, packs: z.optional(z.array(z.string(PACKS), PACKS)), styleGuide: path('styleGuide') },
  OBJECT,
);
export const finishOptions = z.object(
  {
    concurrency: z.optional(z.int(CONCURRENCY).check(z.positive(CONCURRENCY))),
    rewrite: z.optional(z.boolean('rewrite must be true or false.')),
    verify: z.optional(z.boolean('verify must be true or false.')),
  },
  OBJECT,
);

const TEXTS = 'The texts must be a string, or a list of objects with a path and a text.';
export const namedTexts = z.array(z.object({ path: path('path'), text: z.unknown() }, TEXTS), TEXTS);

export function checked<T>(schema: z.ZodMiniType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (error) throw new UserError(error.issues.map(({ message }) => message).join(' '));
  return data;
}
