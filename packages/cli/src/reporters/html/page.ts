import { createHash } from 'node:crypto';
import { printable } from '@prosevet/core/text';

/** Markup that is safe to put in a page. Make it with the `html` tag. */
export interface Html {
  readonly markup: string;
}

/** A string is always shown as text. False, null and undefined show nothing. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": '#39' };

/** A template tag that escapes every value, in text and in quoted attributes alike. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return { markup: parts.reduce((markup, part, index) => markup + markupOf(values[index - 1]) + part) };
}

function markupOf(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (typeof content === 'object')
    return 'markup' in content ? content.markup : content.map(markupOf).join('');
  // Double colons are escaped too, since a page may be printed to a CI log, where they start a command.
  return String(content)
    .replace(/[^ -~\n\t]+/g, (run) => printable(run.replaceAll('\r', '')))
    .replace(/[&<>"']/g, (character) => `&${ENTITIES[character]};`)
    .replace(/:(?=:)/g, '&#58;');
}

export interface Page {
  title: string;
  body: Html;
  /** Added to the base styles. The policy refuses `style` attributes, so size a chart with SVG attributes. */
  css?: string;
  /** Our own code, never a user's text. The policy refuses `onclick` and its like. */
  script?: string;
}

/** One file that can load nothing, and can run only the script that it was given. */
export function renderPage({ title, body, css = '', script }: Page): string {
  const styles = BASE_CSS + css;
  const allowed = (code: string): string => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
  const policy = [
    "default-src 'none'; base-uri 'none'; form-action 'none'",
    `style-src ${allowed(styles)}`,
    ...(script ? [`script-src ${allowed(script)}`] : []),
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${markupOf(title)}</title>
<style>${styles}</style>
</head>
<body>
<main>${body.markup}</main>${script ? `\n<script>${script}</script>` : ''}
</body>
</html>
`;
}

const BASE_CSS = `
:root { color-scheme: light dark; --page: #fff; --panel: #f5f6f8; --text: #1c2128; --muted: #59616c;
  --line: #d3d8de; --link: #0b5cc4; --good: #19702f; --error: #b91c28; --warning: #875a00;
  --suggestion: #0b5cc4; --model: #7038c8; }
@media (prefers-color-scheme: dark) {
  :root { --page: #12151a; --panel: #1c2129; --text: #e4e8ed; --muted: #a0a9b4; --line: #39414c;
    --link: #7db6ff; --good: #62cf7c; --error: #ff8d88; --warning: #e6b84f; --suggestion: #7db6ff;
    --model: #c7a4ff; }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--text); font: 1rem/1.5 system-ui, sans-serif;
  overflow-wrap: anywhere; }
main { max-width: 62rem; margin: 0 auto; padding: 1rem; }
h1 { font-size: 1.7rem; line-height: 1.2; margin: 1rem 0 .5rem; }
h2 { font-size: 1.2rem; margin: 2rem 0 .5rem; }
a { color: var(--link); }
code, pre { font: .875em/1.5 ui-monospace, monospace; white-space: pre-wrap; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .5rem; border-bottom: 1px solid var(--line); text-align: left; }
thead th { color: var(--muted); font-size: .85rem; overflow-wrap: normal; }
summary { cursor: pointer; }
button, select, input { font: inherit; max-width: 100%; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
del { color: var(--error); }
ins { color: var(--good); }
.panel { margin: 1rem 0; padding: .75rem 1rem; background: var(--panel); border: 1px solid var(--line);
  border-radius: 6px; }
.number { text-align: right; white-space: nowrap; }
.muted { color: var(--muted); }
.pass { color: var(--good); }
.fail { color: var(--error); }
`;
