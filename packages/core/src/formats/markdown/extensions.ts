import type { Island } from '../../document/document-builder.ts';
import { applyEdits, type Edit } from '../../text/edits.ts';
import { overlapsAny } from '../../text/range.ts';
import { findHtmlComments, findMath, findTemplates, flatten, orderIslands } from '../islands.ts';
import { findPastedOutput } from '../pasted-output.ts';
import { refenceDirectives } from './myst.ts';
import { findPluginSyntax, withPlainAttributes } from './plugins.ts';
import type { Dialect } from './tree.ts';

/** What the parser is given in place of the source. It has the same length, so every offset holds. */
export interface Prepared {
  text: string;
  islands: Island[];
  /** The name of each admonition by the offset of its marker. A closing `:::` has an empty one. */
  admonitions: Map<number, string>;
}

const ADMONITION_MARKER =
  /(?:!!!|\?\?\?\+?|===\+?|:{3,}|\/{3,})(?<=^[ \t>]{0,80}(?:!!!|\?\?\?\+?|===\+?|:{3,40}|\/{3,40}))(?! \w+\.[\w.]+$|[a-z][\w-]*(?: .*)?:::)(.*)/gm;
const INDENTED_HEAD = /^( +([\w-]+)(?: [\w-]+){0,3})?(?: +"(.*)")?\s*$/d;
// What follows the name is a title, unless it starts like an attribute.
const FENCED_HEAD = /^\s*(?:\{\.?(?:callout-)?([\w-]*)[^}]*\}|([\w-]+))?\s*(?:\[(.*)\]|[\w-]+=.*|([^{]*))/d;
const SLASHED_HEAD = /^(?: +(([\w-]+)))?(?: *\| *(.*))?\s*$/d;

/** Rewrites the syntax that site generators add to Markdown as syntax that the parser knows. */
export function prepare(source: string, bodyStart: number, dialect: Dialect): Prepared {
  const { text: body, islands: ofDirectives } = refenceDirectives(
    bodyStart === 0 ? source : source.slice(0, bodyStart).replace(/[^\r\n]/g, ' ') + source.slice(bodyStart),
  );
  const admonitions = new Map<number, string>();
  const heads = rewriteAdmonitions(body, admonitions);
  const headed = heads.length > 0 ? applyEdits(body, heads) : body;
  // The body of a definition is indented like that of a list item. In MDX, the colon may be JavaScript.
  const known = dialect === 'markdown' ? withPlainAttributes(headed.replace(DEFINITION_MARK, '+')) : headed;
  const islands = orderIslands(
    // MDX has no HTML comments, but Docusaurus accepts them and many pages have them.
    dialect === 'mdx' ? findHtmlComments(known) : findTemplates(known),
    findMath(known),
    findPastedOutput(known),
    ofDirectives,
    findPluginSyntax(body, dialect).filter((island) => !overlapsAny(heads, island)),
  ).filter((island) => island.as !== 'word' || !overlapsAny(heads, island));
  return { text: flatten(known, islands), islands, admonitions };
}

const DEFINITION_MARK = /:(?<=^:)(?=[ \t]+\S)/gm;

/**
 * `!!! tip "Title"` becomes a list item that starts with a heading, as its body is indented like one.
 * `:::tip Title`, `/// tip | Title` and their closers become headings, as they end a paragraph like one.
 */
function rewriteAdmonitions(source: string, admonitions: Map<number, string>): Edit[] {
  const edits: Edit[] = [];
  for (const { 0: line, 1: rest = '', index: start } of source.matchAll(ADMONITION_MARKER)) {
    const pattern = line.startsWith(':') ? FENCED_HEAD : line.startsWith('/') ? SLASHED_HEAD : INDENTED_HEAD;
    const isFenced = pattern !== INDENTED_HEAD;
    const head = line.length > 500 ? null : pattern.exec(rest);
    if (!head || (!isFenced && (line.startsWith('=') ? head[1] || !head[3] : !head[2]))) continue;
    const name = (isFenced ? (head[1] ?? head[2]) : head[2]) || (rest.trim() === '' ? '' : 'block');
    // DocFX closes `::: zone` with `::: zone-end`.
    admonitions.set(start, isFenced && name.endsWith('-end') ? '' : name.toLowerCase());
    const [from, to] = head.indices?.[3] ?? head.indices?.[4] ?? [rest.length, rest.length];
    const lead = line.length - rest.length + from;
    const end = start + line.length;
    edits.push({ start, end: start + lead, text: (isFenced ? '#' : '+  #').padEnd(lead) });
    if (to < rest.length)
      edits.push({ start: end - rest.length + to, end, text: ' '.repeat(rest.length - to) });
  }
  return edits;
}
