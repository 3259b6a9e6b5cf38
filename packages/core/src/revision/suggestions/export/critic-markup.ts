import type { Comment, MarkedText, Stretch } from './marks.ts';

/** Notes on the whole text come last, where they cannot break front matter or a heading. */
export function toCriticMarkup({ stretches, notes }: MarkedText): string {
  return stretches.map(renderStretch).join('') + notes.map(renderComment).join('');
}

function renderStretch(stretch: Stretch): string {
  if (stretch.kind === 'plain') return escaped(stretch.text);
  const { text, replacement, comments } = stretch;
  return renderMark(text, replacement) + comments.map(renderComment).join('');
}

function renderMark(text: string, replacement: string | undefined): string {
  if (replacement === undefined) return `{==${escaped(text)}==}`;
  if (replacement === '') return `{--${escaped(text)}--}`;
  const side = (it: string): string => escaped(it).replaceAll('~>', '~\\>');
  return `{~~${side(text)}~>${side(replacement)}~~}`;
}

function renderComment(lines: Comment): string {
  return `{>>${escaped(lines.join(' | '))}<<}`;
}

/** CriticMarkup has no escape. A backslash inside a delimiter breaks it, and Markdown then hides the backslash. */
function escaped(text: string): string {
  return text.replace(/(?<=\{)(?=\+\+|--|~~|==|>>)|(?<=\+\+|--|~~|==|<<)(?=\})/g, '\\');
}
