import fc from 'fast-check';
import type { Block, Document } from '../../packages/core/src/document/document.ts';
import type { Format } from '../../packages/core/src/formats/formats.ts';
import type { Range } from '../../packages/core/src/text/range.ts';
import { toSource } from '../../packages/core/src/text/source-map.ts';

export const PROSE_FORMATS: Format[] = ['markdown', 'mdx', 'html', 'text', 'rst', 'asciidoc', 'word'];

const PIECES = [
  ' alpha | beta | gamma |\n|\n|\n\n|\n\n|\r\n|\r| |  |\n   |\n    |\t|🎈|e\u0301|\u00ad|\\|"|\'|.|:|::|;;',
  '*|**|_|`|``|```|~~~|# |> |- |1. |[|]|](x)|![|[^1]|: |&amp;|&|<|>|<b>|</b>|<p>|<pre>|</pre>|<code>|</code>',
  '<li>|<td>|<table>|<!--|-->|{|}|{{|}}|{%|%}|$|$$|!!! tip|:::|---|----|====|+|++|//|/*|*/|.. |.. note::|:ref:`',
  ':::{code}|:::{note}|```{tip}|:a: |%|%%|[[|]]|#a|@a|/// tip|<<< a.ts|(a)=|``` |[^1]: ',
  '`_|<<|>>|link:x[|NOTE: |[source]|=== ===|+---+---+|https://a.b/c|12:00:01 |@@ -1 +1 @@|+++ b/a.md|--- a/a.md',
]
  .flatMap((row) => row.split('|'))
  .concat('|', ' | ', '|===', '|-|-|', '|1:2| ');

/** The marks of every format, thrown together. */
export const markupSoup = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' })
  .map((pieces) => pieces.join(''));

/** What every reader promises. Empty if the document keeps it all. */
export function breaches({ source, blocks, omitted, comments }: Document): string[] {
  const inOrder = (name: string, ranges: Range[]): string[] =>
    ranges.every(
      ({ start, end }, at) => (ranges[at - 1]?.end ?? 0) <= start && start <= end && end <= source.length,
    )
      ? []
      : [`${name} are out of order or outside the source`];
  return [
    ...inOrder(
      'blocks',
      blocks.map(({ range }) => range),
    ),
    ...inOrder('comments', comments),
    ...omitted.flatMap((range) => inOrder('omitted ranges', [range])),
    ...blocks.flatMap((block) => blockBreaches(source, block)),
  ];
}

function blockBreaches(source: string, { text, prose, spans, map }: Block): string[] {
  const found: string[] = [];
  if (prose.length !== text.length) found.push('prose and text differ in length');
  if (/^ | $| {2}|[\t\r\n]/.test(text)) found.push(`stray white space in "${text}"`);
  if (spans.some(({ start, end }) => start >= end || end > text.length))
    found.push('a span is outside its block');
  let last = 0;
  for (const { 0: word, index } of text.matchAll(/[A-Za-z0-9]+/g)) {
    const { start, end } = toSource(map, { start: index, end: index + word.length });
    const spelled = source.slice(start, end);
    // Markup may stand inside a word, and an entity may spell a letter.
    const isTrue = spelled.length === word.length ? spelled === word : /[^A-Za-z0-9]/.test(spelled);
    if (!isTrue || start < last) found.push(`"${word}" maps to "${spelled}" at ${start}`);
    last = start;
  }
  return found;
}
