import { contains, counted, digestOf, indexLines, type LineIndex, mergeRanges } from '@prosevet/core/text';
import { isPassageRewrite, textAfter } from '@prosevet/judgement/decisions';
import { worstFirst } from '@prosevet/judgement/units';
import type { Item, ReviewedDocument } from '../../report/review.ts';
import type { RunComparison } from '../../report/run-comparison.ts';
import { renderJson } from '../json.ts';
import { escapeMarkdown as escaped } from '../markdown-syntax.ts';
import { shortened } from '../wording.ts';
import { placeOfAgainst, UNEXPLAINED } from './entries.ts';
import { coveragePiece, leftOutPieces } from './provenance.ts';
import { withLineFeeds } from './source-diff.ts';

/** GitHub refuses a body of more than 65,536 characters. */
const BODY_LENGTH = 60_000;
/** More would bury the pull request. The others go in the summary. */
const MOST_COMMENTS = 50;

/** Whole lines of the new file, and what to put in their place. */
interface Suggestion {
  first: number;
  last: number;
  lines: string[];
}

/** The request body for "Create a review for a pull request". Its `body` is empty when all has been said before. */
export function renderGithubReview({ report, reviewed, posted, fromRoot }: RunComparison): string {
  const markOf = (about: unknown): string => `<!-- prosevet:${digestOf(about).slice(0, 12)} -->`;
  const mark = ({ row, id }: Item): string => markOf([fromRoot(row.path), id]);
  // JSON may spell the angle brackets as escapes.
  const isNew = (it: string): boolean => !posted?.includes(it.slice(5, -4));
  const suggestions = new Map(reviewed.flatMap(suggestionsOf));
  const open = reviewed
    .flatMap(({ items }) => items)
    .filter((it) => it.state !== 'dismissed' && isNew(mark(it)));
  const mendedBy = (passage: Item): Item[] =>
    passage.document.items.filter(
      ({ id, state }) => state !== 'dismissed' && passage.row.mends?.includes(id),
    );
  // A passage that is rewritten anew for the same confirms is no news.
  const fresh = open.filter(
    (it) => mendedBy(it).length === 0 || mendedBy(it).some((other) => open.includes(other)),
  );
  const inPassage = new Set(fresh.filter((it) => suggestions.has(it)).flatMap(mendedBy));
  const commented = fresh
    .filter((it) => suggestions.has(it) && !inPassage.has(it))
    .sort((a, b) => worstFirst(a.row, b.row))
    .slice(0, MOST_COMMENTS);
  const comments = commented.map((item) => {
    const { first, last, lines } = suggestions.get(item) as Suggestion;
    const said = [describe(item), ...mendedBy(item).map((it) => `- ${describe(it)} ${mark(it)}`)];
    return {
      path: fromRoot(item.row.path),
      ...(first < last && { start_line: first, start_side: 'RIGHT' }),
      line: last,
      side: 'RIGHT',
      body: [said.join('\n'), item.row.unexplained && UNEXPLAINED, fenced(lines), mark(item)]
        .filter(Boolean)
        .join('\n\n'),
    };
  });

  const covered = new Set(commented.flatMap((it) => [it, ...mendedBy(it)]));
  const rest = fresh.filter((it) => !covered.has(it)).sort((a, b) => worstFirst(a.row, b.row));
  const gaps = [coveragePiece(report), ...leftOutPieces(report)].flatMap((it) =>
    it.kind === 'warning' && isNew(markOf(it.text)) ? `**${escaped(it.text)}** ${markOf(it.text)}` : [],
  );
  const entries = rest.map(
    (it) => `- ${escaped(`${fromRoot(it.row.path)}:${it.row.line}`)} ${describe(it, true)} ${mark(it)}`,
  );
  const isSilent = posted !== undefined && comments.length + entries.length + gaps.length === 0;
  const opening = openingOf(reviewed, comments.length, entries.length, report.recorded);
  return renderJson({
    event: 'COMMENT',
    body: isSilent ? '' : bounded([...opening, ...gaps], entries),
    comments,
  });
}

