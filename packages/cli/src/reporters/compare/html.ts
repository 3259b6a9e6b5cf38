import {
  type ComparedFinding,
  type Comparison,
  type DiffPart,
  diffWords,
  type FactReport,
  type Paragraph,
  type PassagePair,
} from '@prosevet/core/revision';
import { counted, firstEndingAfter, mergeRanges, type Range } from '@prosevet/core/text';
import {
  type Compared,
  type CompareRun,
  comparisonStatus,
  type MeaningReview,
} from '../../report/comparison.ts';
import { EXIT } from '../../report/exit.ts';
import { diffPartHtml } from '../html/diff-part.ts';
import { type Content, type Html, html, renderPage } from '../html/page.ts';
import { shortened } from '../wording.ts';
import {
  adviceFor,
  describeBriefly,
  describeEdit,
  describeLeftOut,
  describeOutcome,
  describePlace,
  describeReview,
  measuresOf,
  shortDiff,
} from './wording.ts';

export function renderComparisonPage(run: CompareRun): string {
  const documents = run.documents.toSorted((a, b) => b.report.facts.length - a.report.facts.length);
  const body = html`<h1>Before and after</h1>
<p class="muted"><code>${run.before}</code> compared with <code>${run.after}</code></p>
<p class="panel outcome ${comparisonStatus(run) === EXIT.passed ? 'pass' : 'fail'}">${describeOutcome(run)}</p>
${run.leftOut.map((it) => html`<p>${describeLeftOut(it)}</p>`)}
${run.review && reviewSection(run.review)}
${documents.map(documentSection)}
<p class="muted">${adviceFor(run).join(' ')}</p>`;
  return renderPage({ title: `Before and after: ${run.after}`, body, css: CSS });
}

function documentSection(compared: Compared): Html {
  const { report, comparison } = compared;
  const brief = describeBriefly(compared);
  if (brief) return html`<p><code>${report.path}</code>: ${brief}</p>`;
  const measure = ([name, before, after]: [string, number, number]): Html =>
    html`<div><dt>${name}</dt><dd><span class="muted">${before} →</span> ${after}</dd></div>`;
  return html`<section>
<h2>${report.path}</h2>
${report.facts.length > 0 && html`<h3>Changed facts (${report.facts.length})</h3><ol class="facts">${report.facts.map(factItem)}</ol>`}
${diffList('Unexplained', report.unexplained)}
${diffList('Cuts', report.cuts)}
<h3>Scores and findings</h3>
<dl class="measures">${measuresOf(report).map(measure)}</dl>
<p>${describeEdit(report)}</p>
${findingList('Introduced', 'line', report.introduced)}
${findingList('Fixed', 'old line', report.fixed)}
${findingList('Kept', 'line', report.kept)}
<h3>Side by side</h3>
<div class="pair labels" aria-hidden="true"><div>Before</div><div>After</div></div>
${sideBySide(comparison)}
</section>`;
}

function reviewSection(review: MeaningReview): Html {
  const item = ({ path, line, rule_id, quote, explanation }: MeaningReview['confirms'][number]): Html =>
    html`<li><q>${shortened(quote)}</q> ${explanation} <span class="muted">${rule_id}, ${path}:${line}</span></li>`;
  return html`<section><h2>Meaning</h2><p>${describeReview(review)}</p><ul>${review.confirms.map(item)}</ul></section>`;
}

function diffList(name: string, entries: readonly FactReport[]): Content {
  const item = (it: FactReport): Html =>
    html`<li>${shortDiff(it).map(diffPartHtml)} <span class="muted">${describePlace(it)}, id ${it.id}</span></li>`;
  return entries.length > 0 && html`<h3>${name} (${entries.length})</h3><ul>${entries.map(item)}</ul>`;
}

function factItem(fact: FactReport): Html {
  return html`<li><p><strong>${fact.kind} ${fact.change}</strong> <span class="muted">${describePlace(fact)}, id ${fact.id}</span></p>
${fact.before !== null && fact.after !== null ? columns(diffWords(fact.before, fact.after)) : columns([{ kind: fact.before === null ? 'added' : 'removed', text: fact.before ?? fact.after ?? '' }])}</li>`;
}

function findingList(name: string, place: string, findings: readonly ComparedFinding[]): Content {
  const item = (it: ComparedFinding): Html =>
    html`<li><q>${shortened(it.matched_text)}</q> ${it.message} <span class="muted">${it.rule_id}, ${it.severity}, ${place} ${it.line}</span></li>`;
  const open = name === 'Introduced' && html` open`;
  return (
    findings.length > 0 &&
    html`<details${open}><summary>${name} (${findings.length})</summary><ul>${findings.map(item)}</ul></details>`
  );
}

