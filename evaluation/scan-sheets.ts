import { basename } from 'node:path';
import type { Finding } from '@prosevet/core/findings';
import { diffArrays } from 'diff';
import type { CorpusDocument } from './corpus.ts';
import { hash } from './rule-evidence.ts';

const CONTEXT_LINES = 3;
const CONTEXT_UNITS = 350;

/** In an order that their own content decides, so that a sample is random and the same on every run. */
export function numbered(rows: readonly object[], most = rows.length): object[] {
  return rows
    .map((row) => ({ row, key: hash([JSON.stringify(row)]) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .slice(0, most)
    .map(({ row }, index) => ({ n: index + 1, ...row }));
}

/** A row names a file without its folder, which would tell where the text came from. */
export function findingRow(
  { file, document: { source } }: CorpusDocument,
  { start, end, message }: Finding,
): object {
  const before = source.slice(Math.max(0, start - CONTEXT_UNITS), start);
  const text = `${before}⟦${source.slice(start, end)}⟧${source.slice(end, end + CONTEXT_UNITS)}`;
  return { file: basename(file), message, text };
}

/** One row for each line that changed, or for each run of lines that went. Both sides show the lines around it. */
export function editRows(before: CorpusDocument, after: CorpusDocument): object[] {
  const [old, now] = [before, after].map(({ document }) => document.source.split(/\r?\n/)) as [
    string[],
    string[],
  ];
  const headings = after.document.blocks.filter(({ role }) => role === 'heading');
  const rows: object[] = [];
  const addRow = (from: number, removed: number, to: number, added: number): void => {
    const shown = (lines: string[], at: number, count: number): string =>
      [
        ...lines.slice(Math.max(0, at - CONTEXT_LINES), at),
        `⟦${lines.slice(at, at + count).join('\n')}⟧`,
        ...lines.slice(at + count, at + count + CONTEXT_LINES),
      ].join('\n');
    const level = /^#+(?= )/.exec(now[to] ?? '')?.[0].length;
    const peers =
      added > 0 && level ? headings.filter((it) => it.level === level).map(({ text }) => text) : undefined;
    rows.push({
      file: basename(before.file),
      before: shown(old, from, removed),
      after: shown(now, to, added),
      headings_of_this_level: peers?.slice(0, 15),
    });
  };
  let [from, to, removed, added] = [0, 0, 0, 0];
  for (const part of [...diffArrays(old, now), { count: 0, added: false, removed: false }]) {
    if (part.removed) removed += part.count;
    else if (part.added) added += part.count;
    else {
      if (removed !== added) addRow(from, removed, to, added);
      else for (let line = 0; line < added; line++) addRow(from + line, 1, to + line, 1);
      [from, to, removed, added] = [from + removed + part.count, to + added + part.count, 0, 0];
    }
  }
  return rows;
}
