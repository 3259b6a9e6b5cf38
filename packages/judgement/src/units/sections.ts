import { type Block, type Document, type NotebookView, viewOf } from '@prosevet/core/document';
import type { Format } from '@prosevet/core/formats';
import { composeMaps, digestOfText, firstIndex, type Range, toSource } from '@prosevet/core/text';
import { sizeInWords } from '../prompts/calls.ts';
import { asWritten, isEvidence, proseOf, type Written } from './as-written.ts';
import type { Passage } from './passages.ts';

export const SECTION_ROLE = 'section';
/** The role of one block that is shown on its own, for a question about a few of its words. */
export const EXCERPT_ROLE = 'excerpt';

/** In words. An edit asks again about its whole passage, so these bound what an edit costs. */
const LONGEST = { section: 350, runOfSections: 200, partOfSection: 150 };

/** How readily a text is cut before a block. A heading has its level. */
const RANK = { paragraph: 10, item: 20, row: 20, afterLeadIn: 30 };

/** A place where a passage may start. */
interface Cut {
  offset: number;
  rank: number;
  /** Decides among equal ranks by the words that stand there, and never by their position. */
  lot: string;
}

/** A document as the passages that a model is asked about. */
export class Sections {
  readonly blocks: Block[];
  /** What is cut and shown. Of a notebook it is the view, in which no JSON and no output stands. */
  private readonly document: Document;
  private readonly view: NotebookView | undefined;
  private readonly written: ReturnType<typeof asWritten>;

  constructor(document: Document, format: Format) {
    this.blocks = proseOf(document);
    this.view = document.cells && viewOf(document.cells);
    this.document = this.view?.document ?? document;
    this.written = asWritten(this.document, format);
  }

  /**
   * Each is a section, a run of short ones, or a part of a long one. A stretch that is too long is cut at its
   * best place, and so on down. So a bound depends only on the text near it, and an edit moves few of them.
   */
  passages(): Passage[] {
    const cuts = this.cuts();
    const rangeOf = (from: number, to: number): Range => ({
      start: cuts[from]?.offset ?? 0,
      end: cuts[to]?.offset ?? this.document.source.length,
    });
    const wordsBefore = [0];
    for (const at of cuts.keys())
      wordsBefore.push((wordsBefore[at] as number) + sizeInWords(this.written(rangeOf(at, at + 1)).text));
    const split = (from: number, to: number): Passage[] => {
      const best = bestCut(cuts, from + 1, to);
      const words = (wordsBefore[to] as number) - (wordsBefore[from] as number);
      const isSection = [from, to].every((at) => (cuts[at]?.rank ?? 0) < RANK.paragraph);
      if (best !== undefined && words > longestAround(cuts[best] as Cut, isSection))
        return [...split(from, best), ...split(best, to)];
      return [{ role: SECTION_ROLE, parts: [], ...this.show(rangeOf(from, to)) }];
    };
    return cuts.length > 0 ? split(0, cuts.length) : [];
  }

  /** The lines of a block: with its bullet, or with the rest of its table row. */
  excerpt(block: Block): Passage {
    const range = this.view?.rangeOf(block.range) ?? block.range;
    const { source } = this.document;
    const before = /[^\r\n]*$/.exec(source.slice(Math.max(0, range.start - 200), range.start))?.[0] ?? '';
    const after = /^[^\r\n]*/.exec(source.slice(range.end, range.end + 200))?.[0] ?? '';
    const isField = range.start < (this.document.blocks[0]?.range.start ?? Infinity);
    const lines = isField ? range : { start: range.start - before.length, end: range.end + after.length };
    return { role: EXCERPT_ROLE, parts: [], ...this.show(lines) };
  }

  private show(range: Range): Written {
    const { view } = this;
    const shown = this.written(range);
    if (!view) return shown;
    const evidence = shown.evidence.map((it) => toSource(view.map, it));
    return { text: shown.text, map: composeMaps(shown.map, view.map), evidence };
  }

  private cuts(): Cut[] {
    const { source, blocks, omitted } = this.document;
    const code = omitted.filter(isEvidence);
    const cuts = blocks.flatMap((block, index): Cut[] => {
      const previous = blocks[index - 1];
      const rank = previous && rankOf(previous, block);
      if (!previous || rank === undefined || previous.range.end > block.range.start) return [];
      const lastCode = code[firstIndex(code.length, (at) => (code[at] as Range).end > block.range.start) - 1];
      const from = Math.max(previous.range.end, lastCode?.end ?? 0);
      const offset = from + openingOf(source.slice(from, block.range.start));
      // Most edits leave a block's opening alone, so the rest of it only breaks a tie.
      return [{ offset, rank, lot: digestOfText(block.text.slice(0, 12)) + digestOfText(block.text) }];
    });
    return this.blocks.length > 0 ? [{ offset: 0, rank: 0, lot: '' }, ...cuts] : [];
  }
}

/** Undefined inside a table row. */
function rankOf(previous: Block, { role, level = 1, list, table }: Block): number | undefined {
  if (table && table.id === previous.table?.id) {
    if (table.row === previous.table.row) return undefined;
    return previous.table.header ? RANK.afterLeadIn : RANK.row;
  }
  if (role === 'heading') return previous.role === 'heading' ? RANK.afterLeadIn : level;
  if (list && list.id === previous.list?.id)
    return list.depth === 1 && list.item !== previous.list.item ? RANK.item : RANK.afterLeadIn;
  return list || table || previous.role === 'heading' ? RANK.afterLeadIn : RANK.paragraph;
}

/** Where a block's own markup starts in the source before it: after the last blank line, or else the last line end. */
function openingOf(gap: string): number {
  const ends = [...gap.matchAll(/(?:\r\n?|\n)(?:[ \t]*(?:\r\n?|\n))*/g)];
  const last = ends.findLast(([run]) => run.replace('\r\n', '\n').length > 1) ?? ends.at(-1);
  if (last) return last.index + last[0].length;
  return gap.includes('<') ? gap.lastIndexOf('<') : gap.length;
}

function bestCut(cuts: readonly Cut[], from: number, to: number): number | undefined {
  let best: number[] = [];
  for (let at = from; at < to; at++) {
    const [cut, rival] = [cuts[at] as Cut, cuts[best[0] ?? at] as Cut];
    const order = cut.rank - rival.rank || Number(cut.lot > rival.lot) - Number(cut.lot < rival.lot);
    if (order < 0) best = [at];
    else if (order === 0) best.push(at);
  }
  return best[best.length >> 1];
}

function longestAround({ rank }: Cut, isSection: boolean): number {
  if (rank < RANK.paragraph) return LONGEST.runOfSections;
  return rank === RANK.paragraph && !isSection ? LONGEST.partOfSection : LONGEST.section;
}
