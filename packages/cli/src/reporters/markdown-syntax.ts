import { printable } from '@prosevet/core/text';

/** No markup, link, mention or table cell can begin in it. */
export function escapeMarkdown(raw: string): string {
  return printable(raw)
    .replace(/[\\`*[\]|~$#]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(/@|:(?=\/\/)|\bwww(?=\.)/gi, '$&&#8203;');
}

/** The cells are Markdown already. */
export function markdownTable(head: readonly string[], rows: readonly (string | number)[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
