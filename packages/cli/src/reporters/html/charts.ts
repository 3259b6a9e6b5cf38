import { counted } from '@prosevet/core/text';
import type { CategoryReport } from '../../report/report.ts';
import { type Html, html } from './page.ts';

const MOST_BARS = 200;
const FEWEST_SLOTS = 30;

/** A bar for each sentence, in order. In a long text, a bar is the longest of a run of sentences. */
export function sentenceChart(lengths: readonly number[], cv: number | null): Html {
  if (lengths.length === 0) return html`<p class="muted">No sentences.</p>`;
  const run = Math.ceil(lengths.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(lengths.length / run) }, (_, index) =>
    Math.max(...lengths.slice(index * run, (index + 1) * run)),
  );
  const longest = Math.max(...bars);
  const mean = Math.round(lengths.reduce((sum, length) => sum + length, 0) / lengths.length);
  const caption = [
    `${counted(lengths.length, 'sentence')} by length: mean ${mean} words, longest ${longest}`,
    cv === null ? '' : `, CV ${cv}`,
    run > 1 ? `. Each bar is the longest of ${run}.` : '.',
  ].join('');
  const box = `0 0 ${Math.max(bars.length, FEWEST_SLOTS)} ${longest}`;
  const path = bars.map((length, index) => `M${index} ${longest}v-${length}h.8v${length}z`).join('');
  return html`<figure><svg class="sentences" role="img" aria-label="Sentence lengths" viewBox="${box}" preserveAspectRatio="none"><path d="${path}"/></svg>
<figcaption class="muted">${caption}</figcaption></figure>`;
}

/** The budget stands at the middle of every bar, so that all of them can be read down one line. */
function budgetBar({ gating_per_100_words: density, budget }: CategoryReport): Html {
  const width = density === 0 ? 0 : Math.min(100, Math.ceil((50 * density) / budget));
  return html`<svg class="budget${density > budget && ' over'}" role="img" aria-label="${density} against a budget of ${budget}" viewBox="0 0 100 10" preserveAspectRatio="none"><rect y="2" width="${width}" height="6"/><path d="M50 0v10"/></svg>`;
}

export function categoryChart(categories: readonly CategoryReport[], measure: string): Html {
  if (categories.length === 0) return html`<p class="muted">No category has a finding.</p>`;
  const rows = categories
    .toSorted(
      (a, b) =>
        Number(b.over_budget) - Number(a.over_budget) || b.gating_per_100_words - a.gating_per_100_words,
    )
    .map(
      (
        it,
      ) => html`<tr><th scope="row">${it.category}${it.over_budget && html` <span class="fail">over budget</span>`}</th>
<td class="number">${it.findings}</td><td>${budgetBar(it)}</td><td class="number">${it.gating_per_100_words} / ${it.budget}</td></tr>`,
    );
  return html`<table class="categories"><thead><tr><th>Category</th><th class="number">Found</th><th colspan="2">${measure}</th></tr></thead>
<tbody>${rows}</tbody></table>`;
}
