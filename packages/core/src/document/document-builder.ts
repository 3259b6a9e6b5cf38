import { LIMITS } from '../limits.ts';
import { indexLines } from '../text/lines.ts';
import { byPosition, type Range } from '../text/range.ts';
import { BlockBuilder } from './block-builder.ts';
import { type Block, type BlockShape, type Comment, MASK, type Omitted, type Reading } from './document.ts';

/** Source that stands among prose and is none, found before the format's own parser runs. */
export type Island = Range &
  (
    | { as: 'word'; kind: 'math' | 'template' | 'url' }
    | { as: 'nothing' | 'break'; kind: Omitted['kind'] }
    | { as: 'comment'; text: string }
  );

/** Thrown inside `buildDocument`, which turns it into a value. */
export class Unreadable extends Error {
  constructor(
    cause: string,
    readonly offset: number,
  ) {
    super(cause);
  }
}

export function checkDepth(depth: number, offset: number): void {
  if (depth > LIMITS.nesting) throw new Unreadable(`it nests more than ${LIMITS.nesting} deep`, offset);
}

export function buildDocument(source: string, fill: (builder: DocumentBuilder) => void): Reading {
  const builder = new DocumentBuilder(source);
  try {
    fill(builder);
    builder.endBlock();
  } catch (error) {
    const known = error instanceof Unreadable;
    const { line } = indexLines(source).positionOf(known ? error.offset : builder.consumed);
    const cause = known ? error.message : `the reader failed with "${String(error)}"`;
    return { kind: 'unreadable', reason: `${cause} (line ${line})` };
  }
  const { blocks, omitted, comments } = builder;
  omitted.sort(byPosition);
  comments.sort(byPosition);
  return { kind: 'read', document: { source, blocks, omitted, comments } };
}

const ONLY_MASKS = new RegExp(`^[${MASK} ]+$`);

/** Collects a whole document from a reader that goes through the source in order. */
export class DocumentBuilder extends BlockBuilder {
  readonly blocks: Block[] = [];
  readonly omitted: Omitted[] = [];
  readonly comments: Comment[] = [];
  /** Of the block being collected. */
  shape: BlockShape = { role: 'paragraph' };
  /** Ordered and disjoint. `prose` steps around them. */
  islands: readonly Island[] = [];
  /** The source before this offset is dealt with, whatever else a parser goes on to find there. */
  consumed = 0;
  private nextIsland = 0;
  private lastId = 0;
  private depth = 0;

  /** Adds running text. */
  prose(start: number, end: number): void {
    for (let island = this.islands[this.nextIsland]; island && island.start < end; ) {
      const from = Math.max(start, this.consumed);
      if (island.start >= from) {
        this.copy(from, island.start);
        this.addIsland(island);
      }
      island = this.islands[++this.nextIsland];
    }
    if (end <= this.consumed) return;
    this.copy(Math.max(start, this.consumed), end);
    this.consumed = end;
  }

  /** Whether an island starts where `prose` last stopped. */
  islandAt(offset: number): boolean {
    return this.islands[this.nextIsland]?.start === offset;
  }

  omit(kind: Omitted['kind'], start: number, end: number): void {
    if (end <= this.consumed || end <= start) return;
    this.omitted.push({ kind, start: Math.max(start, this.consumed), end });
    this.consumed = end;
  }

  comment(start: number, end: number, text: string): void {
    if (start < this.consumed) return;
    this.comments.push({ start, end, text });
    this.consumed = end;
  }

  endBlock(): void {
    const block = this.finish(this.shape);
    if (!block) return;
    const kind = block.spans[0]?.kind;
    const isProse =
      (kind !== 'math' && kind !== 'template') || block.role === 'heading' || !ONLY_MASKS.test(block.prose);
    if (isProse) this.blocks.push(block);
    else this.omitted.push({ kind, ...block.range });
  }

  /** Gives a shape to all the blocks that `fill` adds. */
  within(shape: BlockShape, offset: number, fill: () => void): void {
    const outer = this.shape;
    this.endBlock();
    this.shape = shape;
    this.nested(offset, fill);
    this.endBlock();
    this.shape = outer;
  }

  /** Reads parts whose lines take turns in the source, such as the wrapped cells of one row. */
  sideBySide<T>(parts: readonly T[], fill: (part: T) => void): void {
    const { blocks, consumed, nextIsland } = this;
    const first = blocks.length;
    let furthest = consumed;
    for (const part of parts) {
      this.consumed = consumed;
      this.nextIsland = nextIsland;
      fill(part);
      furthest = Math.max(furthest, this.consumed);
    }
    this.consumed = furthest;
    // Ranges stay ordered and disjoint, and together they still cover all the text.
    let reach = 0;
    for (const block of blocks.splice(first).sort((a, b) => a.range.start - b.range.start)) {
      const previous = blocks.at(-1)?.range;
      if (previous) previous.end = Math.min(previous.end, block.range.start);
      reach = Math.max(reach, block.range.end);
      block.range.end = reach;
      blocks.push(block);
    }
  }

  /** Guards each step of a reader's recursion. */
  nested(offset: number, fill: () => void): void {
    checkDepth(++this.depth, offset);
    fill();
    this.depth--;
  }

  /** The current shape with some fields changed. */
  shapeWith(change: Partial<BlockShape>): BlockShape {
    const { role, level, list, table, admonition } = this.shape;
    return Object.assign({ role, level, list, table, admonition }, change);
  }

  newId(): number {
    return ++this.lastId;
  }

  /** For a list that starts here. An inner list has the id of the outermost. */
  listId(): number {
    return this.shape.list?.id ?? this.newId();
  }

  itemShape(id: number, ordered: boolean): BlockShape {
    const { role, list } = this.shape;
    const place = { id, item: this.newId(), depth: (list?.depth ?? 0) + 1, ordered };
    return this.shapeWith({ role: role === 'paragraph' ? 'list-item' : role, list: place });
  }

  private addIsland(island: Island): void {
    const { start, end } = island;
    if (island.as === 'break') this.endBlock();
    if (island.as === 'word') this.masked(island.kind, start, end);
    else if (island.as === 'comment') this.comment(start, end, island.text);
    else this.omit(island.kind, start, end);
    this.consumed = end;
  }
}
