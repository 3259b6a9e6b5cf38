import { counted, printable } from '@prosevet/core/text';
import type { Applied, Decided } from '../../report/review.ts';

const MOST_LISTED = 20;

/** For a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export function commandFor(name: string, out: string): string {
  return `prosevet judgement ${name} --out ${shellWord(out)}`;
}

export function describeAccepted({ items, left }: Decided, out: string, undo = false): string {
  const rewrites = counted(items.length, 'rewrite');
  if (undo) return linesOf([`Took back ${rewrites}.`, ...leftLines(left)]);
  const next =
    items.length > 0
      ? [`No file has changed yet. To write what you accepted, run: ${commandFor('apply', out)}`]
      : [];
  return linesOf([`Accepted ${rewrites}.`, ...leftLines(left), ...next]);
}

export function describeDismissed({ items, written }: Decided, undo = false): string {
  const confirms = counted(items.length, 'confirm');
  const saved = written.map((file) => `Commit ${file}, so that every later review knows.`);
  if (!undo) return linesOf([`Dismissed ${confirms}.`, ...saved]);
  return linesOf([
    `Took back the dismissal of ${confirms}. The next review raises ${items.length === 1 ? 'it' : 'them'} again.`,
    ...saved,
  ]);
}

export function describeApplied({ documents, notes }: Applied): string {
  const lines = documents.map(({ path, status, ids, reason, copy }) => {
    const rewrites = counted(ids.length, 'rewrite');
    return {
      written: copy
        ? `Wrote ${rewrites} as tracked changes into ${copy}, a copy of ${path}.`
        : `Wrote ${rewrites} into ${path}.`,
      not_written: `Would write ${rewrites} into ${path}.`,
      unchanged: `${path} already has the rewrites that you accepted.`,
      refused: `${path} was left as it is: ${reason}.`,
    }[status];
  });
  return linesOf([
    ...notes,
    ...(lines.length > 0 ? lines : ['No rewrite is accepted, so there is nothing to write.']),
  ]);
}

function leftLines(left: Decided['left']): string[] {
  if (left.length === 0) return [];
  const more = left.length - MOST_LISTED;
  return [
    `Left ${counted(left.length, 'confirm')}:`,
    ...left
      .slice(0, MOST_LISTED)
      .map(({ item: { id, row }, reason }) => `  ${id}  ${row.path}:${row.line}: ${reason}.`),
    ...(more > 0 ? [`  The report of the run lists the other ${more}.`] : []),
  ];
}

function linesOf(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join('');
}