/** Runs of unchanged passages are folded. */
function sideBySide({ passages, facts }: Comparison): Html[] {
  const flagged = {
    before: mergeRanges(facts.flatMap((it) => it.beforeRange ?? [])),
    after: mergeRanges(facts.flatMap((it) => it.afterRange ?? [])),
  };
  const holdsFact = (ranges: Range[], paragraphs: Paragraph[]): boolean =>
    paragraphs.some(({ range }) => (firstEndingAfter(ranges, range.start)?.start ?? Infinity) < range.end);
  const runs: PassagePair[][] = [];
  for (const pair of passages) {
    if (pair.status === 'same' && runs.at(-1)?.[0]?.status === 'same') runs.at(-1)?.push(pair);
    else runs.push([pair]);
  }
  return runs.map((run) => {
    const [before, after] = [run.flatMap((it) => it.before), run.flatMap((it) => it.after)];
    const status = run[0]?.status;
    const hasFact = holdsFact(flagged.before, before) || holdsFact(flagged.after, after);
    if (status === 'same' && !hasFact) {
      return html`<details class="same"><summary>${counted(after.length, 'unchanged paragraph')}</summary><div>${textOf(after)}</div></details>`;
    }
    const roles = new Set([...before, ...after].map(({ role }) => role));
    const note = hasFact ? 'A fact changed here' : status === 'moved' && 'Moved';
    return html`<div class="passage ${roles.size === 1 && [...roles]} ${hasFact && 'flagged'}">${note && html`<p class="note">${note}</p>`}${columns(diffWords(textOf(before), textOf(after)))}</div>`;
  });
}

function textOf(paragraphs: readonly Paragraph[]): string {
  return paragraphs.map(({ role, text }) => (role === 'item' ? `• ${text}` : text)).join('\n');
}

function columns(parts: readonly DiffPart[]): Html {
  const side = (own: DiffPart['kind'], mark: (text: string) => Html): Content =>
    parts.map(({ kind, text }) => (kind === 'same' ? text : kind === own && mark(text)));
  return html`<div class="pair"><div class="before">${side('removed', (text) => html`<del>${text}</del>`)}</div><div class="after">${side('added', (text) => html`<ins>${text}</ins>`)}</div></div>`;
}

const CSS = `
main { max-width: 76rem; }
h3 { font-size: 1rem; margin: 1.5rem 0 .5rem; }
del, ins { color: inherit; border-radius: 2px; }
del { background: color-mix(in srgb, var(--error) 22%, transparent); text-decoration-color: var(--error); }
ins { background: color-mix(in srgb, var(--good) 24%, transparent); text-decoration-color: var(--good); }
.outcome { font-weight: 600; }
.facts { margin: 0; padding: 0; list-style: none; }
.facts li, .flagged { padding-left: .75rem; border-left: 3px solid var(--error); }
.facts li { margin-bottom: .5rem; background: var(--panel); }
.facts p, .note { margin: 0; padding-top: .4rem; }
.note { color: var(--muted); font: 600 .8rem system-ui, sans-serif; }
.flagged { margin-left: calc(-.75rem - 3px); }
.flagged .note { color: var(--error); }
.measures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .5rem; margin: 0; }
.measures div { padding: .5rem .75rem; background: var(--panel); border-radius: 6px; }
.measures dt { color: var(--muted); font-size: .85rem; }
.measures dd { margin: 0; font-size: 1.15rem; font-weight: 600; }
.pair { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0 1.5rem; padding: .4rem 0; }
.pair > div, .same > div { white-space: pre-wrap; }
.labels { position: sticky; top: 0; background: var(--page); color: var(--muted); font-weight: 600; }
.passage, .same { border-top: 1px solid var(--line); }
.same { padding: .3rem 0; color: var(--muted); font-size: .9rem; }
.heading { font-weight: 600; }
.verbatim { font: .875rem/1.5 ui-monospace, monospace; }
@media (max-width: 40rem) {
  .pair { grid-template-columns: minmax(0, 1fr); gap: .3rem; }
  .labels, .pair > div:empty { display: none; }
  .before::before, .after::before { display: block; color: var(--muted); font: .75rem system-ui, sans-serif; }
  .before::before { content: "Before"; }
  .after::before { content: "After"; }
}
`;
