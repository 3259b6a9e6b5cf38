import { counted, digestOf } from '@prosevet/core/text';
import { isOpinion } from '@prosevet/judgement/kinds';
import type { ReviewedDocument } from '../../../report/review.ts';
import type { ComparedDocument, RunComparison } from '../../../report/run-comparison.ts';
import { type Html, html, renderPage } from '../../html/page.ts';
import { changePieces, earlierRunPieces, hasChanges, previewPieces } from '../changes.ts';
import { shellWord } from '../decided.ts';
import { entriesOf, isShown } from '../entries.ts';
import { OUTLINE_CSS, outlineAsHtml } from '../outline.ts';
import { describeScores, summaryPieces, triagePieces } from '../summary.ts';
import { CSS } from './assets.ts';
import { cardOf, markedSource } from './cards.ts';
import { SCRIPT } from './script.ts';

/** One file that shows a run and collects decisions. It can write nothing, so it ends in a command to copy. */
export function renderRunPage(comparison: RunComparison): string {
  const { report, documents, reviewed, folder, runId } = comparison;
  const items = reviewed.flatMap((it) => it.items).filter(({ state }) => state !== 'dismissed');
  // A choice is about one rewrite of one text, and must not carry over to another.
  const key = digestOf([runId, items.map(({ id, change }) => [id, change])]);
  const footer = html`<footer id="decisions" data-key="${key}" data-out="${shellWord(folder)}">
<p><b id="progress" role="status"></b> <span class="muted keys"><kbd>j</kbd> next <kbd>k</kbd> previous <kbd>a</kbd> accept <kbd>d</kbd> dismiss <kbd>u</kbd> undo <kbd>c</kbd> copy</span></p>
<div><textarea id="command" rows="2" readonly aria-label="The command that carries out your decisions" placeholder="Accept or dismiss a confirm. The command that carries out your decisions appears here."></textarea><button id="copy" type="button">Copy command</button></div>
</footer>`;
  const body = html`<h1>Judgement</h1>
<div class="summary">${outlineAsHtml([...summaryPieces(report), ...earlierRunPieces(comparison)])}</div>
${documents.map((it, at) => sectionOf(it, reviewed[at] as ReviewedDocument))}
<div class="summary">${outlineAsHtml(triagePieces(report))}</div>
${items.length > 0 && footer}`;
  return renderPage({
    title: 'Judgement',
    body,
    css: OUTLINE_CSS + CSS,
    script: items.length > 0 ? SCRIPT : undefined,
  });
}

function sectionOf(compared: ComparedDocument, document: ReviewedDocument): Html | false {
  const items = document.items.filter(({ state }) => state !== 'dismissed');
  const before = hasChanges(compared) ? changePieces(compared) : [];
  const others = [
    ...(hasChanges(compared) ? entriesOf(compared.fixed, [], 'fixed') : []),
    ...entriesOf(
      compared.findings.filter(
        (row) => isShown(row) && !items.some(({ id }) => id === row.id) && (isOpinion(row) || row.mends),
      ),
    ),
    ...previewPieces(compared.preview),
  ];
  if (items.length + before.length + others.length === 0) return false;
  const dismissed = compared.dismissed > 0 && `, ${counted(compared.dismissed, 'confirm')} dismissed`;
  const introduced = new Set(compared.introduced?.map(({ id }) => id));
  const columns =
    items.length > 0 &&
    html`<div class="columns"><div class="source" tabindex="0" role="region" aria-label="The text of ${compared.path}">${markedSource(document.load().source, items)}</div>
<div class="margin">${items.map((it) => cardOf(it, introduced.has(it.id)))}</div></div>`;
  return html`<section><h2>${compared.path} <span class="muted">${describeScores(compared)}${dismissed}</span></h2>
${outlineAsHtml(before)}${columns}${outlineAsHtml(others)}</section>\n`;
}
