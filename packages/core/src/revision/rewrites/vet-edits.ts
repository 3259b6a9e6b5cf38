import type { Block, Document } from '../../document/document.ts';
import { scanDocument } from '../../engine/scan.ts';
import { headingAnchors } from '../../formats/anchors.ts';
import { readDocument } from '../../formats/formats.ts';
import { frontMatterProse } from '../../formats/front-matter.ts';
import { applyEdits, type Edit } from '../../text/edits.ts';
import { byPosition, contains, firstIndex, overlaps, type Range } from '../../text/range.ts';
import { matchFindings } from '../comparison/findings.ts';
import type { CheckOptions } from '../facts/differences.ts';
import { differencesOf } from '../facts/differences.ts';
import { describeFact } from '../facts/fact.ts';
import { escapedForNotebook } from './notebook-edits.ts';
import type { RewriteContext } from './vet.ts';

export type VettedEdits =
  { kind: 'kept'; edits: Edit[]; unexplained: boolean } | { kind: 'withheld'; reason: string };

export const DRAWN_TABLE = 'it would shift the columns of a table that is drawn with spaces';

/** Blocks on each side that are read with the edited ones, for a lead-in, a heading or a table's head. */
const REACH = 3;
const STRAY_MARKUP = /\*\*|__|\]\(|`|<\/?[A-Za-z]|\{|\[… shortened …\]/g;

/** The gate for a change to the source itself, which may move markup and run over several blocks. */
export async function vetEdits(
  { document, format, settings }: RewriteContext,
  wanted: Edit[],
  options: CheckOptions,
): Promise<VettedEdits> {
  const edits = document.cells ? escapedForNotebook(document.cells, wanted) : wanted;
  if (!edits) return withheld('it reaches past the text of a Markdown cell');
  if (document.blocks.some(({ table, range }) => table?.drawn && edits.some((it) => overlaps(it, range))))
    return withheld(DRAWN_TABLE);
  const [first, last] = [edits[0], edits.at(-1)];
  const source = applyEdits(document.source, edits);
  if (!first || !last || source === document.source) return withheld('it changes nothing');
  const reading = await readDocument(source, format);
  if (reading.kind === 'unreadable') return withheld(`it breaks the markup: ${reading.reason}`);
  const region = regionOf(document, { start: first.start, end: last.end });
  const before = partOf(document, region);
  const after = partOf(reading.document, {
    ...region,
    end: region.end + source.length - document.source.length,
  });

  const { facts, unexplained } = differencesOf(before, after, options);
  if (facts.length > 0) return withheld(`it fails the fact check: ${facts.map(describeFact).join('; ')}`);
  const harm = harmToMarkup(document, reading.document, edits) ?? lostAnchor(document, reading.document);
  if (harm) return withheld(harm);
  const scanned = async (it: Document) => ({ document: it, result: await scanDocument(it, settings) });
  const added = matchFindings(await scanned(before), await scanned(after)).introduced.find(
    ({ severity }) => severity !== 'suggestion',
  );
  if (added) return withheld(`it adds a new ${added.severity}: ${added.ruleId} (${added.message})`);
  return { kind: 'kept', edits, unexplained: unexplained.length > 0 };
}

function withheld(reason: string): VettedEdits {
  return { kind: 'withheld', reason };
}

/** Whole lists and tables, so that both texts are cut at the same places. */
function regionOf({ blocks, source }: Document, edited: Range): Range {
  const groupOf = (at: number): number | undefined => blocks[at]?.table?.id ?? blocks[at]?.list?.id;
  let from = firstIndex(blocks.length, (at) => (blocks[at] as Block).range.end >= edited.start) - REACH;
  let to = firstIndex(blocks.length, (at) => (blocks[at] as Block).range.start > edited.end) + REACH;
  while (groupOf(from) !== undefined && groupOf(from) === groupOf(from - 1)) from--;
  while (groupOf(to) !== undefined && groupOf(to) === groupOf(to - 1)) to++;
  return { start: blocks[from - 1]?.range.end ?? 0, end: blocks[to]?.range.start ?? source.length };
}

function partOf({ source, blocks, omitted, comments }: Document, region: Range): Document {
  return {
    source,
    blocks: blocks.filter(({ range }) => overlaps(range, region)),
    omitted: omitted.filter((it) => overlaps(it, region)),
    comments: comments.filter((it) => overlaps(it, region)),
  };
}

/** All that is not prose must stand as it did, but for a rule between sections. */
function harmToMarkup(before: Document, after: Document, edits: readonly Edit[]): string | undefined {
  const fixed = ({ source, omitted, comments }: Document): string =>
    [...omitted.filter(({ kind }) => kind !== 'rule' && kind !== 'front-matter'), ...comments]
      .sort(byPosition)
      .map(({ start, end }) => source.slice(start, end))
      .join('\0');
  if (fixed(before) !== fixed(after)) return 'it changes a code block, an image, a comment or other markup';
  const tags = ({ source }: Document): string =>
    source.match(/<\/?[A-Za-z][^<>]*>|^[ \t]*:{3,}.*/gm)?.join() ?? '';
  const stray = ({ blocks }: Document): number =>
    blocks.reduce((sum, it) => sum + (it.prose.match(STRAY_MARKUP)?.length ?? 0), 0);
  if (tags(before) !== tags(after) || stray(after) > stray(before))
    return 'it breaks markup or brings in its own';
  const [head] = before.omitted;
  const inFields = edits.filter((it) => head?.kind === 'front-matter' && it.start < head.end);
  const fields = frontMatterProse(before).map(({ block }) => block.range);
  const isSafe = (edit: Edit): boolean =>
    fields.some((it) => contains(it, edit)) && /^[\p{L}\p{N} ,.-]*$/u.test(edit.text);
  return inFields.every(isSafe) ? undefined : 'it could break the front matter';
}

function lostAnchor(before: Document, after: Document): string | undefined {
  const kept = new Set(headingAnchors(after).values());
  const lost = [...headingAnchors(before).values()].find(
    (it) => !kept.has(it) && after.source.includes(`#${it}`),
  );
  return lost && `it renames the heading that a link to #${lost} leads to`;
}
