export const SCAN_CSS = `
.unchecked { border: 2px solid var(--error); }
.panel h2 { margin: 0; font-size: 1rem; }
.panel ul { margin: .25rem 0; padding-left: 1.25rem; }
tbody th { font-weight: normal; }
.documents, .rules { max-height: 26rem; overflow-y: auto; }
.documents thead th, .rules thead th { position: sticky; top: 0; background: var(--page); }
.documents td, .rules td { white-space: nowrap; }
.categories td:nth-child(3) { width: 28%; }
figure { margin: .75rem 0; font-size: .9rem; }
svg { display: block; width: 100%; fill: var(--muted); }
.sentences { height: 4.5rem; border-bottom: 1px solid var(--line); }
.budget { height: 1.1rem; background: var(--panel); }
.budget path { stroke: var(--text); stroke-width: 2; vector-effect: non-scaling-stroke; }
.over { fill: var(--error); }
#filters { display: flex; flex-wrap: wrap; gap: .4rem 1rem; align-items: center; }
#filters label { max-width: 100%; }
.document { margin: .75rem 0; padding: .5rem 1rem; border: 1px solid var(--line); border-radius: 6px; }
.document > table { font-size: .9rem; }
.passage { margin: 1rem 0; content-visibility: auto; contain-intrinsic-size: auto 9rem; }
.passage blockquote { margin: 0; padding: .5rem .75rem; background: var(--panel); border-radius: 6px;
  white-space: pre-wrap; }
.passage ul { margin: .4rem 0 0; padding: 0 .75rem; list-style: none; font-size: .9rem; }
.passage code { color: var(--muted); }
.error { --tone: var(--error); }
.warning { --tone: var(--warning); }
.suggestion { --tone: var(--suggestion); }
.model { --tone: var(--model); }
b { color: var(--tone); }
mark { color: inherit; background: color-mix(in srgb, var(--tone) 18%, transparent);
  border-bottom: 2px solid var(--tone); }
mark.suggestion { border-bottom-style: dotted; }
mark.model { border-bottom-style: dashed; }
@media (max-width: 40rem) {
  .wide { display: none; }
  .document { padding: .5rem; }
  .categories, .rules, .document > table { font-size: .8rem; }
  th, td { padding: .3rem; }
}
`;

/** The page reads in full without it. It adds the filters, and shows the document or rule that a link points to. */
export const SCAN_SCRIPT = `
const form = document.getElementById('filters');
function filter() {
  const chosen = new FormData(form);
  const levels = chosen.getAll('level');
  const rule = chosen.get('rule');
  const narrowed = rule !== '' || form.querySelector('input:not(:checked)') !== null;
  let total = 0;
  for (const section of document.querySelectorAll('.document')) {
    const before = total;
    for (const passage of section.querySelectorAll('.passage')) {
      const items = [...passage.querySelectorAll('li')];
      for (const item of items) {
        item.hidden = !levels.includes(item.dataset.level) || (rule !== '' && item.dataset.rule !== rule);
      }
      const shown = items.filter((item) => !item.hidden).length;
      total += shown;
      passage.hidden = shown === 0;
      for (const mark of passage.querySelectorAll('mark')) {
        const first = mark.dataset.remarks.split(' ').map((index) => items[index]).find((item) => !item.hidden);
        mark.className = first ? first.dataset.level : '';
      }
    }
    section.hidden = narrowed && total === before;
    if (rule !== '' && total > before) section.open = true;
  }
  form.querySelector('output').value = total.toLocaleString('en') + ' shown';
}
form.hidden = false;
form.addEventListener('change', filter);
document.addEventListener('click', ({ target }) => {
  if (target.hash && target.dataset.rule) {
    form.reset();
    form.elements.rule.value = target.dataset.rule;
    filter();
    return;
  }
  const section = target.hash && document.querySelector(target.hash);
  if (!section) return;
  if (section.hidden) { form.reset(); filter(); }
  section.open = true;
});
`;
