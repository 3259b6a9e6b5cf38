import { existsSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { indexLines, mergeRanges, type Range } from '@prosevet/core/text';
import { diffLines } from 'diff';
import { scanGiven } from '../../app/scan.ts';
import { ReportBuilder } from '../../report/builder.ts';
import { documentCard } from '../../reporters/card.ts';
import { isWithin } from '../../workspace/paths.ts';
import { readSelected, selectorFor } from '../../workspace/selection.ts';
import type { Replacement, Written } from './event.ts';
import { INSTRUCTION_FILE } from './guidance.ts';
import type { Project } from './project.ts';

// The host waits for the hook.
const MOST_CHARACTERS = 1_000_000;
const MOST_DIFFED_LINES = 500;

/** The changed facts, and the card for the changed lines. Undefined if there is nothing to say, or the file is no prose of the project. */
export async function cardFor(written: Written, { root, workspace }: Project): Promise<string | undefined> {
  if (!existsSync(written.file) || INSTRUCTION_FILE.test(basename(written.file))) return undefined;
  const file = realpathSync(written.file);
  // The host's trust ends at the project, and a file beyond it would bring a config of its own.
  if (!isWithin(root, file)) return undefined;
  const choice = await selectorFor(workspace, {}).met(file);
  if (choice?.kind !== 'selected') return undefined;
  const unchecked = (reason: string): UserError =>
    new UserError(`${choice.path} was not checked: ${reason}.`);

  const input = await readSelected(choice);
  if (input.kind !== 'text') throw unchecked(input.reason);
  if (input.source.length > MOST_CHARACTERS)
    throw unchecked('it is too large for a hook. Run prosevet on it');
  const changed = changedRanges(input.source, written);
  const outcome = await scanGiven({ ...input, changed }, await workspace.settingsFor(file));
  if (outcome.kind !== 'scanned') throw unchecked(outcome.reason);
  const builder = new ReportBuilder();
  const document = builder.add(outcome);
  const isClean = !document || (document.passed && document.findings.length === 0);
  const isEdit = written.original !== undefined || written.replacements !== undefined;
  const facts = isEdit
    ? await (await import('./changed-facts.ts')).changedFactsLine(input, written)
    : undefined;
  return (
    [facts, isClean ? undefined : documentCard(document, builder.finish()).trimEnd()]
      .filter(Boolean)
      .join('\n\n') || undefined
  );
}

/** Undefined stands for the whole file, also when the new text is no longer in it. */
function changedRanges(source: string, { lines, replacements }: Written): Range[] | undefined {
  const placed = replacements?.map((replacement) => linesOf(source, replacement));
  const numbers = lines ?? (placed?.every((it) => it !== undefined) ? placed.flat() : undefined);
  const index = indexLines(source);
  return numbers && mergeRanges(numbers.map((line) => index.rangeOf(line)));
}

/** The lines that a replacement added, at each place where its text stands. It may repeat lines only to be unique. */
function linesOf(source: string, replacement: Replacement): number[] | undefined {
  const [text = '', before = '', after = ''] = [source, replacement.before, replacement.after].map((it) =>
    it.replace(/\r\n?/g, '\n'),
  );
  if (after.trim() === '') return [];
  const parts = diffLines(`${before}\n`, `${after}\n`, { maxEditLength: MOST_DIFFED_LINES }) ?? [
    { added: true, removed: false, count: indexLines(after).count },
  ];
  const isAdded = parts
    .filter(({ removed }) => !removed)
    .flatMap(({ added, count }) => Array(count).fill(added));
  // What follows a closing line end is the start of an untouched line.
  if (after.endsWith('\n')) isAdded.pop();
  const index = indexLines(text);
  const firstLines = new Set<number>();
  for (let at = text.indexOf(after); at >= 0; at = text.indexOf(after, at + after.length)) {
    firstLines.add(index.positionOf(at).line);
  }
  if (firstLines.size === 0) return undefined;
  return [...firstLines].flatMap((first) =>
    isAdded.flatMap((added, offset) => (added ? first + offset : [])),
  );
}
