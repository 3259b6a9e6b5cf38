import type { Island } from '../document/document-builder.ts';
import type { Range } from '../text/range.ts';
import { finderIn, matchAt } from './finder.ts';

// These are found without knowing where code is. So none may hold the edge of a code span or a fence:
// it then lies wholly inside code, where no reader asks for it, or wholly outside.

/** Where two overlap, the one that starts first stays, or else the longer. */
export function orderIslands(...kinds: Island[][]): Island[] {
  let end = 0;
  return kinds
    .flat()
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter((island) => {
      if (island.start < end) return false;
      end = island.end;
      return true;
    });
}

/** The source at the same length, with each island as plain letters that no parser takes for markup. */
export function flatten(source: string, islands: readonly Island[]): string {
  let text = '';
  let copied = 0;
  for (const { start, end } of islands) {
    const flat = source.slice(start, end).replace(/[\r\n][\s>]*|([^\r\n]+)/g, (all, line) => {
      return line ? 'x'.repeat(all.length) : all;
    });
    text += source.slice(copied, start) + flat;
    copied = end;
  }
  return text + source.slice(copied);
}

const FRONT_MATTER = [
  // A rule with a paragraph under it is not front matter, so the first line must look like data.
  [/---[ \t]*(?=[\r\n]\s*(?:[#{]|---|[^\s:][^\r\n:]{0,80}:(?:\s|$)))/y, /^(?:---|\.\.\.)[ \t]*$/gm],
  [/\+\+\+[ \t]*(?=[\r\n])/y, /^\+\+\+[ \t]*$/gm],
  [/\{[ \t]*(?=[\r\n]\s*"[^"\r\n]+"\s*:)/y, /^\}[ \t]*$/gm],
] as const;

/** Zero if there is none. */
export function frontMatterEnd(source: string): number {
  const closer = FRONT_MATTER.find(([opener]) => matchAt(opener, source, 0))?.[1];
  return (closer && finderIn(source)(closer, 3)?.end) ?? 0;
}

export const FENCE = /```|~~~/g;
export const CODE_EDGE_OR_BLANK_LINE = /`|~~~|(?:\r\n|\r(?!\n)|\n)[ \t>]*[\r\n]/g;
const TAG_ENDS: Record<string, RegExp> = {
  '{{': /\}\}\}?/g,
  '{%': /%\}/g,
  '{#': /#\}/g,
  '<%': /%>/g,
  '<?': /\?>/g,
};
const VERBATIM_TAG = /\{(?:%-?|\{[<%])\s*(highlight|comment|codeblock|code|mermaid|katex|math)\b/y;
const VERBATIM_END =
  /\{(?:%-?\s*end|\{[<%]\s*\/\s*)(?:highlight|comment|codeblock|code|mermaid|katex|math)\s*[->%]{0,2}\}\}?/g;

/** Liquid, Jinja, Handlebars, Hugo, ERB and PHP tags. */
export function findTemplates(source: string): Island[] {
  const islands: Island[] = [];
  const find = finderIn(source);
  const opener = /\{[{%]|\{#(?=[\s-])|<%|<\?(?=php\s|=)/g;
  for (let found = opener.exec(source); found; found = opener.exec(source)) {
    const start = found.index;
    const endBefore = (closer: RegExp, edge: RegExp): number | undefined => {
      const end = find(closer, start + 2)?.end;
      return end !== undefined && end <= (find(edge, start)?.start ?? end) ? end : undefined;
    };
    const isVerbatim = source[start - 1] !== '`' && matchAt(VERBATIM_TAG, source, start);
    const bodyEnd = isVerbatim ? endBefore(VERBATIM_END, FENCE) : undefined;
    const end = bodyEnd ?? endBefore(TAG_ENDS[found[0]] as RegExp, CODE_EDGE_OR_BLANK_LINE);
    if (end === undefined) continue;
    const isValue = /^(?:\{\{[^<%#/]|<.=)/.test(source.slice(start, start + 3));
    const breaks = bodyEnd !== undefined || (!isValue && standsAlone(source, { start, end }));
    islands.push({ start, end, kind: 'template', as: breaks ? 'break' : 'word' });
    opener.lastIndex = end;
  }
  return islands;
}

// Pandoc's rule: no space inside either dollar, and no digit after the second. "$5 to" starts a price.
const INLINE_MATH =
  /(?<![\\$\w])\$(?![\s${]|\d[\d,.]*[kKmMbB]?[,;:)]?(?:\s+[A-Za-z]{2}|\/[a-z]{2}|\s+\|))(?:[^$`\\\r\n]|\\[^`\r\n]|(?:\r\n?|\n)(?![ \t]*(?:[\r\n#>|~]|[-*+] |\d+\. ))){1,500}(?<![\s(["'])\$(?![\w$])/y;
const MATH_ENDS: Record<string, RegExp> = {
  $$: /\$\$/g,
  '\\[': /\\\]/g,
  '\\(': /\\\)/g,
  '\\begin{': /\\end\{(?:equation|align|alignat|gather|multline|eqnarray|displaymath)\*?\}/g,
};
const MATH_START =
  /(?<!\\)(?:\$\$?|\\[[(]|\\begin\{(?=equation|align|gather|multline|eqnarray|displaymath))/g;

export function findMath(source: string): Island[] {
  const islands: Island[] = [];
  const find = finderIn(source);
  MATH_START.lastIndex = 0;
  for (let found = MATH_START.exec(source); found; found = MATH_START.exec(source)) {
    const { 0: opener, index: start } = found;
    const closer = MATH_ENDS[opener];
    const end = closer
      ? (find(closer, start + 2)?.end ?? start)
      : start + (matchAt(INLINE_MATH, source, start)?.[0].length ?? 0);
    if (end === start) continue;
    const alone = closer !== undefined && standsAlone(source, { start, end });
    if (end > (find(alone ? FENCE : CODE_EDGE_OR_BLANK_LINE, start)?.start ?? end)) continue;
    if (!alone && end - start > 2000) continue;
    const body = source.slice(start + opener.length, end - opener.length);
    // An escaped bracket is far more common than this kind of math, so it must look like a formula.
    if (opener.startsWith('\\') && !/\\[a-z]|[=^_]|^[\r\n]|\w\(/.test(body)) continue;
    if (!alone && (body.includes('](') || (opener === '$$' && /^[,.;)]|^ [a-z]{2,} [a-z]{2,} /.test(body))))
      continue;
    islands.push({ start, end, kind: 'math', as: alone ? 'break' : 'word' });
    MATH_START.lastIndex = end;
  }
  return islands;
}

const LINE_START = /(?<=^[ \t>]{0,80})/my;
const LINE_END = /[ \t]*$/my;

function standsAlone(source: string, { start, end }: Range): boolean {
  return matchAt(LINE_END, source, end) !== null && matchAt(LINE_START, source, start) !== null;
}

const COMMENT_END = /-->/g;

/** For formats whose parser does not know them. */
export function findHtmlComments(source: string): Island[] {
  const find = finderIn(source);
  return Array.from(source.matchAll(/(?<!`)<!--/g)).flatMap(({ index: start }): Island[] => {
    const end = find(COMMENT_END, start + 4)?.end;
    if (end === undefined || end > (find(FENCE, start)?.start ?? end)) return [];
    return [{ start, end, as: 'comment', text: source.slice(start + 4, end - 3) }];
  });
}
