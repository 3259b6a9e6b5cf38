import type { Range } from '../text/range.ts';
import { firstIndex } from '../text/range.ts';
import type { SourceMap } from '../text/source-map.ts';
import { toSource } from '../text/source-map.ts';

/** The one shape that every reader produces. All lists are in source order. */
export interface Document {
  source: string;
  blocks: Block[];
  /** What stands between the blocks and is not prose. */
  omitted: Omitted[];
  /** Comments that are not prose, with their delimiters removed. Suppressions are read from these. */
  comments: Comment[];
  /** Of a notebook. */
  cells?: Cell[];
}

/** The range is that of its whole JSON object. */
export interface Cell extends Range {
  isProse: boolean;
  /** Of a code cell, if the notebook names it. */
  language: string;
  /** As Jupyter shows it, with no JSON escape. */
  text: string;
  map: SourceMap;
  /** How the source spells a line end of the text. */
  lineBreak: string;
  /** The text read as Markdown, with positions in that text. */
  document?: Document;
}

export const BLOCK_ROLES = ['heading', 'paragraph', 'list-item', 'quote', 'table-cell', 'comment'] as const;
export type BlockRole = (typeof BLOCK_ROLES)[number];

/** What a reader knows of a block besides its text. */
export interface BlockShape {
  role: BlockRole;
  /** Of a heading, from 1. */
  level?: number;
  list?: ListPlace;
  table?: TablePlace;
  /** The lower-case name of the admonition that holds the block, such as `warning`. */
  admonition?: string;
}

/** A run of prose that no phrase can leave. */
export interface Block extends BlockShape {
  /** In the source, from its first text to its last. Where cells wrap side by side, it ends at the next block. */
  range: Range;
  /** Markup removed, white space as single spaces, NFC. Code spans stand in backticks, whatever the format. */
  text: string;
  /** What rules see: as long as `text`, with straight quotes, and MASK over all that is not prose. */
  prose: string;
  map: SourceMap;
  /** Ranges of `text`, ordered by start. */
  spans: Span[];
}

/** Stands in `prose` for each unit of code, a URL, math or a template tag. A run of it counts as one word. */
export const MASK = '\u001a';

export interface ListPlace {
  /** Shared by all blocks of the outermost list, and unique among the document's lists and tables. */
  id: number;
  /** Shared by all blocks of one item, and unique in the document. */
  item: number;
  /** From 1. */
  depth: number;
  ordered: boolean;
}

export interface TablePlace {
  /** Unique among the document's lists and tables. */
  id: number;
  row: number;
  column: number;
  header: boolean;
  /** Its columns are lined up by spaces, so a cell that changes its length breaks it. */
  drawn?: boolean;
}

export type MaskedKind = 'code' | 'url' | 'math' | 'template';

export interface Span extends Range {
  kind: MaskedKind | 'strong' | 'emphasis' | 'link';
  /** The address of a link. */
  target?: string;
}

export interface Omitted extends Range {
  kind: 'code' | 'front-matter' | 'math' | 'image' | 'rule' | 'definition' | 'template' | 'markup' | 'log';
  /** What its author wrote, where the source spells that another way, as a notebook does. */
  text?: string;
}

export interface Comment extends Range {
  text: string;
}

/** A source that cannot be read is a value, so that the run goes on and the report names it. */
export type Reading = { kind: 'read'; document: Document } | { kind: 'unreadable'; reason: string };

/** Takes decoded text with no byte-order mark. Never throws. */
export type Reader = (source: string) => Reading;

/** Headings and table cells are labels more often than sentences, so no measure of rhythm counts them. */
export function isRunningText({ role }: Block): boolean {
  return role !== 'heading' && role !== 'table-cell';
}

/** The range of a block's text that a source range holds. It is empty if that is all markup. */
export function textRangeOf({ text, map }: Pick<Block, 'text' | 'map'>, source: Range): Range {
  const unit = (start: number): Range => toSource(map, { start, end: start + 1 });
  return {
    start: firstIndex(text.length, (at) => unit(at).end > source.start),
    end: firstIndex(text.length, (at) => unit(at).start >= source.end),
  };
}

/** The index of the first block that ends after a source offset, or the number of blocks. */
export function blockIndexAt(blocks: readonly Block[], offset: number): number {
  return firstIndex(blocks.length, (at) => (blocks[at] as Block).range.end > offset);
}
