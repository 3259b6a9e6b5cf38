import type { BlockShape, Span } from '../../document/document.ts';
import { checkDepth, type DocumentBuilder } from '../../document/document-builder.ts';
import type { Range } from '../../text/range.ts';
import { HIDDEN, hiddenEnds } from './hidden.ts';

const names = (list: string): string[] => list.split(' ');

const BLOCKS = new Set(
  names(
    'address article aside blockquote body button caption center dd details dialog div dl dt fieldset ' +
      'figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr html legend li main menu nav ol option ' +
      'p section select summary table tbody td tfoot th thead title tr ul',
  ),
);
/** Inline elements that part the words on either side of their start tag. */
const WORD_BREAKS = new Set(
  names('br img input sup label output noscript iframe object canvas audio video rt'),
);
const SPANS = new Map<string, Span['kind']>([
  ...names('code kbd samp tt var').map((name) => [name, 'code'] as const),
  ['b', 'strong'],
  ['strong', 'strong'],
  ['i', 'emphasis'],
  ['em', 'emphasis'],
  ['a', 'link'],
]);
/** A start tag that ends an open element, unless the element that bounds it stands in between. */
const IMPLIED_ENDS: Record<string, { ends: string[]; bound: string[] }> = {
  li: { ends: ['li'], bound: ['ul', 'ol', 'menu'] },
  td: { ends: ['td', 'th'], bound: ['table'] },
  th: { ends: ['td', 'th'], bound: ['table'] },
  tr: { ends: ['tr', 'td', 'th'], bound: ['table'] },
};
const ADMONITION = /(?:^|\s)(note|tip|hint|important|warning|caution|danger)(?:block)?(?:\s|$)/i;

export type Attributes = Partial<Record<'href' | 'class', string>>;

interface OpenBlock {
  name: string;
  outer: BlockShape;
  /** Of a list or table. */
  id: number;
  row: number;
  column: number;
}

/** What tags mean for prose, be they in an HTML page, in Markdown or in MDX. */
export class Elements {
  private readonly blocks: OpenBlock[] = [];
  private spans: { name: string; isCode: boolean; close?: () => void }[] = [];
  private readonly endOf: ReturnType<typeof hiddenEnds>;

  constructor(private readonly builder: DocumentBuilder) {
    this.endOf = hiddenEnds(builder.source);
  }

  /** A hidden element must close before `limit`. If it does not, it hides the source up to `fallback`. */
  open(name: string, attributes: Attributes, tag: Range, reach: { limit: number; fallback: number }): void {
    const { builder } = this;
    if (tag.start < builder.consumed) return;
    // Vue shows what a template with a slot or a condition holds.
    if (name === 'template' && /\s(?:#|v-)/.test(builder.source.slice(tag.start, tag.end))) return;
    const hidden = HIDDEN.get(name);
    const span = SPANS.get(name);
    if (hidden) {
      const isEmpty = builder.source[tag.end - 2] === '/';
      const end = isEmpty ? tag.end : this.endOf(name, tag);
      if (name === 'pre') this.endBlock();
      builder.space(tag.start, tag.end);
      builder.omit(hidden, tag.start, end <= reach.limit ? end : reach.fallback);
    } else if (span) {
      this.openSpan(name, span, attributes, tag);
    } else if (BLOCKS.has(name)) {
      this.openBlock(name, attributes, tag);
    } else if (WORD_BREAKS.has(name)) {
      builder.space(tag.start, tag.end);
      if (name === 'img') builder.omit('image', tag.start, tag.end);
    }
  }

  close(name: string, tag: Range): void {
    if (tag.start < this.builder.consumed) return;
    if (name === 'br') this.builder.space(tag.start, tag.end);
    if (BLOCKS.has(name)) {
      this.endBlock();
      this.closeBlocksFrom(this.blocks.findLastIndex((block) => block.name === name));
      return;
    }
    const index = this.spans.findLastIndex((span) => span.name === name);
    const [span] = index < 0 ? [] : this.spans.splice(index, 1);
    if (span?.isCode) this.builder.put('`', tag.start, tag.end);
    span?.close?.();
  }

  /** Ends all that is open, for a host format whose own block has ended. */
  closeAll(): void {
    if (this.spans.length > 0) this.spans = [];
    this.closeBlocksFrom(0);
  }

  private endBlock(): void {
    this.spans = [];
    this.builder.endBlock();
  }

  private closeBlocksFrom(index: number): void {
    const block = this.blocks[index];
    if (!block) return;
    this.endBlock();
    this.builder.shape = block.outer;
    this.blocks.length = index;
  }

  private openSpan(name: string, kind: Span['kind'], { href }: Attributes, tag: Range): void {
    if (kind === 'link' && href === undefined) return;
    const isCode = kind === 'code';
    if (this.spans.some((span) => span.name === name || span.isCode)) {
      // Its end tag must not end the code around it.
      if (isCode) checkDepth(this.spans.push({ name, isCode: false }), tag.start);
      return;
    }
    this.spans.push({ name, isCode, close: this.builder.open(kind, kind === 'link' ? href : undefined) });
    if (isCode) this.builder.put('`', tag.start, tag.end);
  }

  private openBlock(name: string, attributes: Attributes, tag: Range): void {
    const { builder, blocks } = this;
    this.endBlock();
    if (name === 'hr') {
      builder.omit('rule', tag.start, tag.end);
      return;
    }
    // These hold no other block, and old pages never close them.
    if (/^(?:p|h\d|dt|dd|option)$/.test(blocks.at(-1)?.name ?? '')) this.closeBlocksFrom(blocks.length - 1);
    const implied = IMPLIED_ENDS[name];
    if (implied) {
      const bound = blocks.findLastIndex((block) => implied.bound.includes(block.name));
      this.closeBlocksFrom(blocks.findIndex((block, at) => at > bound && implied.ends.includes(block.name)));
    }
    const outer = builder.shape;
    const id = name === 'table' ? builder.newId() : /^[ou]l$/.test(name) ? builder.listId() : 0;
    builder.shape = this.shapeOf(name, attributes);
    checkDepth(blocks.push({ name, outer, id, row: -1, column: 0 }), tag.start);
  }

  private shapeOf(name: string, attributes: Attributes): BlockShape {
    const { builder, blocks } = this;
    const { shape } = builder;
    if (/^h\d$/.test(name)) return { ...shape, role: 'heading', level: Number(name[1]) };
    if (name === 'title') return { ...shape, role: 'heading', level: 1 };
    if (name === 'blockquote') return { ...shape, role: 'quote' };
    if (name === 'li') {
      const list = blocks.findLast((block) => block.name === 'ul' || block.name === 'ol');
      return builder.itemShape(list?.id ?? builder.listId(), list?.name === 'ol');
    }
    const table = /^t[rdh]$/.test(name) ? blocks.findLast((block) => block.name === 'table') : undefined;
    if (table && name === 'tr') {
      table.row++;
      table.column = 0;
    } else if (table) {
      const place = {
        id: table.id,
        row: Math.max(table.row, 0),
        column: table.column++,
        header: name === 'th',
      };
      return { ...shape, role: 'table-cell', table: place };
    }
    const admonition = ADMONITION.exec(attributes.class ?? '')?.[1]?.toLowerCase();
    return admonition ? { ...shape, admonition } : shape;
  }
}
