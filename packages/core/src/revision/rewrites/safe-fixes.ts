import type { Settings } from '../../config/settings.ts';
import type { Block } from '../../document/document.ts';
import { textRangeOf } from '../../document/document.ts';
import { scanText } from '../../engine/scan.ts';
import type { Finding } from '../../findings/finding.ts';
import type { Format } from '../../formats/formats.ts';
import { applyEdits, type Edit } from '../../text/edits.ts';
import { firstIndex, overlapsAny, type Range } from '../../text/range.ts';
import { matchFindings, type Scanned } from '../comparison/findings.ts';
import { withArticle } from './article.ts';
import { type RewriteContext, vetRewrite } from './vet.ts';

interface Fix {
  finding: Finding;
  edits: Edit[];
}

export interface Withheld {
  finding: Finding;
  reason: string;
}

interface Reworded {
  /** Of the text with every fix in it. */
  scanned: Scanned;
  applied: number;
  withheld: Withheld[];
}

/** Goes on until a pass changes nothing, so a second run has nothing to do. Each pass leaves fewer findings. */
export async function applySafeFixes(
  original: Scanned,
  format: Format,
  settings: Settings,
): Promise<Reworded> {
  let scanned = original;
  let applied = 0;
  for (;;) {
    const before = scanned;
    const fixes: Fix[] = [];
    const withheld: Withheld[] = [];
    for await (const fix of vetFixes(
      { document: before.document, format, settings },
      before.result.findings,
    )) {
      // Of two fixes that touch, the later waits for the next pass.
      if ('reason' in fix) withheld.push(fix);
      else if ((fix.edits[0]?.start ?? 0) > (fixes.at(-1)?.edits.at(-1)?.end ?? -1)) fixes.push(fix);
    }

    // Each fix was vetted alone for facts and markup. One scan then shows whether any brings a finding.
    let kept: Fix[] = [];
    const admit = async (batch: Fix[]): Promise<void> => {
      const tried = [...kept, ...batch];
      const source = applyEdits(
        before.document.source,
        tried.flatMap(({ edits }) => edits),
      );
      const after = await scanText(source, format, settings);
      if (after.kind === 'scanned' && isImprovement(before, after)) [kept, scanned] = [tried, after];
      else if (batch.length > 1) {
        await admit(batch.slice(0, batch.length >> 1));
        await admit(batch.slice(batch.length >> 1));
      } else withheld.push(...batch.map(({ finding }) => ({ finding, reason: 'it brings a new finding' })));
    };
    if (fixes.length > 0) await admit(fixes);
    if (kept.length === 0) return { scanned, applied, withheld };
    applied += kept.length;
  }
}

function isImprovement(before: Scanned, after: Scanned): boolean {
  const { fixed, introduced } = matchFindings(before, after);
  return fixed.length > 0 && introduced.length === 0 && after.result.unchecked.length === 0;
}

// Each fix has its whole block read again. This bounds their number times the block's length.
const MOST_WORK_PER_BLOCK = 500_000;

async function* vetFixes(
  context: RewriteContext,
  findings: readonly Finding[],
): AsyncGenerator<Fix | Withheld> {
  const candidates = findings.filter(({ fix }) => fix === 'safe');
  const firstFrom = (offset: number): number =>
    firstIndex(candidates.length, (at) => (candidates[at] as Finding).start >= offset);
  for (const block of context.document.blocks) {
    const inside = candidates.slice(firstFrom(block.range.start), firstFrom(block.range.end));
    const isTooMuch = inside.length * block.text.length > MOST_WORK_PER_BLOCK;
    for (const finding of inside) {
      yield isTooMuch
        ? { finding, reason: 'its paragraph is too long to check. Split it' }
        : vetFix(context, block, finding);
    }
  }
}

export const ALIGNED = 'the columns of its table must stay aligned';

async function vetFix(context: RewriteContext, block: Block, finding: Finding): Promise<Fix | Withheld> {
  const range = textRangeOf(block, finding);
  if (isQuoted(context.document.source, block, range)) return { finding, reason: 'it stands in a quotation' };
  if (context.format === 'rst' && block.table) return { finding, reason: ALIGNED };
  const rewrite = withArticle({ block, range, replacement: finding.replacement ?? '' });
  if (!rewrite) return { finding, reason: 'it is unclear whether "a" or "an" goes before it' };
  const vetted = await vetRewrite(context, rewrite, { isScannedLater: true });
  return vetted.kind === 'kept' ? { finding, edits: vetted.edits } : { finding, reason: vetted.reason };
}

const QUOTATION = /"[^"]*(?:"|$)|«[^»]*»|(?<!\w)'(?:[^']|\b'\b)+'(?!\w)/g;

const quotationsOf = new WeakMap<Block, Range[]>();

/** With `isCallout`, a block quote is taken for the author's own words. */
export function isQuoted(source: string, block: Block, range: Range, isCallout = false): boolean {
  let quotations = quotationsOf.get(block);
  if (!quotations) {
    quotations = Array.from(block.prose.matchAll(QUOTATION), ({ 0: text, index }) => ({
      start: index,
      end: index + text.length,
    }));
    quotationsOf.set(block, quotations);
  }
  return overlapsAny(quotations, range) || (!isCallout && isInBlockQuote(source, block));
}

/** A list or a table inside a block quote has a role of its own, so the line's prefix is read too. */
function isInBlockQuote(source: string, { role, admonition, range }: Block): boolean {
  const prefix = source.slice(Math.max(0, range.start - LONGEST_PREFIX), range.start);
  return role === 'quote' || (!admonition && /(?:^|[\r\n])[ \t]*>[^\r\n]*$/.test(prefix));
}

const LONGEST_PREFIX = 300;
