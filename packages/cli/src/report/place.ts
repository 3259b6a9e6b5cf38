import { cutPoint, type LineIndex, type Range } from '@prosevet/core/text';
import type { Excerpt, Place } from './report.ts';

const CONTEXT_LENGTH = 60;

export function placeAt({ start, end }: Range, lines: LineIndex): Place {
  const from = lines.positionOf(start);
  const to = lines.positionOf(end);
  return { line: from.line, column: from.column, end_line: to.line, end_column: to.column, start, end };
}

export function excerptAt(range: Range, source: string, lines: LineIndex): Excerpt {
  const place = placeAt(range, lines);
  const { start, end } = range;
  const contextStart = Math.max(lines.rangeOf(place.line).start, cutPoint(source, start - CONTEXT_LENGTH));
  const contextEnd = Math.max(
    end,
    Math.min(lines.rangeOf(place.end_line).end, cutPoint(source, end + CONTEXT_LENGTH)),
  );
  // A slice would keep its whole source alive until the report is written. Joining makes V8 copy it.
  const context = ` ${source.slice(contextStart, contextEnd)}`;
  const shift = contextStart - 1;
  return Object.assign(place, {
    matched_text: context.slice(start - shift, end - shift),
    before: context.slice(1, start - shift),
    after: context.slice(end - shift),
  });
}
