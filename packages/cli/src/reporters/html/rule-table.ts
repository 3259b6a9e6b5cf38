import { counted } from '@prosevet/core/text';
import type { Report } from '../../report/report.ts';
import { describeFixes, openRules, RULE_TABLE_HEAD, ruleCells } from '../rule-table.ts';
import { type Content, html } from './page.ts';

/** The classes of the columns after the rule and its level. A narrow screen drops the wide ones. */
const FIGURES = ['number', 'number wide', 'number', 'number'];

export function ruleTable(report: Report): Content {
  const rules = openRules(report);
  if (rules.length === 0) return undefined;
  const [ruleHead, levelHead, ...heads] = RULE_TABLE_HEAD;
  const rows = rules.map((rule) => {
    const [id, level, ...figures] = ruleCells(rule);
    return html`<tr><th scope="row"><a href="#filters" data-rule="${id}" title="${rule.fix}">${id}</a></th>
<td class="wide"><b class="${level}">${level}</b></td>${figures.map((it, at) => html`<td class="${FIGURES[at]}">${it}</td>`)}</tr>`;
  });
  return html`<h2>Rules</h2>
<p>The findings come from ${counted(rules.length, 'rule')}. ${describeFixes(rules)}</p>
<div class="rules"><table><thead><tr><th>${ruleHead}</th><th class="wide">${levelHead}</th>${heads.map((it, at) => html`<th class="${FIGURES[at]}">${it}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div>`;
}
