import type { Block, Document } from '../../document/document.ts';
import type { Finding } from '../../findings/finding.ts';
import type { Format } from '../../formats/formats.ts';
import type { Usage } from '../../language/heading-case.ts';
import type { Edit } from '../../text/edits.ts';
import type { Range } from '../../text/range.ts';
import { toSource } from '../../text/source-map.ts';

/** A finding in its place. */
export interface Site {
  document: Document;
  format: Format;
  finding: Finding;
  /** The block that holds the finding, or the next one. */
  block: Block;
  /** Of that block among the document's, or -1 in front matter. */
  index: number;
  /** Of the finding, in the block's text. */
  range: Range;
  /** The level of the last heading above, or 0. */
  level: number;
  usage(): Usage;
}

/** Edits of the source, or the reason why there are none. */
export type Mender = (site: Site) => Edit[] | string;

export function isMarkdown(format: Format): boolean {
  return format === 'markdown' || format === 'mdx';
}

/** The edit that changes the case of one letter of a block's text. None where the source spells it otherwise. */
export function recased({ document, block }: Site, at: number, to: 'upper' | 'lower'): Edit[] {
  const range = toSource(block.map, { start: at, end: at + 1 });
  const letter = block.text.charAt(at);
  if (document.source.slice(range.start, range.end) !== letter) return [];
  return [{ ...range, text: to === 'upper' ? letter.toUpperCase() : letter.toLowerCase() }];
}
