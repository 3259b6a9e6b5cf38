import type { DiffPart } from '@prosevet/core/revision';
import { type Html, html } from './page.ts';

export function diffPartHtml({ kind, text }: DiffPart): Html {
  return { same: html`${text}`, removed: html`<del>${text}</del>`, added: html`<ins>${text}</ins>` }[kind];
}
