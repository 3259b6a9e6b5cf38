import type { Settings } from '../../config/settings.ts';
import type { Block, Document } from '../../document/document.ts';
import { straightenQuotes } from '../../document/masks.ts';
import { scanDocument } from '../../engine/scan.ts';
import { type Format, readDocument } from '../../formats/formats.ts';
import type { Severity } from '../../ruleset/rule.ts';
import { applyEdits, type Edit } from '../../text/edits.ts';
import { overlaps } from '../../text/range.ts';
import { matchFindings } from '../comparison/findings.ts';
import { differencesOf } from '../facts/differences.ts';
import { describeFact, type FactChange } from '../facts/fact.ts';
import { wordsIn } from './markup.ts';
import { blockInCell } from './notebook-edits.ts';
import { isCut, type Plan, planRewrite, type Rewrite } from './plan.ts';
import { surroundingsOf } from './surroundings.ts';
import { DRAWN_TABLE } from './vet-edits.ts';

export interface RewriteContext {
  document: Document;
  format: Format;
  settings: Settings;
}

interface VetOptions {
  /** The rule removes a denial of what nobody claimed, so that denial may go, whatever its wording. */
  removesNegation?: boolean;
  /** The caller scans the whole text afterwards, so new findings are left to that. */
  isScannedLater?: boolean;
}

type VettedRewrite =
  /** `unexplained`: no fact changed, but some words did that no known equivalence accounts for. */
  | { kind: 'kept'; edits: Edit[]; cut: boolean; unexplained: boolean }
  | { kind: 'withheld'; cause: 'unchanged' | 'markup' | 'facts' | 'findings'; reason: string };

/** The one gate for every rewrite. It reads only the block's surroundings, whatever the document's length. */
export async function vetRewrite(
  { document, format, settings }: RewriteContext,
  rewrite: Rewrite,
  options: VetOptions = {},
): Promise<VettedRewrite> {
  if (rewrite.block.table?.drawn) return withheld('markup', DRAWN_TABLE);
  const inCell = document.cells && blockInCell(document.cells, rewrite.block);
  if (inCell) {
    const context = { document: inCell.document, format: 'markdown' as const, settings };
    const vetted = await vetRewrite(context, { ...rewrite, block: inCell.block }, options);
    return vetted.kind === 'kept' ? { ...vetted, edits: vetted.edits.map(inCell.toSource) } : vetted;
  }
  const plan = planRewrite(document, format, rewrite);
  if (plan.text === rewrite.block.text) return withheld('unchanged', 'it changes nothing');

  const { document: before, offset, index } = await surroundingsOf(document, format, rewrite.block);
  const edits = plan.edits.map((it) => ({ ...it, start: it.start - offset, end: it.end - offset }));
  const reading = await readDocument(applyEdits(before.source, edits), format);
  if (reading.kind === 'unreadable') return withheld('markup', `it breaks the markup: ${reading.reason}`);
  const after = reading.document;

  const { facts, unexplained } = differencesOf(before, after, {
    mayCut: isCut(rewrite) ? edits : [],
    denialMayGo: options.removesNegation,
    isExcerpt: true,
  });
  if (!keepsMarkup(before, after, index, plan) && !facts.some(isLiteral)) {
    return withheld('markup', 'it breaks markup or brings in its own');
  }
  if (facts.length > 0)
    return withheld('facts', `it fails the fact check: ${facts.map(describeFact).join('; ')}`);

  const gating = options.isScannedLater ? undefined : await newGatingFinding(before, after, settings);
  if (gating) return withheld('findings', `it adds a new ${gating.severity}: ${gating.ruleId}`);
  return { kind: 'kept', edits: plan.edits, cut: isCut(rewrite), unexplained: unexplained.length > 0 };
}

/** Most rewrites leave no error or warning nearby, and then the earlier text needs no scan. */
async function newGatingFinding(
  before: Document,
  after: Document,
  settings: Settings,
): Promise<{ severity: Severity; ruleId: string } | undefined> {
  const scanned = async (it: Document) => ({ document: it, result: await scanDocument(it, settings) });
  const rewritten = await scanned(after);
  const { errors, warnings } = rewritten.result.verdict;
  if (errors + warnings === 0) return undefined;
  return matchFindings(await scanned(before), rewritten).introduced.find(
    ({ severity }) => severity !== 'suggestion',
  );
}

function withheld(
  cause: Extract<VettedRewrite, { kind: 'withheld' }>['cause'],
  reason: string,
): VettedRewrite {
  return { kind: 'withheld', cause, reason };
}

/** A lost link or code span breaks markup too, but the fact says more. */
function isLiteral({ kind }: FactChange): boolean {
  return kind === 'link' || kind === 'code';
}

/** Read again, the text must be what was planned, in blocks of the same shape, with no span of a new kind. */
function keepsMarkup(before: Document, after: Document, index: number, plan: Plan): boolean {
  const shape = (block: Block, text: string): string =>
    [block.role, block.level, block.list?.depth, block.table?.column, straightenQuotes(text)].join('\0');
  const expected = before.blocks.flatMap((block, at) => {
    if (at !== index) return [shape(block, block.text)];
    return plan.text === '' ? [] : [shape(block, plan.text)];
  });
  const styled = ({ blocks }: Document): number =>
    blocks.flatMap(({ spans }) => spans).filter(({ kind }) => kind !== 'code').length;
  return (
    after.blocks.length === expected.length &&
    after.blocks.every((block, at) => shape(block, block.text) === expected[at]) &&
    after.omitted.length === before.omitted.length &&
    after.comments.length === before.comments.length &&
    styled(after) <= styled(before) &&
    (plan.text === '' || linksKeepTheirWords(before.blocks[index], after.blocks[index]))
  );
}

/** While a link's words still stand, it may not come to rest on others. Nor may its address become text. */
function linksKeepTheirWords(before: Block | undefined, after: Block | undefined): boolean {
  if (!before || !after || before.spans.every(({ kind }) => kind !== 'link')) return true;
  if (after.text.includes('](') && !before.text.includes('](')) return false;
  return before.spans.every(({ kind, target, start, end }) => {
    const words = before.text.slice(start, end);
    if (kind !== 'link' || wordsIn(before.text, words).length !== 1) return true;
    const places = wordsIn(after.text, words);
    const links = after.spans.filter((it) => it.target === target);
    return places.length === 0 || places.some((place) => links.some((link) => overlaps(link, place)));
  });
}
