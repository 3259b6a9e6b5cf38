export const CSS = `
html { scroll-padding: 1rem 0 9rem; }
main { max-width: 90rem; padding-bottom: 0; }
.summary { max-width: 62rem; margin-bottom: 1.5rem; overflow-x: auto; }
.summary p { margin: .25rem 0; }
h2 .muted { font-size: .9rem; font-weight: 400; margin-left: .5rem; }
.columns { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); gap: 1.25rem; align-items: start; }
.source { position: sticky; top: 1rem; max-height: calc(100vh - 10rem); overflow: auto; padding: 1rem;
  border: 1px solid var(--line); border-radius: 6px; font: .85rem/1.65 ui-monospace, monospace; white-space: pre-wrap; }
mark { --own: var(--model); color: inherit; cursor: pointer; border-bottom: 2px solid var(--own);
  background: color-mix(in srgb, var(--own) 12%, transparent); }
mark.error { --own: var(--error); }
mark.warning { --own: var(--warning); color: inherit; font-weight: inherit; }
mark.suggestion { --own: var(--suggestion); }
mark.against { --own: var(--muted); border-bottom-style: dotted; }
mark.passage { --own: var(--model); border: 0; background: none; }
mark[data-state=accepted], mark[data-state=applied], mark[data-state=mended] { --own: var(--good); }
mark[data-state=dismissed] { --own: transparent; }
mark.current { background: color-mix(in srgb, var(--link) 26%, transparent); }
article { margin-bottom: .75rem; padding: .6rem .85rem; background: var(--panel); border: 1px solid var(--line);
  border-left-width: 4px; border-radius: 6px; }
article.current, article:focus-visible { outline: 2px solid var(--link); outline-offset: 0; }
article[data-state=accepted], article[data-state=applied], article[data-state=mended] { border-left-color: var(--good); }
article[data-state=dismissed]:not(.current) > :not(header, .actions),
article[data-state=mended]:not(.current) > :not(header, .actions) { display: none; }
article[data-state=dismissed] header b { text-decoration: line-through; color: var(--muted); }
article p { margin: .4rem 0; }
header code { float: right; }
b.error { color: var(--error); }
b.warning { color: var(--warning); }
b.suggestion { color: var(--suggestion); }
blockquote { margin: .2rem 0 .4rem; padding: .4rem .6rem; background: var(--page); border-radius: 4px;
  font-size: .92rem; white-space: pre-wrap; }
.sides { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); gap: .6rem; }
.sides > div { display: grid; grid-template-rows: auto 1fr; }
small { color: var(--muted); }
.sides del { background: color-mix(in srgb, var(--error) 12%, transparent); }
.sides ins { background: color-mix(in srgb, var(--good) 14%, transparent); text-decoration: none; }
.actions { display: flex; gap: .5rem; align-items: center; margin-top: .4rem; }
.state { color: var(--muted); font-size: .9rem; }
button { padding: .2rem .8rem; color: var(--text); background: var(--page); border: 1px solid var(--muted);
  border-radius: 5px; cursor: pointer; white-space: nowrap; }
button:disabled { opacity: .5; cursor: default; }
button[aria-pressed=true] { color: var(--page); background: var(--text); }
button[aria-pressed=true][data-choice=accepted] { background: var(--good); border-color: var(--good); }
footer { position: sticky; bottom: 0; padding: .5rem 0 .75rem; background: var(--page); border-top: 1px solid var(--line); }
footer p { margin: 0 0 .4rem; }
footer b { color: var(--text); }
footer div { display: flex; gap: .5rem; }
textarea { flex: 1; min-width: 0; padding: .3rem .5rem; resize: none; font: .85rem/1.4 ui-monospace, monospace;
  color: var(--text); background: var(--panel); border: 1px solid var(--line); border-radius: 5px; }
.keys { float: right; font-size: .85rem; }
kbd { margin-left: .5rem; padding: 0 .3rem; border: 1px solid var(--line); border-radius: 3px; }
@media (max-width: 52rem) {
  .columns { grid-template-columns: minmax(0, 1fr); }
  .source { position: relative; top: 0; max-height: 40vh; }
  .keys { display: none; }
}
@media print { .source { position: static; max-height: none; } footer, button { display: none; } }
`;
