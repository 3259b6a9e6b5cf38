import type { DiffPart } from '@prosevet/core/revision';
import { counted, printable } from '@prosevet/core/text';
import { isPassageRewrite, textAfter } from '@prosevet/judgement/decisions';
import type { Item } from '../../report/review.ts';
import type { Colors } from '../colors.ts';
import { shortened } from '../wording.ts';
import { placeOfAgainst, UNEXPLAINED } from './entries.ts';
import { diffSource, paragraphAround, withLineFeeds } from './source-diff.ts';

/** Some text, and how to paint it. */
type Run = [text: string, paint?: (text: string) => string];

export interface Screen {
  colors: Colors;
  width: number;
}

/** One confirm for a terminal: what is wrong, the fault in its paragraph, the other quote and the rewrite. */
export function decisionCard(item: Item, progress: string, notes: readonly string[], screen: Screen): string {
  const { id, row, change, document } = item;
  const { colors, width } = screen;
  const { source } = document.load();
  const paragraph = (runs: Run[], margin = ''): string =>
    wrapped(runs, width, margin && colors.dim(margin), margin.length);
  const quoted = (title: string, runs: Run[]): string =>
    `${colors.dim(printable(title))}\n${paragraph(runs, '│ ')}`;
  const isPassage = isPassageRewrite(row);
  const paint = { error: colors.red, warning: colors.yellow, suggestion: colors.blue, none: colors.magenta }[
    row.severity ?? 'none'
  ];
  const title = printable(`── ${progress} ── ${row.path}:${row.line} `);
  const around = paragraphAround(source, change ?? row);
  const fault = source.slice(row.start, row.end);
  const mended = document.items.filter((it) => row.mends?.includes(it.id));
  const blocks = [
    [
      colors.bold(title.padEnd(width, '─')),
      paragraph([
        [isPassage ? 'Rewrite of the whole passage' : row.rule_id, (it) => colors.bold(paint(it))],
        [`  ${[row.severity, id].filter(Boolean).join(', ')}`, colors.dim],
      ]),
      row.explanation && paragraph([[printable(row.explanation)]]),
      mended.length > 0 && `It mends ${counted(mended.length, 'confirm')}:`,
      ...mended.map((it) =>
        paragraph(
          [[`${it.row.rule_id}: `, colors.dim], [printable(shortened(it.row.explanation || it.row.prose))]],
          '  ',
        ),
      ),
    ]
      .filter(Boolean)
      .join('\n'),
    !isPassage &&
      quoted('The text', [
        [source.slice(around.start, row.start)],
        colors.isColorSupported ? [fault, (it) => colors.underline(paint(it))] : [`⟦${fault}⟧`],
        [source.slice(row.end, around.end)],
      ]),
    row.against && quoted(`The other place, ${placeOfAgainst(row.against)}`, [[row.against.quote]]),
    change
      ? quoted(
          'The vetted rewrite',
          diffRuns(
            diffSource(source.slice(around.start, around.end), textAfter(source, around, change.edits)),
            colors,
          ),
        )
      : paragraph([
          [
            row.rewrite_status === 'none'
              ? 'The model offers no rewrite.'
              : `The model's rewrite was ${printable(row.rewrite_status)}.`,
            colors.dim,
          ],
        ]),
    ...[...(row.unexplained ? [UNEXPLAINED] : []), ...notes].map((note) =>
      paragraph([[note, colors.yellow]]),
    ),
  ];
  return `\n${blocks.filter(Boolean).join('\n\n')}\n\n`;
}

/** With the marks of `git diff --word-diff`, so that the colours are not the only sign. */
function diffRuns(parts: readonly DiffPart[], colors: Colors): Run[] {
  return parts.map(({ kind, text }): Run => {
    if (kind === 'same') return [text];
    return kind === 'removed' ? [`[-${text}-]`, colors.red] : [`{+${text}+}`, colors.green];
  });
}

/** Breaks lines between words, and paints each line by itself so that the margin keeps its own colour. */
export function wrapped(runs: readonly Run[], width: number, margin = '', marginWidth = 0): string {
  const texts = runs.map(([text]) =>
    withLineFeeds(text).replaceAll('\t', '  ').split('\n').map(printable).join('\n'),
  );
  const room = Math.max(10, width - marginWidth);
  // A line that has to be broken takes up the next line of its paragraph, or its last words would stand alone.
  const whole = texts.join('').trimEnd();
  const plain = whole.replace(/\n(?=[\p{L}[{⟦(])/gu, (end, at: number) =>
    at - whole.lastIndexOf('\n', at - 1) - 1 > room ? ' ' : end,
  );
  const line = new RegExp(`([^\\n]{0,${room}})(?:\\n|$| +)|([^\\n]{${room}})`, 'guy');
  const lines = [...plain.matchAll(line)].filter(({ index }) => index < plain.length);
  return lines
    .map(({ index, 1: words, 2: unbroken = '' }) => {
      const end = index + (words ?? unbroken).length;
      let at = 0;
      const pieces = texts.map((text, run) => {
        const piece = text.slice(Math.max(0, index - at), Math.max(0, end - at)).replaceAll('\n', ' ');
        at += text.length;
        return piece && (runs[run]?.[1]?.(piece) ?? piece);
      });
      return margin + pieces.join('');
    })
    .join('\n');
}
