import { parseDocument } from 'yaml';
import * as z from 'zod';
import { SEVERITIES } from '../../ruleset/rule.ts';

// Every scalar is read as text, since a token such as "no" or "1.10" must stay as it was typed.
const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');
const flag = (unset: boolean) =>
  text.transform((value) => (value ? /^(?:true|yes|on|1)$/i.test(value) : unset));
const number = text.transform(Number).pipe(z.number('it must be a number'));
const list = z
  .union([text, z.array(text)], 'it must be a list of texts')
  .transform((items) => [items].flat().filter((item) => item.trim() !== ''));
const map = z.union([z.record(z.string(), text), text.transform(() => ({}) as Record<string, string>)]);

const definitionSchema = z.object({
  extends: z.string('it is missing'),
  message: z.string('it is missing'),
  level: z.enum(SEVERITIES).default('warning'),
  description: text,
  link: text,
  scope: list,
  limit: number,
  action: z.object({ name: text, params: z.array(text).catch([]) }).catch({ name: '', params: [] }),
  ignorecase: flag(false),
  nonword: flag(false),
  append: flag(false),
  vocab: flag(true),
  capitalize: flag(false),
  alpha: flag(false),
  raw: list,
  tokens: list,
  exceptions: list,
  indicators: list,
  metrics: list,
  swap: map,
  either: map,
  match: text,
  style: text,
  prefix: text,
  token: text,
  first: text,
  second: text,
  formula: text,
  condition: text,
  pos: text,
  threshold: number,
  grade: number,
  min: number,
  max: number,
});

/** One rule of a Vale style, with every field of every kind filled in. */
export type Definition = z.infer<typeof definitionSchema>;

const WHY_NOT: Record<string, string> = {
  script: 'it runs a script, and prosevet runs no code from a rule',
  sequence: 'it matches a sequence of parts of speech, which no kind of prosevet rule does',
  spelling: 'it checks spelling against a dictionary, which prosevet does not do',
};

/** Throws a SyntaxError that says why the rule cannot be carried over. */
export function readDefinition(yaml: string): Definition {
  const document = parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' });
  // Vale's parser lets a comment follow a value with no space between.
  const error = document.errors.find(({ message }) => !message.startsWith('Comments must be separated'));
  if (error) throw new SyntaxError(`it is not valid YAML: ${error.message.replace(/:?\n.*/s, '')}`);
  const fields = Object.entries(Object(document.toJS())).map(([key, value]) => [key.toLowerCase(), value]);
  return definitionOf(Object.fromEntries(fields));
}

export function definitionOf(fields: Record<string, unknown>): Definition {
  const kind = String(fields.extends);
  if (Object.hasOwn(WHY_NOT, kind)) throw new SyntaxError(WHY_NOT[kind]);
  const { data, error } = definitionSchema.safeParse(fields);
  if (data) return data;
  const [issue] = error.issues;
  throw new SyntaxError(`its "${String(issue?.path[0])}" cannot be read: ${issue?.message}`);
}
