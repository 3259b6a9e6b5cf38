import type { BlockShape, Omitted, Reading, Span } from '../../document/document.ts';
import { buildDocument, type DocumentBuilder } from '../../document/document-builder.ts';
import { indexLines } from '../../text/lines.ts';
import { CODE_PREFIX, type Look, PLAIN, PREFIX, stretchesOf } from './markup.ts';

/** Reads the text that `sourceOfWord` makes of a Word file. */
export function readWord(source: string): Reading {
  return buildDocument(source, (builder) => {
    const lines = indexLines(source);
    let previous: BlockShape = { role: 'paragraph' };
    let code: Omitted | undefined;
    for (let number = 1; number <= lines.count; number++) {
      const { start, end } = lines.rangeOf(number);
      const line = source.slice(start, end);
      const prefix = PREFIX.exec(line)?.groups ?? {};
      builder.shape = previous = shapeOf(prefix, previous, builder);
      if (prefix.code) {
        const text = line.slice(line.indexOf(CODE_PREFIX) + CODE_PREFIX.length);
        if (code) Object.assign(code, { end, text: `${code.text}\n${text}` });
        else {
          code = { kind: 'code', start, end, text };
          builder.omitted.push(code);
        }
        continue;
      }
      code = undefined;
      addLine(builder, line, start);
      builder.endBlock();
    }
  });
}

function shapeOf(
  { row, column, heading, indent = '', item, quote }: Record<string, string | undefined>,
  previous: BlockShape,
  builder: DocumentBuilder,
): BlockShape {
  if (row !== undefined) {
    const place = { row: Number(row) - 1, column: Number(column) - 1, header: row === '1' };
    const last = previous.table;
    const goesOn = last && (place.row - last.row || place.column - last.column) >= 0;
    return { role: 'table-cell', table: { id: goesOn ? last.id : builder.newId(), ...place } };
  }
  if (heading) return { role: 'heading', level: heading.length };
  if (!item) return { role: quote ? 'quote' : 'paragraph' };
  const id = previous.list?.id ?? builder.newId();
  const depth = (indent.length >> 1) + 1;
  return { role: 'list-item', list: { id, item: builder.newId(), depth, ordered: item !== '-' } };
}

const SPANS: [keyof Look, Span['kind']][] = [
  ['code', 'code'],
  ['link', 'link'],
  ['italic', 'emphasis'],
  ['bold', 'strong'],
];

function addLine(builder: DocumentBuilder, line: string, offset: number): void {
  const closers = new Map<keyof Look, () => void>();
  let now = PLAIN;
  let at = offset;
  // The marks of a change stand just after `at`.
  const change = (look: Look): void => {
    const putTick = (): void => {
      const tick = builder.source.indexOf('`', at);
      builder.put('`', tick, tick + 1);
    };
    const changed = SPANS.filter(([key]) => now[key] !== look[key]);
    if (now.code && !look.code) putTick();
    for (const [key] of changed) if (now[key]) closers.get(key)?.();
    for (const [key, kind] of changed)
      if (look[key]) closers.set(key, builder.open(kind, key === 'link' ? look.link : undefined));
    if (look.code && !now.code) putTick();
    now = look;
  };
  for (const stretch of stretchesOf(line)) {
    const [start, end] = [offset + stretch.start, offset + stretch.end];
    if (stretch.look !== now) change(stretch.look);
    if (stretch.fixed === 'note') builder.omit('markup', start, end);
    else if (stretch.fixed) builder.masked('template', start, end);
    else if (stretch.text.length === end - start) builder.copy(start, end);
    else builder.put(stretch.text, start, end);
    at = end;
  }
  change(PLAIN);
}
