import type { Block, Document } from '../document/document.ts';
import { blockIndexAt } from '../document/document.ts';
import { type Finding, INVALID_SUPPRESSION_RULE } from '../findings/finding.ts';
import type { Rule } from '../ruleset/rule.ts';
import { firstEndingAfter, firstIndex, type Range } from '../text/range.ts';
import { readDirectives } from './directives.ts';
import { obeyValeComments } from './vale-comments.ts';

export interface Suppression {
  /** The comment that asks for it. */
  directive: Range;
  covers: Range;
  /** Null for every rule. */
  ruleId: string | null;
  /** Whether it hid a finding. One for a judgement rule counts as used, since no scan can tell. */
  used: boolean;
}

/** Takes findings in source order. A suppression hides those that start in the range that it covers. */
export function applySuppressions(
  document: Document,
  found: Finding[],
  known: readonly Rule[],
): { kept: Finding[]; suppressions: Suppression[] } {
  const findings = obeyValeComments(document, found, known);
  const suppressions = suppressionsOf(document, known);
  if (suppressions.length === 0) return { kept: findings, suppressions };
  const hidden = new Set<Finding>();
  const from = (offset: number): number =>
    firstIndex(findings.length, (at) => (findings[at] as Finding).start >= offset);
  for (const suppression of suppressions) {
    for (const finding of findings.slice(from(suppression.covers.start), from(suppression.covers.end))) {
      if (finding.ruleId === INVALID_SUPPRESSION_RULE || !hides(suppression, finding.ruleId, finding))
        continue;
      hidden.add(finding);
      suppression.used = true;
    }
  }
  return { kept: findings.filter((finding) => !hidden.has(finding)), suppressions };
}

export function hides({ covers, ruleId: named }: Suppression, ruleId: string, { start }: Range): boolean {
  return (named === null || named === ruleId) && covers.start <= start && start < covers.end;
}

function suppressionsOf(document: Document, known: readonly Rule[]): Suppression[] {
  const suppressions: Suppression[] = [];
  let region: Range | undefined;
  for (const directive of readDirectives(document.comments, known)) {
    const { range } = directive;
    if (directive.kind === 'allow' || directive.kind === 'disable-next-line') {
      const rule = directive.kind === 'allow' ? directive.rule : undefined;
      const covers = { start: range.end, end: endOfNextBlock(document, range.end) };
      suppressions.push({
        directive: range,
        covers,
        ruleId: rule?.id ?? null,
        used: rule?.kind === 'judgement',
      });
    } else if (directive.kind === 'disable') {
      // A second "disable" inside a region covers nothing, so it is reported as unused.
      const covers = { start: range.end, end: region ? range.end : document.source.length };
      region ??= covers;
      suppressions.push({ directive: range, covers, ruleId: null, used: false });
    } else if (directive.kind === 'enable' && region) {
      region.end = range.start;
      region = undefined;
    }
  }
  return suppressions;
}

/** A table, or a list item with all its paragraphs, is one block to its author. */
function endOfNextBlock({ blocks, omitted }: Document, offset: number): number {
  let index = blockIndexAt(blocks, offset);
  const first = blocks[index];
  const between = firstEndingAfter(omitted, offset);
  if (!first || (between?.kind === 'code' && between.start >= offset && between.start < first.range.start)) {
    return offset;
  }
  const belongs = (block: Block | undefined): boolean =>
    first.table ? block?.table?.id === first.table.id : !!first.list && block?.list?.item === first.list.item;
  while (belongs(blocks[index + 1])) index++;
  return (blocks[index] as Block).range.end;
}
