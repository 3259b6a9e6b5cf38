import { splitDocument } from '@prosevet/core/engine';
import { readDocument } from '@prosevet/core/formats';
import { byPosition, indexLines, toSource } from '@prosevet/core/text';
import type { Scanned } from '../workspace/scanning/scanner.ts';
import { placeAt } from './place.ts';
import type { DocumentReport } from './report.ts';

const STILL_PROSE = ['strong', 'emphasis', 'link'];

/** How a document was read: its blocks, and the spans that no rule saw. */
export async function statsOf({
  input,
  document,
}: Scanned): Promise<Pick<DocumentReport, 'blocks' | 'blanked'>> {
  const reading = document ? { document } : await readDocument(input.source, input.format);
  if (!('document' in reading)) return {};
  const { blocks, omitted, comments } = splitDocument(reading.document);
  const lines = indexLines(input.source);
  const masked = blocks.flatMap(({ spans, map }) =>
    spans
      .filter(({ kind }) => !STILL_PROSE.includes(kind))
      .map((span) => ({ kind: span.kind, ...toSource(map, span) })),
  );
  return {
    blocks: blocks.map(({ role, range, words, sentences, text }) => {
      return { role, ...placeAt(range, lines), words, sentences: sentences.length, text };
    }),
    blanked: [...omitted, ...masked, ...comments.map((comment) => ({ ...comment, kind: 'comment' }))]
      .sort(byPosition)
      .map((span) => ({ kind: span.kind, ...placeAt(span, lines) })),
  };
}
