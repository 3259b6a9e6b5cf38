import type { Block } from '../../document/document.ts';
import { splitSentences } from '../../language/sentences.ts';
import type { Edit } from '../../text/edits.ts';
import { firstEndingAfter, type Range } from '../../text/range.ts';
import { toSource } from '../../text/source-map.ts';
import { delimitersOf } from '../rewrites/markup.ts';
import { roleOfDash } from './dash-roles.ts';
import { type Mender, recased, type Site } from './site.ts';

const UNCLEAR = 'it is unclear what this dash does';
const LONGEST_SENTENCE = 2000;

const sentencesOf = new WeakMap<Block, Range[]>();

export const mendDash: Mender = (site) => {
  const { block, range, finding, format } = site;
  if (format.startsWith('comments:') && block.prose[range.start] === '-')
    return 'a tool may read these hyphens';
  // Hyphens that open a line are a list's mark, or frame the name of a file.
  if (
    /(?:^|[\r\n])[ \t]*--[^\r\n]*$/.test(
      site.document.source.slice(Math.max(0, finding.start - 200), finding.end),
    )
  )
    return UNCLEAR;
  const sentences = sentencesOf.get(block) ?? splitSentences(block.prose);
  sentencesOf.set(block, sentences);
  const sentence = firstEndingAfter(sentences, range.start) ?? { start: 0, end: block.text.length };
  if (sentence.end - sentence.start > LONGEST_SENTENCE) return UNCLEAR;

  // An aside that ends on "!" or "?" has its second dash in what looks like the next sentence.
  if (/^ ?(?:[—–]|--)/.test(block.prose.slice(sentence.end, sentence.end + 3))) return UNCLEAR;

  const role = roleOfDash(block, sentence, range);
  if (role.kind === 'unclear') return UNCLEAR;
  if (role.kind === 'joint') return [{ start: finding.start, end: finding.end, text: role.text }];
  const edits =
    role.kind === 'pause'
      ? [inPlaceOf(site, range, role.mark)]
      : [
          inPlaceOf(site, range, role.open),
          role.end.end > role.end.start ? inPlaceOf(site, role.end, role.close) : closing(site, role.end.end),
        ];
  const straddles = (at: number): number => block.spans.findIndex(({ start, end }) => start < at && at < end);
  if (role.kind === 'aside' && role.open === ' (' && straddles(range.start) !== straddles(role.end.start))
    return UNCLEAR;
  if (!edits.every((it) => it !== undefined)) return UNCLEAR;
  const next = range.end + Number(block.text[range.end] === ' ');
  return role.kind === 'pause' && role.mark === '.' ? [...edits, ...recased(site, next, 'upper')] : edits;
};

/** Puts a mark where a dash and its spaces stood. A line wrap on either side is kept. */
function inPlaceOf({ document: { source }, block }: Site, dash: Range, mark: string): Edit | undefined {
  const { start, end } = toSource(block.map, dash);
  const left =
    /[ \t\u00a0]*(?:(?:\r\n?|\n)[ \t>]*)?$/.exec(source.slice(Math.max(0, start - 80), start))?.[0] ?? '';
  const right = /^[ \t\u00a0]*(?:(?:\r\n?|\n)[ \t>]*)?/.exec(source.slice(end, end + 80))?.[0] ?? '';
  // Markup or a comment's mark stands between the dash and its words.
  if ((block.text[dash.start - 1] === ' ') !== (left !== '')) return undefined;
  if ((block.text[dash.end] === ' ') !== (right !== '')) return undefined;
  if (
    /(?:^|[\r\n])[ \t]*(?:\/\/+!?|#+|\*|--|;+|")$/.test(
      source.slice(Math.max(0, start - 80), start - left.length),
    )
  )
    return undefined;
  const gap = [left, right].find((it) => /[\r\n]/.test(it)) ?? ' ';
  return {
    start: start - left.length,
    end: end + right.length,
    text: mark === ' (' ? `${gap}(` : mark + gap,
  };
}

/** A closing bracket at an offset of the text, outside the links and emphasis that end there. */
function closing({ document: { source }, block }: Site, at: number): Edit | undefined {
  const ending = block.spans.filter(({ kind, end }) => end === at && /strong|emphasis|link/.test(kind));
  const delimiters = delimitersOf(source, block, ending);
  if (delimiters.length < 2 * ending.length) return undefined;
  const start = Math.max(
    toSource(block.map, { start: at - 1, end: at }).end,
    ...delimiters.map(({ end }) => end),
  );
  return { start, end: start, text: ')' };
}
