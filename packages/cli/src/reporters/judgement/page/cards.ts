import type { DiffPart } from '@prosevet/core/revision';
import { contains, counted, type Range } from '@prosevet/core/text';
import { isPassageRewrite, textAfter } from '@prosevet/judgement/decisions';
import { type Item, mends } from '../../../report/review.ts';
import { diffPartHtml } from '../../html/diff-part.ts';
import { type Html, html } from '../../html/page.ts';
import { describePart } from '../../part.ts';
import { shellWord } from '../decided.ts';
import { placeOfAgainst, UNEXPLAINED } from '../entries.ts';
import { diffSource, paragraphAround, unwrapped, withLineFeeds } from '../source-diff.ts';

interface Mark extends Range {
  id: string;
  style: string;
}

/** The whole text. Confirms overlap and elements cannot, so it is cut at every edge, and the narrowest gives the colour. */
export function markedSource(source: string, items: readonly Item[]): Html[] {
  const marks = items
    .flatMap(({ id, row }): Mark[] => [
      {
        id,
        start: row.start,
        end: row.end,
        style: isPassageRewrite(row) ? 'passage' : (row.severity ?? 'model'),
      },
      ...(row.against && row.against.path === undefined ? [{ ...row.against, id, style: 'against' }] : []),
    ])
    .sort((a, b) => a.end - a.start - (b.end - b.start));
  const edges = [...new Set([0, source.length, ...marks.flatMap((it) => [it.start, it.end])])].sort(
    (a, b) => a - b,
  );
  const flowing = unwrapped(source);
  return edges.slice(1).map((end, at) => {
    const piece = { start: edges[at] ?? 0, end };
    const text = withLineFeeds(flowing.slice(piece.start, end));
    const over = marks.filter((mark) => contains(mark, piece));
    if (!over[0]) return html`${text}`;
    return html`<mark class="${over[0].style}" data-ids="${over.map(({ id }) => id).join(' ')}">${text}</mark>`;
  });
}

export function cardOf(item: Item, isNew: boolean): Html {
  const { id, row, change, state, document } = item;
  const isPassage = isPassageRewrite(row);
  const mended = change
    ? document.items.filter((it) => it !== item && it.state !== 'dismissed' && mends(item, it))
    : [];
  const title = isPassage ? 'Rewrite of the passage' : row.rule_id;
  const hasWritten = state === 'applied';
  return html`<article tabindex="-1" data-id="${id}" data-word="${shellWord(id)}" data-saved="${state === 'mended' ? 'open' : state}" data-mends="${mended.map((it) => it.id).join(' ')}">
<header><b class="${row.severity ?? 'model'}">${title}</b> <span class="muted">${row.severity && `${row.severity}, `}${describePart(row) ?? `line ${row.line}`}${isNew && ', new in this run'}</span> <code class="muted">${id}</code></header>
${row.explanation && html`<p>${row.explanation}</p>`}
${isPassage && mended.length > 0 && html`<p>It mends ${counted(mended.length, 'confirm')} below: ${[...new Set(mended.map((it) => it.row.rule_id))].join(', ')}.</p>`}
${change ? sideBySide(item, change) : html`<blockquote>${row.prose}${row.through && !row.prose.endsWith(row.through) && ` … ${row.through}`}</blockquote>`}
${row.against && html`<p class="muted">The other place, ${placeOfAgainst(row.against)}:</p><blockquote>${row.against.quote}</blockquote>`}
${row.unexplained && html`<p class="warning">${UNEXPLAINED}</p>`}
${!change && html`<p class="muted">${row.rewrite_status === 'none' ? 'The model offers no rewrite.' : `The model's rewrite was ${row.rewrite_status}.`}</p>`}
${row.reason && html`<p class="muted">It is not counted in the score, since ${row.reason}.</p>`}
<div class="actions">${change && !hasWritten && html`<button type="button" data-choice="accepted">Accept</button>`}${!hasWritten && html`<button type="button" data-choice="dismissed">Dismiss</button>`}<span class="state"></span></div>
</article>\n`;
}

function sideBySide({ document }: Item, change: NonNullable<Item['change']>): Html {
  const { source } = document.load();
  const { start, end } = sentenceAround(source, change);
  const parts = diffSource(
    unwrapped(source.slice(start, end)),
    unwrapped(textAfter(source, { start, end }, change.edits)),
  );
  const side = (hidden: DiffPart['kind']): Html[] =>
    parts.filter(({ kind }) => kind !== hidden).map(diffPartHtml);
  return html`<div class="sides"><div><small>Before</small><blockquote>${side('added')}</blockquote></div><div><small>After</small><blockquote>${side('removed')}</blockquote></div></div>`;
}

/** The rest of the paragraph stands beside the card. */
function sentenceAround(source: string, change: Range): Range {
  const paragraph = paragraphAround(source, change);
  const end = /(?<=[.!?])\s+/;
  const before = source.slice(paragraph.start, change.start).split(end).at(-1) ?? '';
  const after = source.slice(change.end - 1, paragraph.end).split(end)[0] ?? '';
  return { start: change.start - before.length, end: change.end + Math.max(0, after.length - 1) };
}
