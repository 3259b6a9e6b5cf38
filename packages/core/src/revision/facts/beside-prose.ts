import type { Block, Document, Omitted } from '../../document/document.ts';
import { frontMatterProse } from '../../formats/front-matter.ts';
import { byPosition, contains, type Range } from '../../text/range.ts';
import type { Statement } from './statements.ts';

const VERBATIM = new Set<Omitted['kind']>(['code', 'math', 'log', 'template']);
const FIELD = /^(?![\s#}{]|---|\+\+\+).+(?:(?:\r\n?|\n)(?:[ \t]|- ).*)*/gm;
const ADDRESS = /(?:\]\(<?|(?:src|href)=["']|image::? ?)([^\s"')>[]+)/dg;
const LABEL_NAMES = 'alt|title|caption|label|description';
const LABEL = new RegExp(String.raw`(?:!\[|\b(?:${LABEL_NAMES})=")([^\]"\r\n]+)`, 'dg');
const COMPONENT = /<[A-Z][\w.]*\s(?:"[^"]*"|[^<>"])*>/g;
const NO_SETTING = new RegExp(String.raw`^<[\w.]+|/?>$|\b(?:${LABEL_NAMES}|src|href)="[^"]*"|["=]`, 'g');
const CALLOUT = /<(\/?)(Note|Info|Tip|Important|Warning|Caution|Danger)>/g;

/** What a page says outside its blocks: code, front matter, images, and the attributes of components. */
export function besideProse(document: Document, sentencesOf: (block: Block) => Statement[]): Statement[] {
  const { source, omitted } = document;
  const own = omitted.flatMap((it): Statement[] => {
    if (VERBATIM.has(it.kind))
      return [statement('verbatim', it, withoutFence(it.text ?? source.slice(it.start, it.end)))];
    if (it.kind === 'image') return labelsAndAddresses(source, it);
    if (it.kind !== 'front-matter') return [];
    const prose = frontMatterProse(document).map(({ block }) => block);
    return matchesIn(source, it, FIELD).flatMap(({ range, found }) => {
      const block = prose.find((field) => contains(range, field.range));
      return block
        ? sentencesOf(block)
        : statement('verbatim', range, found[0].replace(/["']/g, '').trimEnd());
    });
  });
  const components = gapsOf(document).flatMap((gap) => matchesIn(source, gap, COMPONENT));
  return own.concat(
    components.flatMap(({ found: [tag], range }) => [
      ...settingsOf(tag, range),
      ...labelsAndAddresses(source, range),
    ]),
  );
}

/** The other attributes of a component, such as `required` or `default="5"`. */
function settingsOf(tag: string, { start }: Range): Statement[] {
  const text = tag.replace(NO_SETTING, ' ').replace(/\s+/g, ' ').trim();
  return text === '' ? [] : [statement('heading', { start, end: start + 1 }, text)];
}

/** The components of MDX that serve as admonitions, in order. */
export function admonitionsOf(document: Document): (Range & { name: string })[] {
  const tags = gapsOf(document).flatMap((gap) => matchesIn(document.source, gap, CALLOUT));
  return tags.flatMap(({ found: [, closes, name = ''], range }, at) =>
    closes ? [] : { name: name.toLowerCase(), start: range.end, end: tags[at + 1]?.range.start ?? range.end },
  );
}

function gapsOf({ source, blocks, omitted, comments, cells }: Document): Range[] {
  // Between the blocks of a notebook stand its outputs, which nobody wrote.
  if (cells) return [];
  const filled = [...blocks.map(({ range }) => range), ...omitted, ...comments].sort(byPosition);
  let start = 0;
  return [...filled, { start: source.length, end: source.length }].flatMap((next) => {
    const gap = { start, end: next.start };
    start = Math.max(start, next.end);
    return gap.end - gap.start > 4 ? gap : [];
  });
}

/** Each range is that of the first group, where the pattern tracks groups. */
function matchesIn(
  source: string,
  within: Range,
  pattern: RegExp,
): { found: RegExpExecArray; range: Range }[] {
  return Array.from(source.slice(within.start, within.end).matchAll(pattern), (found) => {
    const [start, end] = found.indices?.[1] ?? [found.index, found.index + found[0].length];
    return { found, range: { start: within.start + start, end: within.start + end } };
  });
}

function labelsAndAddresses(source: string, within: Range): Statement[] {
  const labels = matchesIn(source, within, LABEL).map(({ found, range }) =>
    statement('heading', range, found[1] ?? ''),
  );
  const addresses = matchesIn(source, within, ADDRESS).map(
    ({ found: [, target = ''], range }): Statement => ({
      ...statement('heading', range, target),
      spans: [{ kind: 'url', start: 0, end: target.length, target }],
    }),
  );
  return [...labels, ...addresses];
}

function statement(role: Statement['role'], { start, end }: Range, text: string): Statement {
  return { role, range: { start, end }, text, spans: [], paragraph: start };
}

/** The code alone, so that a new fence, language tag, line end or depth in a list is no change. */
function withoutFence(raw: string): string {
  const all = raw.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const isFence = (line = ''): boolean => /^[\s>]*(?:```|~~~)/.test(line);
  const lines = isFence(all[0]) ? all.slice(1, isFence(all.at(-1)) ? -1 : undefined) : all;
  const filled = lines.filter((line) => line !== '');
  const indent = filled.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return filled.map((line) => line.slice(indent)).join('\n');
}