function openingOf(
  reviewed: readonly ReviewedDocument[],
  comments: number,
  others: number,
  recorded: boolean,
): string[] {
  const dismissed = reviewed.reduce((sum, it) => sum + it.summary.dismissed, 0);
  const hasNoDiff = reviewed.some((it) => it.items.some(({ change }) => change) && !it.load().changed);
  return [
    '### Prose review',
    `A model read ${counted(reviewed.length, 'document')}. This review has ${counted(comments, 'suggested change')} and ${counted(others, 'other remark')}. Its opinion fails no check.`,
    recorded && 'These answers were recorded earlier and played back.',
    dismissed > 0 && `It leaves out ${counted(dismissed, 'remark')} that someone has dismissed.`,
    hasNoDiff &&
      'GitHub takes suggestions only on changed lines. Review with `--since` or `--diff` to get them.',
    comments + others > 0 &&
      'To dismiss a remark for good, give its id to `prosevet judgement dismiss`, and commit `.prosevet-decisions.json`.',
  ].filter((it) => it !== false);
}

function bounded(paragraphs: readonly string[], entries: readonly string[]): string {
  const blocks = [...paragraphs.map((it) => `${it}\n\n`), ...entries.map((it) => `${it}\n`)];
  let length = 0;
  const fitting = blocks.filter((it) => {
    length += it.length;
    return length <= BODY_LENGTH;
  });
  const more = blocks.length - fitting.length;
  return `${fitting.join('')}${more > 0 ? `\nThere is no room here for ${counted(more, 'more remark')}.` : ''}`.trim();
}

function describe({ id, row }: Item, withRewrite = false): string {
  const quoted = (text: string): string => `“${escaped(shortened(text))}”`;
  if (isPassageRewrite(row)) return `**A vetted rewrite of this passage** (id ${escaped(id)}).`;
  const rewrite =
    row.rewrite === ''
      ? 'The vetted rewrite cuts it.'
      : `The vetted rewrite is ${quoted(row.rewrite ?? '')}.`;
  return [
    `**${escaped(row.rule_id)}** (${row.severity ? `${row.severity}, ` : ''}id ${escaped(id)}): ${quoted(row.prose)}`,
    escaped(row.explanation),
    row.against && `See ${escaped(placeOfAgainst(row.against))}: ${quoted(row.against.quote)}.`,
    withRewrite && row.rewrite !== null && rewrite,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The fence is longer than any run of backticks inside, so that no text can close it. */
function fenced(lines: readonly string[]): string {
  const longest = (lines.join('\n').match(/`+/g) ?? []).reduce((most, it) => Math.max(most, it.length), 2);
  const fence = '`'.repeat(longest + 1);
  return [`${fence}suggestion`, ...lines, fence].join('\n');
}

/** GitHub refuses the whole review if one comment lies outside the diff. */
function suggestionsOf(document: ReviewedDocument): [Item, Suggestion][] {
  if (!document.items.some(({ change }) => change)) return [];
  const { source, changed = [], encoding, format } = document.load();
  if (!encoding.startsWith('utf-8') || format === 'word') return [];
  const index = indexLines(source);
  const lineOf = (offset: number): number => index.positionOf(offset).line;
  const added = mergeRanges(
    changed.map(({ start, end }) => ({ start: lineOf(start), end: lineOf(Math.max(start, end - 1)) + 1 })),
  );
  return document.items.flatMap((item): [Item, Suggestion][] => {
    const it = suggestionOf(source, index, item);
    const fits =
      it &&
      it.lines.join('\n').length < BODY_LENGTH / 2 &&
      added.some((run) => contains(run, { start: it.first, end: it.last + 1 }));
    return fits ? [[item, it]] : [];
  });
}

function suggestionOf(source: string, index: LineIndex, { change }: Item): Suggestion | undefined {
  if (!change) return undefined;
  let first = index.positionOf(change.start).line;
  const whole = {
    start: index.rangeOf(first).start,
    end: index.rangeOf(index.positionOf(change.end).line).end,
  };
  const old = withLineFeeds(source.slice(whole.start, whole.end)).split('\n');
  const lines = withLineFeeds(textAfter(source, whole, change.edits)).split('\n');
  while (old.length > 1 && old.at(-1) === lines.at(-1)) for (const it of [old, lines]) it.pop();
  for (; old.length > 1 && old[0] === lines[0]; first++) for (const it of [old, lines]) it.shift();
  return { first, last: first + old.length - 1, lines };
}
