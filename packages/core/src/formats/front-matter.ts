import { BlockBuilder } from '../document/block-builder.ts';
import type { Block, Document } from '../document/document.ts';

/** A field of the front matter that readers see. */
export interface ProseField {
  name: string;
  block: Block;
}

// A top-level key in YAML, TOML or JSON, and then its value, with the indented lines that continue it.
const fieldsNamed = (keys: string): RegExp =>
  new RegExp(
    String.raw`^(?:[ \t]*"(${keys})"|(${keys}))[ \t]*[:=][ \t]*(?:[>|][+-]?[ \t]*(?=[\r\n]))?(.*(?:(?:\r\n?|\n)[ \t]+[^\s"].*)*)`,
    'dgim',
  );
const FIELDS = { shown: fieldsNamed('title|description'), 'every-field': fieldsNamed('[\\w-]+') };
// A list, or a table of more fields.
const NOT_TEXT = /^[[{]|^\s*[\r\n]\s*(?:- |[\w-]+:\s)/;
const QUOTED = /^(\s*)(?:"((?:[^"\\]|\\.)*)"|'((?:[^']|'')*)')/;
const PLAIN = /^(\s*)(.*?)(?: #|$)/s;

/** The title and description. They are not among a document's blocks, since they count toward no density. */
export function frontMatterProse(
  { source, omitted: [first] }: Document,
  which: keyof typeof FIELDS = 'shown',
): ProseField[] {
  if (first?.kind !== 'front-matter') return [];
  const builder = new BlockBuilder(source);
  return Array.from(source.slice(0, first.end).matchAll(FIELDS[which])).flatMap((field) => {
    if (which === 'every-field' && NOT_TEXT.test(field[3] ?? '')) return [];
    const quoted = QUOTED.exec(field[3] ?? '');
    const [, space = '', ...values] = quoted ?? PLAIN.exec(field[3] ?? '') ?? [];
    const start = (field.indices?.[3]?.[0] ?? 0) + space.length + (quoted ? 1 : 0);
    builder.copy(start, start + values.join('').length);
    const name = (field[1] ?? field[2] ?? '').toLowerCase();
    const block = builder.finish({ role: name === 'title' ? 'heading' : 'paragraph' });
    return block ? { name, block } : [];
  });
}
