import { SEVERITIES } from '@prosevet/core/ruleset';
import { counted, printable } from '@prosevet/core/text';
import { worstFirst } from '../../report/order.ts';
import type { CategoryReport, DocumentReport, DocumentText, LintRun, Report } from '../../report/report.ts';
import { VERSION } from '../../version.ts';
import {
  describeConfirm,
  describeCounts,
  describeTotals,
  describeUnchecked,
  describeVerdict,
} from '../wording.ts';
import { categoryChart, sentenceChart } from './charts.ts';
import { markedText, type Remark } from './marked-text.ts';
import { type Content, type Html, html, renderPage } from './page.ts';
import { ruleTable } from './rule-table.ts';
import { SCAN_CSS, SCAN_SCRIPT } from './scan-assets.ts';

export function renderScanPage({ report, texts }: LintRun): string {
  const documents = worstFirst(report.documents);
  const fixes = new Map(report.rules.map(({ rule_id, fix }) => [rule_id, fix]));
  const body = html`${notRun(report)}
<h1 class="${report.summary.passed ? 'pass' : 'fail'}">${describeVerdict(report)}</h1>
<p>${describeTotals(report.summary)}</p>
${ruleTable(report)}
<h2>Documents, worst first</h2>
${documentTable(documents)}
<h2>Categories</h2>
${categoryChart(runCategories(documents), 'Worst density / its budget')}
<p class="muted">A density counts errors, and warnings at half weight, per 100 words. The line marks the budget.</p>
<h2>Findings</h2>
${filters(documents)}
${documents.map((document, index) => documentSection(document, index, texts.get(document), fixes))}
<p class="muted">prosevet ${VERSION}. To learn why a rule exists, run <code>prosevet explain RULE</code>.</p>`;
  return renderPage({
    title: `prosevet: ${describeVerdict(report)}`,
    body,
    css: SCAN_CSS,
    script: SCAN_SCRIPT,
  });
}

function list(items: readonly string[], className = ''): Content {
  return (
    items.length > 0 &&
    html`<ul class="${className}">${items.map((item) => html`<li>${printable(item)}</li>`)}</ul>`
  );
}

function notRun({ unchecked, skipped, notes, not_checked }: Report): Html {
  const folded = (summary: string, items: string[]): Content =>
    items.length > 0 && html`<details><summary>${summary}</summary>${list(items)}</details>`;
  return html`<section class="panel${unchecked.length > 0 && ' unchecked'}"><h2>What did not run</h2>
${list(
  unchecked.map((it) => `Unchecked: ${describeUnchecked(it)}`),
  'fail',
)}
${list(notes)}
${folded(
  `${counted(skipped.length, 'input')} skipped`,
  skipped.map(({ path, reason }) => `${path}: ${reason}`),
)}
${folded(
  `${counted(not_checked.length, 'thing')} that no scan can know`,
  not_checked.map(({ reason }) => reason),
)}
</section>`;
}

function result({ passed }: DocumentReport): Html {
  return passed ? html`<strong class="pass">PASS</strong>` : html`<strong class="fail">FAIL</strong>`;
}

function documentTable(documents: readonly DocumentReport[]): Html {
  const minor = (cells: Content[]): Html[] => cells.map((cell) => html`<td class="number wide">${cell}</td>`);
  const rows = documents.map(
    (
      it,
      index,
    ) => html`<tr><th scope="row"><a href="#document-${index}">${printable(it.path)}</a></th><td>${result(it)}</td>
<td class="number">${it.score}</td>${minor([it.words, it.errors, it.warnings, it.suggestions])}</tr>`,
  );
  const heads = ['Words', 'Errors', 'Warnings', 'Suggestions'].map(
    (it) => html`<th class="number wide">${it}</th>`,
  );
  return html`<a href="#filters">Skip to the findings</a>
<div class="documents"><table><thead><tr><th>Document</th><th>Result</th><th class="number">Score</th>${heads}</tr></thead>
<tbody>${rows}</tbody></table></div>`;
}

/** Budgets hold for each document, so a category is shown by its worst one, with the findings of all. */
function runCategories(documents: readonly DocumentReport[]): CategoryReport[] {
  const merged = new Map<string, CategoryReport>();
  const excess = (it: CategoryReport): number => it.gating_per_100_words - it.budget;
  for (const next of documents.flatMap(fired)) {
    const known = merged.get(next.category) ?? { ...next, findings: 0 };
    const isWorse =
      (Number(next.over_budget) - Number(known.over_budget) || excess(next) - excess(known)) > 0;
    merged.set(next.category, { ...(isWorse ? next : known), findings: known.findings + next.findings });
  }
  return [...merged.values()];
}

function fired({ categories }: DocumentReport): CategoryReport[] {
  return categories.filter(({ findings }) => findings > 0);
}

function filters(documents: readonly DocumentReport[]): Html {
  const counts = new Map<string, number>();
  for (const { rule_id } of documents.flatMap(({ findings, confirms = [] }) => [...findings, ...confirms])) {
    counts.set(rule_id, (counts.get(rule_id) ?? 0) + 1);
  }
  const levels = documents.some(({ confirms }) => confirms?.length) ? [...SEVERITIES, 'model'] : SEVERITIES;
  const options = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([id, count]) => html`<option value="${id}">${id} (${count})</option>`);
  return html`<form id="filters" class="panel" aria-label="Filters" autocomplete="off" hidden>
${levels.map((level) => html`<label><input type="checkbox" name="level" value="${level}" checked> <b class="${level}">${level}</b></label>`)}
<label>Rule <select name="rule"><option value="">all</option>${options}</select></label>
<output class="muted" aria-live="polite"></output></form>`;
}

function documentSection(
  document: DocumentReport,
  index: number,
  text: DocumentText | undefined,
  fixes: ReadonlyMap<string, string>,
): Html {
  const { findings_not_listed: unlisted, excused_reasons = [] } = document;
  const asides = [
    ...excused_reasons.map((reason) => `Excused by the baseline: ${reason}`),
    ...(unlisted > 0 ? [`${counted(unlisted, 'more finding')} not listed.`] : []),
    ...document.unused_directives.map(({ line }) => `The directive on line ${line} is unused.`),
  ];
  return html`<details class="document" id="document-${index}"${!document.passed && ' open'}>
<summary>${result(document)} <strong>${printable(document.path)}</strong> <span class="muted">score ${document.score}, ${document.profile}, ${describeCounts(document)}</span></summary>
${list(document.failure_reasons, 'fail')}${list(asides, 'muted')}
${text && sentenceChart(text.sentenceLengths, document.cadence_cv)}
${categoryChart(fired(document), 'Density / budget')}
${text && markedText(text.source, remarksOf(document, fixes))}</details>\n`;
}

/** A rule's advice is given once in a document, at its first finding. */
function remarksOf(
  { findings, confirms = [] }: DocumentReport,
  fixes: ReadonlyMap<string, string>,
): Remark[] {
  const firsts = new Map(findings.toReversed().map((finding) => [finding.rule_id, finding]));
  return [
    ...findings.map((it): Remark => {
      const fix = firsts.get(it.rule_id) === it ? fixes.get(it.rule_id) : undefined;
      return { ...it, level: it.severity, ruleId: it.rule_id, fix };
    }),
    ...confirms.map(
      (it): Remark => ({ ...it, level: 'model', ruleId: it.rule_id, message: describeConfirm(it) }),
    ),
  ];
}
