import type { NotebookView } from '@prosevet/core/document';
import { addressOf, type Item, type NumberedText } from '@prosevet/core/revision/suggestions';
import { applyEdits, type Range } from '@prosevet/core/text';
import { isConfirm } from '@prosevet/judgement/kinds';
import type { FindingRow, PlacedRow } from '@prosevet/judgement/units';

/** A run's confirms on one text, as items. One with no accepted rewrite is a query. */
export function itemsOfRun(source: NumberedText, rows: readonly FindingRow[], view?: NotebookView): Item[] {
  return rows.filter(isConfirm).map((confirm) => {
    const row = view
      ? { ...confirm, ...view.rangeOf(confirm), edits: confirm.edits?.map(view.editOf) }
      : confirm;
    const span = spanOf(source.text, row);
    const quote = source.text.slice(span.start, span.end);
    const edits = row.edits?.map((it) => ({ ...it, start: it.start - span.start, end: it.end - span.start }));
    return {
      level: row.kind === 'document' ? 'developmental' : 'line',
      category: row.rule_id.toLowerCase().replace(/[^a-z\d]+/g, '-'),
      problem: row.explanation.trim() || row.rule_id,
      quote,
      ...addressOf(source, span),
      why: row.rewrite_status.startsWith('withheld')
        ? `The model's rewrite was ${row.rewrite_status}`
        : undefined,
      change: edits && { replace: applyEdits(quote, edits) },
      severity: 2,
    };
  });
}

/** A cut mends the space and the capital beside it, so the span takes in those edits, and ends on a whole word. */
function spanOf(text: string, row: PlacedRow): Range {
  const ranges = [row, ...(row.edits ?? [])];
  const start = Math.min(...ranges.map((it) => it.start));
  const end = Math.max(...ranges.map((it) => it.end));
  const restOfWord = /(?<=\p{L})[\p{L}\p{M}]+/uy;
  restOfWord.lastIndex = end;
  return { start, end: end > row.end && restOfWord.test(text) ? restOfWord.lastIndex : end };
}
