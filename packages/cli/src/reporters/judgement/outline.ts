import type { DiffPart } from '@prosevet/core/revision';
import { printable } from '@prosevet/core/text';
import type { Colors } from '../colors.ts';
import { diffPartHtml } from '../html/diff-part.ts';
import { type Html, html } from '../html/page.ts';
import { escapeMarkdown as escaped, markdownTable } from '../markdown-syntax.ts';

/** What a judgement report says, apart from its format. Every string is plain text, which each format escapes. */
export type Piece =
  | { kind: 'heading' | 'line' | 'warning'; text: string }
  | { kind: 'table'; head: string[]; rows: (string | number)[][] }
  | { kind: 'entry'; place: string; label: string; details: Detail[] };

export type Detail = [name: string, value: string | DiffPart[]];

export const line = (text: string): Piece => ({ kind: 'line', text });
export const warning = (text: string): Piece => ({ kind: 'warning', text });

export function outlineAsText(pieces: readonly Piece[], colors: Colors): string {
  const part = ({ kind, text }: DiffPart): string => {
    const shown = text.split('\n').map(printable).join('\n    ');
    if (kind === 'same') return shown;
    return kind === 'removed' ? colors.red(`[-${shown}-]`) : colors.green(`{+${shown}+}`);
  };
  const detail = ([name, value]: Detail): string =>
    `  ${colors.dim(`${name}:`.padEnd(8))} ${typeof value === 'string' ? printable(value) : (hasLines(value) ? '\n    ' : '') + value.map(part).join('')}`;
  const blocks = pieces.map((piece) => {
    if (piece.kind === 'table') return `\n${alignedColumns([piece.head, ...piece.rows])}\n`;
    if (piece.kind === 'entry') {
      const head = `${colors.bold(`${printable(piece.place)}:`)} ${colors.magenta(printable(piece.label))}`;
      return `\n${[head, ...piece.details.map(detail)].join('\n')}\n`;
    }
    const text = printable(piece.text);
    return { heading: `\n${colors.bold(text)}`, warning: colors.yellow(text), line: text }[piece.kind];
  });
  return `${blocks
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()}\n`;
}

export function outlineAsMarkdown(title: string, pieces: readonly Piece[]): string {
  const part = ({ kind, text }: DiffPart): string => {
    const shown = text.split('\n').map(escaped).join('<br>');
    return { same: shown, removed: `<del>${shown}</del>`, added: `<ins>${shown}</ins>` }[kind];
  };
  const detail = ([name, value]: Detail): string =>
    `  - ${name}: ${typeof value === 'string' ? escaped(value) : value.map(part).join('')}`;
  const blocks = pieces.map((piece) => {
    if (piece.kind === 'table') {
      const rows = piece.rows.map((cells) => cells.map((cell) => escaped(String(cell))));
      return markdownTable(piece.head.map(escaped), rows);
    }
    if (piece.kind === 'entry') {
      return [`- **${escaped(piece.place)}** ${escaped(piece.label)}`, ...piece.details.map(detail)].join(
        '\n',
      );
    }
    const text = escaped(piece.text);
    return { heading: `## ${text}`, warning: `**${text}**`, line: text }[piece.kind];
  });
  return `${[`# ${title}`, ...blocks].join('\n\n')}\n`;
}

export function outlineAsHtml(pieces: readonly Piece[]): Html[] {
  const detail = ([name, value]: Detail): Html =>
    html`<dt>${name}</dt><dd>${typeof value === 'string' ? printable(value) : value.map(diffPartHtml)}</dd>`;
  return pieces.map((piece) => {
    if (piece.kind === 'table') {
      const rows = piece.rows.map(
        (cells) => html`<tr>${cells.map((cell) => html`<td>${printable(String(cell))}</td>`)}</tr>`,
      );
      return html`<table><thead><tr>${piece.head.map((cell) => html`<th>${cell}</th>`)}</tr></thead><tbody>${rows}</tbody></table>\n`;
    }
    if (piece.kind === 'entry') {
      return html`<div class="panel"><code>${printable(piece.place)}</code> <b>${printable(piece.label)}</b><dl>${piece.details.map(detail)}</dl></div>\n`;
    }
    const text = printable(piece.text);
    return piece.kind === 'heading' ? html`<h2>${text}</h2>\n` : html`<p class="${piece.kind}">${text}</p>\n`;
  });
}

function hasLines(parts: readonly DiffPart[]): boolean {
  return parts.some(({ text }) => text.includes('\n'));
}

/** The first column is set left, and the others right. */
function alignedColumns(rows: readonly (string | number)[][]): string {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths = (cells[0] ?? []).map((_, at) =>
    cells.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0),
  );
  const padded = (cell: string, at: number): string =>
    at === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[at] ?? 0);
  return cells.map((row) => row.map(padded).join('  ')).join('\n');
}

export const OUTLINE_CSS = `
.warning { color: var(--warning); font-weight: 600; }
b { color: var(--model); }
.panel code { margin-right: .5rem; }
th + th, td + td { text-align: right; }
td + td { overflow-wrap: normal; }
dl { display: grid; grid-template-columns: minmax(4rem, max-content) 1fr; gap: .25rem 1rem; margin: .5rem 0 0; }
dt { color: var(--muted); }
dd { margin: 0; white-space: pre-wrap; }
`;
