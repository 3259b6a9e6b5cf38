import type { Block, Document } from '@prosevet/core/document';
import type { Finding } from '@prosevet/core/findings';
import { type Format, readDocument } from '@prosevet/core/formats';
import type { Rule } from '@prosevet/core/ruleset';
import { applySuppressions } from '@prosevet/core/suppressions';
import { applyEdits, type Edit, indexLines } from '@prosevet/core/text';

type Delimiters = [open: string, close: string];

const MARKUP: Delimiters = ['<!-- ', ' -->'];
const COMMENTS: Partial<Record<Format, Delimiters>> = {
  mdx: ['{/* ', ' */}'],
  rst: ['.. ', '\n'],
  asciidoc: ['// ', ''],
};
const SOURCE_COMMENTS: Delimiters[] = [
  ['// ', ''],
  ['# ', ''],
  ['-- ', ''],
  ['/* ', ' */'],
  ['', ''],
];

/**
 * Finds how to suppress a finding, and returns the edit for a reason. Each way is tried on a copy, so none is
 * offered that hides nothing or changes how the text reads.
 */
export async function suppressionFor(
  document: Document,
  format: Format,
  finding: Finding,
  rule: Rule,
): Promise<((reason: string) => Edit) | undefined> {
  const { source, blocks } = document;
  const own = blocks.find(({ range }) => range.end > finding.start);
  const [firstReason] = rule.exceptions;
  if (!own || firstReason === undefined) return undefined;
  const block = (own.table && blocks.find(({ table }) => table?.id === own.table?.id)) ?? own;
  // A finding may stand between blocks, as a horizontal rule does.
  const first = Math.min(block.range.start, finding.start);
  const lines = indexLines(source);
  const { start } = lines.rangeOf(lines.positionOf(first).line);
  const prefix = source.slice(start, first);
  const margin = /^[\s>]*/.exec(prefix)?.[0] ?? '';
  // Indented like an item's text, a comment belongs to the item before, and does not split the list.
  const marker = block.list ? /^(?:[-*+]|\d+[.)]) +/.exec(prefix.slice(margin.length))?.[0] : undefined;
  const indents = marker ? [margin + ' '.repeat(marker.length), margin] : [margin];
  const lineEnd = /\r\n?|\n/.exec(source)?.[0] ?? '\n';

  for (const indent of indents) {
    for (const [open, close] of format.startsWith('comments:')
      ? SOURCE_COMMENTS
      : [COMMENTS[format] ?? MARKUP]) {
      const editFor = (reason: string): Edit => ({
        start,
        end: start,
        text: `${indent}${open}prosevet-allow: rule=${rule.id} reason=${reason}${close}\n`.replaceAll(
          '\n',
          lineEnd,
        ),
      });
      const edit = editFor(firstReason);
      const reading = await readDocument(applyEdits(source, [edit]), format);
      if (reading.kind === 'unreadable' || outline(reading.document) !== outline(document)) continue;
      const moved = {
        ...finding,
        start: finding.start + edit.text.length,
        end: finding.end + edit.text.length,
      };
      if (applySuppressions(reading.document, [moved], [rule]).kept.length === 0) return editFor;
    }
  }
  return undefined;
}

function outline({ blocks }: Document): string {
  return blocks.map(({ role, list, text }: Block) => `${role} ${list?.id} ${list?.depth} ${text}`).join('\n');
}
