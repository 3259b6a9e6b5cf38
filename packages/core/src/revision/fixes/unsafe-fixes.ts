import { leadingBold } from '../../checks/tells/blocks.ts';
import { activeRules } from '../../config/active-rules.ts';
import { type Block, blockIndexAt, textRangeOf } from '../../document/document.ts';
import type { Finding } from '../../findings/finding.ts';
import { headingAnchors } from '../../formats/anchors.ts';
import { frontMatterProse } from '../../formats/front-matter.ts';
import { Usage } from '../../language/heading-case.ts';
import type { Autofix } from '../../ruleset/rule.ts';
import { overlaps } from '../../text/range.ts';
import { ALIGNED, isQuoted, type Withheld } from '../rewrites/safe-fixes.ts';
import type { RewriteContext } from '../rewrites/vet.ts';
import { DRAWN_TABLE } from '../rewrites/vet-edits.ts';
import { mendDash } from './dashes.ts';
import { mendBold, mendBoldLine, mendEmoji, mendRule } from './decoration.ts';
import type { Renames } from './links.ts';
import { type Patch, type Patched, withSoundMarkup } from './markup-check.ts';
import { isMarkdown, type Mender, type Site } from './site.ts';
import { mendHeadingCase, mendWords } from './wording.ts';

const MENDERS: Record<Autofix, Mender> = {
  replacement: mendWords,
  dash: mendDash,
  'heading-case': mendHeadingCase,
  emoji: mendEmoji,
  bold: mendBold,
  'bold-line': mendBoldLine,
  rule: mendRule,
};

export interface Mend extends Patch {
  finding: Finding;
}

export interface Pass {
  /** Absent when nothing was mended. */
  patched?: Patched<Mend>;
  renames: Renames;
  withheld: Withheld[];
}

/** Mends findings, given in source order. Of two mends that overlap, the later is left for another pass. */
export async function mendFindings(context: RewriteContext, findings: readonly Finding[]): Promise<Pass> {
  const { document, format, settings } = context;
  const ways = new Map(activeRules(settings).checked.map(({ id, autofix }) => [id, autofix]));
  const taken = new Uint8Array(document.source.length + 1);
  const mends: Mend[] = [];
  const withheld: Withheld[] = [];
  for (const site of sitesOf(context, findings)) {
    const { finding, block } = site;
    if (taken[finding.start]) continue;
    const way = ways.get(finding.ruleId) ?? 'replacement';
    const edits = obstacleTo(way, site) ?? MENDERS[way](site);
    if (typeof edits === 'string') withheld.push({ finding, reason: edits });
    else if (edits.length === 0) withheld.push({ finding, reason: 'its words may be names' });
    else if (!edits.some(({ start, end }) => taken.subarray(start, Math.max(end, start + 1)).includes(1))) {
      for (const { start, end } of edits) taken.fill(1, start, Math.max(end, start + 1));
      mends.push({ finding, block, edits, promotes: way === 'bold-line' });
    }
  }
  const patched = await withSoundMarkup(document, format, mends);
  const kept = new Set(patched?.kept);
  for (const mend of mends) {
    if (!kept.has(mend)) withheld.push({ finding: mend.finding, reason: 'it would change the markup' });
  }
  return { patched, renames: patched ? renamesOf(context, patched) : new Map(), withheld };
}

function* sitesOf({ document, format }: RewriteContext, findings: readonly Finding[]): Generator<Site> {
  const front = frontMatterProse(document).map(({ block }) => block);
  const blocks = [...front, ...document.blocks];
  let level = 0;
  const levels = blocks.map((block) => (level = block.admonition ? level : (block.level ?? level)));
  let learned: Usage | undefined;
  const usage = (): Usage => (learned ??= new Usage(document.blocks));
  for (const finding of findings) {
    const at = blockIndexAt(blocks, finding.start);
    const block = blocks[at];
    if (!block) continue;
    const index = Math.max(at - front.length, -1);
    yield {
      document,
      format,
      finding,
      block,
      index,
      range: textRangeOf(block, finding),
      level: levels[at] ?? 0,
      usage,
    };
  }
}

function obstacleTo(
  way: Autofix,
  { document, format, block, index, range, finding }: Site,
): string | undefined {
  if (block.table?.drawn) return DRAWN_TABLE;
  if (format === 'notebook') return 'only --fix can spell it as JSON';
  if (index < 0) return finding.replacement?.includes("'") ? 'an apostrophe could end this value' : undefined;
  if (format === 'rst' && block.table) return ALIGNED;
  const isLinkName =
    /\[\[[^\]]*$/.test(block.prose.slice(Math.max(0, range.start - 200), range.start)) ||
    (format === 'rst' && block.spans.some((span) => span.kind === 'link' && overlaps(span, range)));
  if (isLinkName && way !== 'rule') return 'a link may go by these words';
  // A block quote that opens on a bold label is a callout, in the author's own words.
  const isCallout =
    way !== 'replacement' &&
    (leadingBold(block) !== undefined || /^(?:Note|Tip|Warning)\b/.test(block.prose));
  if (way !== 'rule' && way !== 'heading-case' && isQuoted(document.source, block, range, isCallout))
    return 'it stands in a quotation';
  const renames = block.role === 'heading' && (way === 'replacement' || way === 'dash' || way === 'emoji');
  // Other formats make their anchors in their own ways. In HTML, an anchor is written out.
  return renames && !isMarkdown(format) && format !== 'html' ? 'links may point to this heading' : undefined;
}

function renamesOf({ document, format }: RewriteContext, patched: Patched<Mend>): Renames {
  if (!isMarkdown(format)) return new Map();
  const anchors = headingAnchors(patched.document);
  const renames = new Map<string, { anchor: string; text: string }>();
  for (const [block, old] of headingAnchors(document)) {
    const twin = patched.blocks.get(block) as Block;
    renames.set(old, { anchor: anchors.get(twin) ?? old, text: twin.text });
  }
  return renames;
}
