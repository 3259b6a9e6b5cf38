import type { Island } from '../../document/document-builder.ts';
import { applyEdits, type Edit } from '../../text/edits.ts';
import { matchAt } from '../finder.ts';

// A MyST directive may stand in either kind of fence, so its name says whether it holds code.
// Quarto and R Markdown name a language the same way, so an unknown name in backticks is code.
const HOLDS_PROSE =
  /^(?:note|tip|hint|important|warning|caution|danger|attention|error|admonition|seealso|todo|topic|sidebar|margin|epigraph|pull-quote|highlights|dropdown|card|grid(?:-item(?:-card)?)?|(?:group-)?tabs?|tab-(?:set|item)|figure|(?:list-)?table|glossary|container|div|only|version(?:added|changed|removed)|deprecated|exercise|solution)$/;
const HOLDS_CODE =
  /^(?:code.*|sourcecode|.*literal.*|terminal|prompt|highlight|raw|eval-rst|include|math|image|toctree|contents|index|meta|bibliography|doctest|test(?:setup|cleanup|code|output)|ipython|jupyter-.*|plot|graphviz|digraph|mermaid|uml|auto(?:summary|module|class|function)|tab-set-code|(?:program|command)-output)$/;
/** The argument of any other directive is a path, a signature or a number. */
const TITLED =
  /^(?:note|tip|hint|important|warning|caution|danger|attention|error|admonition|seealso|todo|topic|sidebar|margin|rubric|dropdown|(?:grid-item-)?card|(?:group-)?tab|tab-item|(?:list-)?table|version.*|deprecated|exercise)$/;

const FENCE_LINE = /^([ \t>]{0,80}(?:(?:[-*+]|\d{1,9}[.)]) {1,4})?)(`{3,}|~{3,}|:{3,})(.*)/gm;
const DIRECTIVE = /^ ?\{([a-z][\w:.-]*)\}/;
const OPTIONS =
  /(?:(?:\r\n?|\n)[ \t>]*:[\w-]+:(?:[ \t].*)?$){1,50}|(?:\r\n?|\n)[ \t>]*---(?:(?:\r\n?|\n)[ \t>]*[\w#"'-][^`\r\n]*$){1,50}?(?:\r\n?|\n)[ \t>]*---$/my;

interface Fence {
  marks: string;
  start: number;
  isCode: boolean;
}

/** Gives each directive the fence that suits its content: tildes for code, and colons for prose. */
export function refenceDirectives(source: string): { text: string; islands: Island[] } {
  if (!/[`:]{3} ?\{[a-z]/.test(source)) return { text: source, islands: [] };
  const edits: Edit[] = [];
  const islands: Island[] = [];
  const open: Fence[] = [];
  const refence = ({ marks, start }: Fence, mark: string): void => {
    edits.push({ start, end: start + marks.length, text: mark.repeat(marks.length) });
  };
  const close = (fence: Fence, end: number, closer?: Fence): void => {
    if (!fence.isCode && closer) refence(closer, ':');
    if (!fence.isCode || fence.marks[0] !== ':') return;
    const start = fence.start + fence.marks.length;
    refence(fence, '~');
    edits.push({ start, end, text: source.slice(start, end).replaceAll('~', 'x') });
    if (closer) refence(closer, '~');
  };
  for (const { 0: line, 1: lead = '', 2: marks = '', 3: info = '', index } of source.matchAll(FENCE_LINE)) {
    const fence = { marks, start: index + lead.length, isCode: false };
    const end = index + line.length;
    const inner = open.at(-1);
    if (inner && info.trim() === '' && marks.startsWith(inner.marks)) {
      close(inner, fence.start, fence);
      open.pop();
      continue;
    }
    if (inner?.isCode || (marks[0] === '`' && info.includes('```'))) continue;
    const [head = '', name = ''] = DIRECTIVE.exec(info) ?? [];
    if (marks[0] === ':' && !name) continue;
    fence.isCode = marks[0] === ':' ? HOLDS_CODE.test(name) : !HOLDS_PROSE.test(name);
    open.push(fence);
    if (fence.isCode) continue;
    refence(fence, ':');
    const argument = info.slice(head.length).trimStart();
    if (argument && !TITLED.test(name)) islands.push(markup(end - argument.length, end));
    const options = matchAt(OPTIONS, source, end)?.[0];
    if (options) islands.push(markup(end + options.search(/[:-]/), end + options.length));
  }
  const unclosed = open.at(-1);
  if (unclosed) close(unclosed, source.length);
  return { text: applyEdits(source, edits), islands };
}

function markup(start: number, end: number): Island {
  return { start, end, kind: 'markup', as: 'nothing' };
}
