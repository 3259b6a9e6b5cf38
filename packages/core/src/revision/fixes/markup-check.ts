import type { Block, Document } from '../../document/document.ts';
import { type Format, readDocument } from '../../formats/formats.ts';
import { applyEdits, type Edit } from '../../text/edits.ts';
import { byPosition, firstEndingAfter, firstIndex } from '../../text/range.ts';

/** The edits that mend one finding. */
export interface Patch {
  edits: Edit[];
  block: Block;
  /** It makes a heading of its block. */
  promotes: boolean;
}

export interface Patched<T> {
  document: Document;
  kept: T[];
  /** Each old block, as it now stands. */
  blocks: Map<Block, Block>;
}

/** Each round drops all the patches that broke something, so more rounds are seldom of use. */
const MOST_ROUNDS = 4;

/**
 * Applies the patches that leave the markup as it was: the same blocks, with the same code and links. All are
 * tried at once, so the cost is a few readings of the document, however many there are.
 */
export async function withSoundMarkup<T extends Patch>(
  before: Document,
  format: Format,
  patches: readonly T[],
): Promise<Patched<T> | undefined> {
  let kept = [...patches];
  for (let round = 0; round < MOST_ROUNDS && kept.length > 0; round++) {
    const edits = kept.flatMap((it) => it.edits).sort(byPosition);
    const reading = await readDocument(applyEdits(before.source, edits), format);
    if (reading.kind === 'unreadable') return undefined;
    const { document } = reading;
    const blocks = pairBlocks(before, document, edits);
    const promoted = new Set(kept.filter(({ promotes }) => promotes).map(({ block }) => block));
    const broken = before.blocks.filter((block) => {
      const twin = blocks.get(block);
      const expected = promoted.has(block)
        ? { ...block, role: 'heading' as const, level: twin?.level }
        : block;
      return !twin || shapeOf(twin) !== shapeOf(expected);
    });
    if (broken.length === 0) {
      const isSame = document.blocks.length === before.blocks.length && restOf(document) === restOf(before);
      return isSame ? { document, kept, blocks } : undefined;
    }
    // A patch can break the blocks after its own, as when it opens a span.
    const touched = [...new Set(kept.map(({ block }) => block))];
    const blamed = new Set(
      broken.map(
        ({ range }) =>
          touched[
            Math.max(
              0,
              firstIndex(touched.length, (at) => (touched[at] as Block).range.start > range.start) - 1,
            )
          ],
      ),
    );
    kept = kept.filter(({ block }) => !blamed.has(block));
  }
  return undefined;
}

function pairBlocks(before: Document, after: Document, edits: readonly Edit[]): Map<Block, Block> {
  const ranges = after.blocks.map((block) => ({ ...block.range, block }));
  const pairs = new Map<Block, Block>();
  let [next, shift] = [0, 0];
  for (const block of before.blocks) {
    for (let edit = edits[next]; edit && edit.end <= block.range.start; edit = edits[++next]) {
      shift += edit.text.length - (edit.end - edit.start);
    }
    const twin = firstEndingAfter(ranges, block.range.start + shift)?.block;
    if (twin) pairs.set(block, twin);
  }
  return pairs;
}

/** Markup that broke shows in the text, as stars or brackets. */
function shapeOf({ role, level, list, table, admonition, spans, text }: Block): string {
  const literals = spans
    .filter(({ kind }) => kind !== 'strong')
    .map(({ kind, start, end, target }) =>
      kind === 'link' || kind === 'emphasis' ? `${kind} ${target}` : text.slice(start, end),
    );
  return [
    role,
    level,
    list?.depth,
    table?.column,
    admonition,
    text.replace(/[^*_`[\]<>|#~\\]+/g, ''),
    ...literals,
  ].join('\0');
}

function restOf({ omitted, comments }: Document): string {
  return [comments.length, ...omitted.filter(({ kind }) => kind !== 'rule').map(({ kind }) => kind)].join();
}
