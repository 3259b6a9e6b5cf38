import { decodeHTMLStrict } from 'entities/decode';
import type { DocumentBuilder } from '../../document/document-builder.ts';
import type { Range } from '../../text/range.ts';

// What a text node spells another way than it reads: an escape, an entity, and the prefix of a wrapped line.
const RESPELLED = /\\[!-/:-@[-`{-~]|&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|\w{2,32});|[\r\n][ \t]*>[ \t>]*/;
// Names that point somewhere, as an address does: a #tag, a citation key or mention, and the ^id of an Obsidian block.
const NAME = /[#@](?<![^\s([;-].)[A-Za-z_](?:[\w/:.-]{0,200}\w)?|\^(?<= .)[\w-]{1,60}(?=[\r\n]|$)/;
const NOT_PLAIN = new RegExp(`${RESPELLED.source}|${NAME.source}`, 'g');
const QUOTE_PREFIX = /[\r\n][ \t]*>[ \t>]*/g;

/** Adds the source of a text node. */
export function addText(builder: DocumentBuilder, { start, end }: Range): void {
  const text = builder.source.slice(start, end);
  let copied = start;
  NOT_PLAIN.lastIndex = 0;
  for (let found = NOT_PLAIN.exec(text); found; found = NOT_PLAIN.exec(text)) {
    const { 0: spelling, index } = found;
    builder.prose(copied, start + index);
    copied = start + index + spelling.length;
    // An island that holds the spelling was added whole by the line above.
    if (start + index < builder.consumed) continue;
    if (builder.islandAt(start + index)) copied = start + index;
    else if (spelling.startsWith('\\')) builder.put(spelling.slice(1), start + index, copied);
    else if (spelling.startsWith('&')) builder.put(decodeHTMLStrict(spelling), start + index, copied);
    else if (/^[#@^]/.test(spelling)) builder.masked('url', start + index, copied);
    else builder.space(start + index, start + index + 1);
  }
  builder.prose(copied, end);
}

export function addCodeSpan(builder: DocumentBuilder, { start, end }: Range): void {
  const { source } = builder;
  let ticks = 1;
  while (source[start + ticks] === '`') ticks++;
  const inner = { start: start + ticks, end: end - ticks };
  const body = source.slice(inner.start, inner.end);
  const close = builder.open('code');
  let copied = inner.start + body.length - body.trimStart().length;
  builder.put('`', start, inner.start);
  for (const { 0: prefix, index } of body.includes('>') ? body.matchAll(QUOTE_PREFIX) : []) {
    builder.copy(copied, inner.start + index + 1);
    copied = inner.start + index + prefix.length;
  }
  builder.copy(copied, inner.start + body.trimEnd().length);
  builder.put('`', inner.end, end);
  close();
}

/** The same length of text, with the quote marks of wrapped lines as spaces. */
export function withoutQuotePrefixes(text: string): string {
  return text.replace(QUOTE_PREFIX, (prefix) => prefix.replaceAll('>', ' '));
}
