import GithubSlugger from 'github-slugger';
import type { Block, Document } from '../document/document.ts';

/** The fragment that links to each heading, as GitHub makes it. A repeated heading gets a number. */
export function headingAnchors({ blocks }: Document): Map<Block, string> {
  const slugger = new GithubSlugger();
  return new Map(blocks.filter(({ role }) => role === 'heading').map((it) => [it, slugger.slug(it.text)]));
}
