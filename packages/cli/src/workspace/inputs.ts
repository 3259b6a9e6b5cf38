import { resolve } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { BULK_BYTES, type FilePolicy, type Input, type InputOptions, STDIN_PATH } from './input.ts';
import { displayPath } from './paths.ts';
import { readSource } from './read-source.ts';
import { type Bytes, readFileBytes, readStdinBytes } from './read-text.ts';
import { type Choice, readSelected, type Selector, selectorFor } from './selection.ts';
import { expandTargets } from './targets.ts';

/** Every text that the targets and flags name, in a fixed order, read one at a time. */
export async function* collectInputs(
  targets: readonly string[],
  options: InputOptions,
  policy: FilePolicy,
): AsyncGenerator<Input> {
  const { input, diff, since, stdinName } = options;
  const selector = selectorFor(policy, options);
  const paths = targets.filter((target) => target !== '-');
  const literals = options.file ?? [];
  const nothingNamed = targets.length + literals.length === 0 && (input ?? diff ?? since) === undefined;
  const readsStdin = targets.includes('-') || (nothingNamed && stdinName !== undefined);
  if ([readsStdin, input === '-', diff === '-'].filter(Boolean).length > 1) {
    throw new UserError('Stdin can be read only once. Give "-" as a path, to --input or to --diff.');
  }

  if (readsStdin) yield await stdinInput(options, selector);
  if (diff !== undefined) {
    const { diffInputs } = await import('./changes.ts');
    yield* diffInputs(...(await readBulk(diff, policy.cwd)), { paths, literals }, selector);
  } else if (since !== undefined) {
    const { sinceInputs } = await import('./since.ts');
    yield* sinceInputs(since, { paths, literals }, selector);
  } else {
    for (const choice of await expandTargets(
      nothingNamed && !readsStdin ? ['.'] : paths,
      literals,
      selector,
    )) {
      yield choice.kind === 'selected' ? readSelected(choice) : choice;
    }
  }
  if (input !== undefined) {
    const { recordInputs } = await import('./records.ts');
    yield* recordInputs(...(await readBulk(input, policy.cwd)));
  }
}

async function readBulk(target: string, cwd: string): Promise<[name: string, bytes: Bytes]> {
  if (target === '-') return [STDIN_PATH, await readStdinBytes(BULK_BYTES)];
  const file = resolve(cwd, target);
  return [displayPath(cwd, file), readFileBytes(file, BULK_BYTES)];
}

async function stdinInput({ stdinName, mode }: InputOptions, selector: Selector): Promise<Input> {
  if (stdinName === undefined && mode === 'code-comments') {
    throw new UserError('The language of stdin is unknown. Give it a name, as in --stdin-name main.py.');
  }
  const choice: Choice =
    stdinName === undefined
      ? { kind: 'selected', path: STDIN_PATH, file: '', format: 'markdown' }
      : await selector.named(resolve(selector.cwd, stdinName));
  // Read even what is left out, so that the writer meets no broken pipe.
  const read = await readSource(readStdinBytes, choice.kind === 'selected' ? choice.format : undefined);
  if (choice.kind !== 'selected') return choice;
  const { path, format } = choice;
  if (read.kind === 'refused') return { kind: 'unchecked', path, reason: read.reason };
  return { kind: 'text', path, format, source: read.text, encoding: read.encoding };
}
