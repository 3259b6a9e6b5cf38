import type { Island } from '../../document/document-builder.ts';
import { finderIn } from '../finder.ts';
import { CODE_EDGE_OR_BLANK_LINE, FENCE } from '../islands.ts';
import type { Dialect } from './tree.ts';

/** One kind of syntax that a docs system adds to Markdown. */
interface Plugin {
  /** Stands in every use. Most files have none of these, and then the pattern never runs. */
  sign: string;
  pattern: RegExp;
  /** A `url` or `template` counts as one word. A `comment` has its text as the pattern's first group. */
  as: 'nothing' | 'url' | 'template' | 'comment';
  /** In MDX, a brace opens an expression. */
  notInMdx?: true;
}

const WIKI_PART = /[^[\]|`{}"*\r\n]{1,200}/.source;
const wiki = (pattern: string): RegExp => new RegExp(pattern.replaceAll('PART', WIKI_PART), 'g');

const PLUGINS: Plugin[] = [
  // Heading ids, and the attributes that follow one.
  { sign: '{#', as: 'nothing', pattern: /(?<!\s\s)\{#[a-zA-Z][^{}`\r\n]{0,200}\}/g },
  // Kramdown and Pandoc attributes, and the names of MyST roles.
  {
    sign: '{',
    as: 'nothing',
    notInMdx: true,
    pattern:
      /\{(?::[ .#a-z][^{}`\r\n]{0,200}|(?<!\s\s\{) ?[#.][a-zA-Z][^{}`\r\n]{0,200}|(?<=[\])`]\{)[\w-]*=[^{}`\r\n]{1,200}|-(?=\}$))\}|\{[a-z][\w:-]{0,40}\}(?=`[^`\s])/gm,
  },
  // An emoji shortcode.
  { sign: ':', as: 'nothing', pattern: /:(?<![^\s(>*_|].)[a-z][a-z\d_+-]{1,40}:(?![\w:`])/g },
  // A table of contents, an embedded file, and all of a wiki link but its label.
  {
    sign: '[[',
    as: 'nothing',
    pattern: wiki(
      String.raw`\[\[_?(?:toc|TOC)_?\]\]|!\[\[PART\.\w{2,4}(?:\|PART)?\]\]|\[\[PART\|(?=PART\]\])|\]\](?<=\[\[PART\|PART..)`,
    ),
  },
  // A wiki link with no label shows the name of a page, which no fix may change.
  { sign: '[[', as: 'url', pattern: wiki(String.raw`\[\[(?<![\\[]..)PART\]\](?![([])`) },
  // The name in the definition of an abbreviation.
  { sign: '*[', as: 'nothing', pattern: /^\*\[[^[\]`\r\n]{1,80}\]:/gm },
  // How MkDocs, VitePress and DocFX include a file.
  { sign: '--8<--', as: 'nothing', pattern: /--8<-- "[^"`\r\n]{1,200}"/g },
  { sign: '<<< ', as: 'nothing', pattern: /<<<(?<=^[ \t>]{0,80}<<<) [@.\w][^\s`]*[./][^`\r\n]*/gm },
  {
    sign: '[!',
    as: 'nothing',
    pattern:
      /\[!(?:(?:include|code)[\w+#-]{0,30} ?\[[^[\]`\r\n]{0,200}\]\([^()`\r\n]{1,300}\)|(?:div|video) [^[\]`\r\n]{1,300})\]/gi,
  },
  // How MkDocs includes the docs of an object, and a DocFX tag that closes itself.
  {
    sign: ':::',
    as: 'nothing',
    pattern:
      /^::: \w+\.[\w.]+$(?:(?:\r\n?|\n) +[^\s`~][^`\r\n]*$){0,50}|:::[a-z][\w-]{0,30}(?: +[\w-]+="[^"`\r\n]{0,1000}"){0,20} ?:::/gm,
  },
  // A MyST target, and a MyST comment. A wrap between a number and its percent sign starts none.
  { sign: ')=', as: 'nothing', pattern: /\((?<=^[ \t>]{0,80}\()[^()`\r\n]{1,200}\)=[ \t]*$/gm },
  { sign: '%', as: 'comment', pattern: /%(?<=^[ \t]{0,80}%)(?<!\d\r?\n? *%)(?![%}>])(.*)/gm },
  // LaTeX that Pandoc passes on: a command that takes a label, or one that has a line to itself.
  {
    sign: '\\',
    as: 'template',
    pattern:
      /\\(?:@ref\([\w:.-]{1,100}\)|(?:[a-z]{0,6}(?:ref|cite[a-z]{0,6})|label|input|include)\{[^{}`\r\n]{1,200}\}|(?<=^\\)[a-z]{4,30}$)/gm,
  },
];

/** `source` may have its fences rewritten, and nothing else. */
export function findPluginSyntax(source: string, dialect: Dialect): Island[] {
  const islands = findPercentComments(source);
  for (const { sign, pattern, as, notInMdx } of PLUGINS) {
    if ((notInMdx && dialect === 'mdx') || !source.includes(sign)) continue;
    for (const { 0: whole, 1: text = '', index: start } of source.matchAll(pattern)) {
      const end = start + whole.length;
      if (as === 'comment') islands.push({ start, end, as, text });
      else if (as === 'nothing') islands.push({ start, end, as, kind: 'markup' });
      else islands.push({ start, end, as: 'word', kind: as });
    }
  }
  return islands;
}

const PERCENTS = /%%/g;

/** Obsidian's comments. Only one that starts a line may hold code or blank lines, and `%%time` closes none. */
function findPercentComments(source: string): Island[] {
  const islands: Island[] = [];
  const find = finderIn(source);
  for (let start = source.indexOf('%%'); start >= 0; ) {
    const end = find(PERCENTS, start + 2)?.end;
    if (end === undefined) break;
    const before = source[start - 1] ?? '\n';
    const edge = find(/[\r\n]/.test(before) ? FENCE : CODE_EDGE_OR_BLANK_LINE, start)?.start ?? end;
    const isComment = end <= edge && !/[\w`%]/.test(before + source.charAt(end));
    if (isComment) islands.push({ start, end, as: 'comment', text: source.slice(start + 2, end - 2) });
    start = isComment ? source.indexOf('%%', end) : end - 2;
  }
  return islands;
}

// The lookbehind comes last, so that it runs only where a name follows the mark.
const VUE_SHORTHAND =
  /[@#](?<=\s.)(?=[a-z][\w:.-]{0,80}(?:=["']|\s*\/?>|\s+[@#:]))(?<=<[a-z][\w-]{0,60}\s(?:[^<>"]|"[^"]{0,300}"){0,300}.)/gi;

/** Vue's `@click` and `#slot` are no attribute names to a Markdown parser, which would take their tag for text. */
export function withPlainAttributes(source: string): string {
  return source.includes('<') ? source.replace(VUE_SHORTHAND, '_') : source;
}
