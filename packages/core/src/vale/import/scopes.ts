import { ALL_TEXT, INLINE_PARTS, type Part, type Selection } from '../../ruleset/selection.ts';

/** Where a rule looks, as the fields of a rule file say it. */
export interface Reach {
  reads: Selection['unit'];
  scope?: Part[];
  /** The only file extensions that the rule is for. */
  extensions: string[];
}

/** What Vale calls each part of a document. A scope selects a part if all its words stand in that name. */
const NAMES: [Part, string][] = [
  ...[1, 2, 3, 4, 5, 6].map((level): [Part, string] => [
    `heading-${level}` as Part,
    `text.heading.h${level}`,
  ]),
  ['paragraph', 'text'],
  ['list-item', 'text.list'],
  ['quote', 'text.blockquote'],
  ['table-header', 'text.table.header'],
  ['table-body', 'text.table.cell'],
  ['comment', 'text.comment.line.block'],
  ['image-text', 'text.attr.alt'],
  ['front-matter', 'text.frontmatter'],
];

const WHOLES: [Part, Part[]][] = [
  ['heading', ['heading-1', 'heading-2', 'heading-3', 'heading-4', 'heading-5', 'heading-6']],
  ['table-cell', ['table-header', 'table-body']],
];

/** Vale takes only the first paragraph of a list item or a quote for one. It splits all others into sentences. */
const PARAGRAPHS: Part[] = ['paragraph', 'later-paragraph'];

const SIZED: Record<string, [Reach['reads'], Part[]]> = {
  raw: ['source', []],
  summary: ['document', ['paragraph', 'list-item', 'quote']],
  sentence: ['sentences', PARAGRAPHS],
  paragraph: ['blocks', PARAGRAPHS],
};

const EXTENSION =
  /\.(md|markdown|mdx|rst|adoc|asciidoc|html?|txt|xml|dita|org|py|go|rs|rb|java|[jt]sx?|c|cpp|cs)$/;

/** `skipped` holds the HTML tags of SkippedScopes. Throws a SyntaxError for a scope that selects nothing here. */
export function reachOf(scopes: readonly string[], skipped: readonly string[]): Reach {
  const choices = scopes.map((scope) => choiceOf(scope.split('&').map((it) => it.trim())));
  const units = new Set(
    choices.flatMap(({ reads, parts }) => (parts.length > 0 || reads === 'source' ? reads : [])),
  );
  const reads = (['source', 'document', 'sentences'] as const).find((it) => units.has(it)) ?? 'blocks';
  const extensions = choices.every(({ extension }) => extension)
    ? choices.flatMap((it) => it.extension ?? [])
    : [];
  if (reads === 'source') return { reads, extensions };
  let parts = [...new Set(choices.flatMap((it) => it.parts))].filter(
    (it) => !skipped.some((tag) => isIn(it, tag)),
  );
  if (parts.length === 0) throw new SyntaxError(`prosevet reads nothing in the scope "${scopes.join(', ')}"`);
  for (const [whole, members] of WHOLES) {
    if (members.every((it) => parts.includes(it)))
      parts = [whole, ...parts.filter((it) => !members.includes(it))];
  }
  const isAllText = parts.length === ALL_TEXT.length && ALL_TEXT.every((it) => parts.includes(it));
  return { reads, scope: isAllText ? undefined : parts, extensions };
}

function choiceOf(terms: string[]): { reads: Reach['reads']; parts: Part[]; extension?: string } {
  const wanted = terms.filter((term) => !term.startsWith('~'));
  const extension = wanted.map((term) => EXTENSION.exec(term)?.[1]).find(Boolean);
  const words = wanted.flatMap((term) => term.replace(EXTENSION, '').split('.'));
  const refused = terms.filter((term) => term.startsWith('~')).map((term) => term.slice(1).split('.'));
  const sized = words.map((word) => (Object.hasOwn(SIZED, word) ? SIZED[word] : undefined)).find(Boolean);
  if (sized) return { reads: sized[0], parts: sized[1], extension };
  const field = /frontmatter\.(.+)/.exec(words.join('.'))?.[1];
  if (field) return { reads: 'blocks', parts: [`front-matter.${field.toLowerCase()}`], extension };
  const inline = INLINE_PARTS.filter((part) => words.includes(part));
  const holds = (name: string, all: string[]): boolean => all.every((word) => name.split('.').includes(word));
  const parts = NAMES.filter(([, name]) => holds(name, words) && !refused.some((it) => holds(name, it)));
  return { reads: 'blocks', parts: [...inline, ...parts.map(([part]) => part)], extension };
}

const TAGS: Record<string, RegExp> = {
  alt: /^image-text/,
  blockquote: /^quote/,
  li: /^list-item/,
  table: /^table/,
  td: /^table-body/,
  th: /^table-header/,
};

function isIn(part: Part, tag: string): boolean {
  return /^h[1-6]$/.test(tag)
    ? part === `heading-${tag[1]}`
    : Object.hasOwn(TAGS, tag) && !!TAGS[tag]?.test(part);
}

/** Whether SkippedScopes can name this tag to some effect. */
export function canSkip(tag: string): boolean {
  return NAMES.some(([part]) => isIn(part, tag));
}

/** The inline markup that each tag of IgnoredScopes stands for. */
export const INLINE_TAGS = new Map<string, Selection['skip'][number]>([
  ['a', 'link'],
  ['b', 'strong'],
  ['strong', 'strong'],
  ['em', 'emphasis'],
  ['i', 'emphasis'],
]);
